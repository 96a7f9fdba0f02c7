"""Rows about the site itself."""

from typing import ClassVar

from django.db import models

from games.models.prepared import prepared


class Site(models.Model):
    """The one row of facts that all the site's processes share."""

    served_at = models.CharField(max_length=255, blank=True)  # The address that `serve` took.
    signups_closed = models.BooleanField(default=False)
    mail_error = models.CharField(max_length=200, blank=True)  # Why no mail goes out.
    mail_failures = models.PositiveIntegerField(default=0)
    mail_retry_at = models.DateTimeField(null=True)
    mail_held_since = models.DateTimeField(null=True)
    mail_is_down = models.BooleanField(default=False)  # The server cannot be reached at all.
    # The ids of the players who were first refused since a mail was last accepted.
    mail_refused = models.JSONField(default=list)
    mailbox_error = models.CharField(max_length=200, blank=True)  # Why no reply is fetched.
    # The private key that signs pushes. Every subscription is bound to it.
    push_key = models.CharField(max_length=64, blank=True, default="", db_default="")

    MAIL_GOES: ClassVar[dict[str, object]] = {
        "mail_error": "",
        "mail_failures": 0,
        "mail_retry_at": None,
        "mail_held_since": None,
        "mail_is_down": False,
        "mail_refused": [],
    }

    def __str__(self) -> str:
        return "site"

    @classmethod
    def load(cls) -> "Site":
        return next(iter(_site()), None) or cls(pk=1)

    @classmethod
    def locked(cls) -> "Site":
        """Until the transaction ends. Take no other lock after it."""
        return cls.objects.select_for_update().get_or_create(pk=1)[0]

    @classmethod
    def change(cls, **fields: object) -> None:
        cls.objects.update_or_create(pk=1, defaults=fields)


@prepared
def _site() -> models.QuerySet[Site]:
    return Site.objects.filter(pk=1)


class Heartbeat(models.Model):
    """When one part of the site last worked. A gap in any heartbeat is an outage."""

    class Part(models.TextChoices):
        SWEEP = "sweep"
        WEB = "web"
        IMAP = "imap"

    part = models.CharField(max_length=8, primary_key=True, choices=Part)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.part


class RateCount(models.Model):
    """How often one address or client has done one limited thing in its current window."""

    key = models.CharField(max_length=64, primary_key=True)  # A keyed hash: it names no one.
    count = models.PositiveIntegerField(default=0)
    ends_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.ends_at:%Y-%m-%d %H:%M}"


class PeriodicJob(models.Model):
    """When the sweep should next do a job that is due only now and then."""

    name = models.CharField(max_length=24, primary_key=True)
    due_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class FormPost(models.Model):
    """A form that a browser has just posted, so that posting it again does nothing more."""

    key = models.CharField(max_length=64, primary_key=True)  # Keyed hashes: they name no one.
    browser = models.CharField(max_length=64, db_index=True)
    at = models.DateTimeField(db_index=True)
    # Empty while the post is at work. Encrypted, with a key that only the same post yields.
    answer = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Posted at {self.at:%Y-%m-%d %H:%M}"
