from datetime import datetime, time, timedelta
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.utils import timezone

from games.common.clocks import Hours
from games.common.text import NAME_LIMIT as NAME_LIMIT
from games.models.indexes import index_where_set
from games.models.token import new_slug


def mailbox_of(address: str) -> str:
    """One spelling for the addresses that reach the same person: no `+tag`, no dots at Gmail.

    It is a reason to refuse, never to let in: a few servers give `a+b@` to another person.
    """
    local, _, domain = address.lower().rpartition("@")
    local = local.partition("+")[0] or local
    if domain in ("gmail.com", "googlemail.com"):
        local, domain = local.replace(".", ""), "gmail.com"
    return f"{local}@{domain}"


class Players(BaseUserManager["Player"]):
    def at_mailbox(self, address: str) -> models.QuerySet["Player"]:
        """Everyone whose mail lands where this address's does."""
        return self.filter(models.Q(mailbox=mailbox_of(address)) | models.Q(email=address))

    def is_barred(self, address: str | None) -> bool:
        """A ban holds for the whole mailbox."""
        return bool(address and self.at_mailbox(address).exclude(banned_at=None).exists())

    def create_superuser(self, email: str, **fields: object) -> "Player":
        """For Django's `createsuperuser`. Nobody signs in with a password, so none is kept."""
        fields.pop("password", None)
        return self.create(email=email.lower(), is_staff=True, is_superuser=True, **fields)


class Player(AbstractBaseUser, PermissionsMixin):
    """A person. A guest in a practice game has no address; a bot has no row at all."""

    class Level(models.TextChoices):
        """How much mail they get, least first."""

        NEEDED = "needed"
        DAILY = "daily"  # Also the gazette, what touches them, and talk.
        EVERYTHING = "everything"  # The same, with talk more often.

    email = models.EmailField(unique=True, null=True, blank=True)  # Always lower case.
    # `mailbox_of` the address, kept by `save`.
    mailbox = models.CharField(
        max_length=254, blank=True, default="", db_default="", db_index=True, editable=False
    )
    slug = models.CharField(max_length=12, unique=True, default=new_slug, editable=False)
    name = models.CharField(max_length=NAME_LIMIT, blank=True)
    # How their name is written in another script. Replies and mentions may use it.
    alias = models.CharField(max_length=NAME_LIMIT, blank=True, db_default="", default="")
    language = models.CharField(max_length=8, default="en")
    has_chosen_language = models.BooleanField(default=False)  # Then no host's guess counts.
    time_zone = models.CharField(max_length=64, blank=True)  # Blank until known; read as UTC.
    wakes_at = models.TimeField(default=time(8))
    sleeps_at = models.TimeField(default=time(23))
    wants_receipts = models.BooleanField(default=True)
    wants_early_asks = models.BooleanField(default=True, db_default=True)  # Where a game has them.
    mail_level = models.CharField(max_length=10, choices=Level, default=Level.DAILY)
    one_gazette = models.BooleanField(default=False, db_default=False)  # For all their games.
    gazette_at = models.DateTimeField(null=True, blank=True)  # The next, if wanted.
    # The rules and tips that a mail has told them. Secret: a card's shows that they have seen it.
    lessons = models.TextField(blank=True, default="", db_default="", editable=False)
    talk_receipt_at = models.DateTimeField(null=True, editable=False)
    never_invite = models.BooleanField(default=False)
    is_staff = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    confirmed_at = models.DateTimeField(null=True, blank=True)
    mail_stopped_at = models.DateTimeField(null=True, blank=True)
    bounced_at = models.DateTimeField(null=True, blank=True)
    # What a server said of the last mail to them, if that failed. It holds no secret.
    mail_error = models.CharField(max_length=200, blank=True)
    mail_error_at = models.DateTimeField(null=True, blank=True)
    banned_at = models.DateTimeField(null=True, blank=True)

    objects: ClassVar[Players] = Players()

    USERNAME_FIELD = EMAIL_FIELD = "email"

    class Meta:
        indexes = [
            index_where_set("gazette_at", "gazettes"),
            index_where_set("mail_error_at", "mail_errors"),
        ]

    def __str__(self) -> str:
        return self.email or self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        """Keeps the next gazette in their own morning, whoever changes the zone or the hours."""
        fields = kwargs.get("update_fields")
        if fields is None or "email" in fields:
            self.mailbox = mailbox_of(self.email) if self.email else ""
            fields = kwargs["update_fields"] = fields and [*fields, "mailbox"]
        if self._state.adding and self.email and self.follows_games:
            self.gazette_at = self.gazette_at or self.next_morning()
        elif (
            self.gazette_at
            and (fields is None or {"time_zone", "wakes_at"} & set(fields))
            and self.gazette_at.astimezone(self.zone).time() != self.wakes_at
        ):
            self.gazette_at = self.next_morning()
            kwargs["update_fields"] = fields and [*fields, "gazette_at"]
        super().save(*args, **kwargs)

    def accounts(self) -> models.QuerySet["Player"]:
        """This account, and every other at its mailbox."""
        if not self.email:
            return Player.objects.filter(pk=self.pk)
        return Player.objects.at_mailbox(self.email) | Player.objects.filter(pk=self.pk)

    def takes_invitations(self) -> bool:
        """Not if any account at their mailbox has refused them, or is banned."""
        refusing = models.Q(never_invite=True) | models.Q(banned_at__isnull=False)
        return not self.accounts().filter(refusing).exists()

    def next_morning(self) -> datetime:
        now = timezone.now().astimezone(self.zone)
        today = datetime.combine(now.date(), self.wakes_at, self.zone)
        return today if today > now else today + timedelta(days=1)

    def end_sessions(self) -> None:
        """Django ties each session to the password field, which has no other use here."""
        self.set_unusable_password()
        self.save(update_fields=["password"])

    @property
    def is_active(self) -> bool:  # type: ignore[override]
        return self.banned_at is None

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")

    @property
    def hours(self) -> Hours:
        return Hours(self.zone, self.wakes_at, self.sleeps_at)

    @property
    def follows_games(self) -> bool:
        """Whether they want to hear more than what they are asked."""
        return self.mail_level != self.Level.NEEDED

    @property
    def has_night(self) -> bool:
        """Whether news waits for their morning. Without a zone, we cannot tell when that is."""
        return bool(self.time_zone)

    @property
    def takes_mail(self) -> bool:
        return bool(self.email) and not (self.mail_stopped_at or self.bounced_at or self.banned_at)
