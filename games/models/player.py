from datetime import time
from typing import ClassVar
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.utils import timezone

from games.common.clocks import Hours
from games.common.text import NAME_LIMIT as NAME_LIMIT
from games.models.token import new_slug


def mailbox_of(address: str) -> str:
    """The address without any `+tag`, which reaches the same person."""
    local, _, domain = address.lower().rpartition("@")
    return f"{local.partition('+')[0]}@{domain}"


class Players(BaseUserManager["Player"]):
    def create_superuser(self, email: str, **fields: object) -> "Player":
        """For Django's `createsuperuser`. Nobody signs in with a password, so none is kept."""
        fields.pop("password", None)
        return self.create(email=email.lower(), is_staff=True, is_superuser=True, **fields)


class Player(AbstractBaseUser, PermissionsMixin):
    """A person. A guest in a practice game has no address; a bot has no row at all."""

    email = models.EmailField(unique=True, null=True, blank=True)  # Always lower case.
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
    digest_at = models.DateTimeField(null=True, blank=True, db_index=True)  # The next, if wanted.
    never_invite = models.BooleanField(default=False)
    is_staff = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    confirmed_at = models.DateTimeField(null=True, blank=True)
    mail_stopped_at = models.DateTimeField(null=True, blank=True)
    bounced_at = models.DateTimeField(null=True, blank=True)
    # What a server said of the last mail to them, if that failed. It holds no secret.
    mail_error = models.CharField(max_length=200, blank=True)
    mail_error_at = models.DateTimeField(null=True, blank=True, db_index=True)
    banned_at = models.DateTimeField(null=True, blank=True)

    objects: ClassVar[Players] = Players()

    USERNAME_FIELD = EMAIL_FIELD = "email"

    def __str__(self) -> str:
        return self.email or self.name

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
    def takes_mail(self) -> bool:
        return bool(self.email) and not (self.mail_stopped_at or self.bounced_at or self.banned_at)
