from django.db import models
from django.utils import timezone

from games.models.token import new_key

# Replies that can be acted on now.
WAITING = models.Q(handled_at=None, game__set_aside_at=None)


class Received(models.Model):
    """An answer to one of our mails, stored before it is acknowledged. `text` is secret."""

    class Via(models.TextChoices):
        WEBHOOK = "webhook"
        IMAP = "imap"
        PIPE = "pipe"

    class Outcome(models.TextChoices):
        PLAYED = "played"
        DONE = "done"  # Commands, but no move.
        REFUSED = "refused"
        IGNORED = "ignored"
        FAILED = "failed"

    mail = models.ForeignKey("Mail", models.CASCADE, related_name="replies")
    game = models.ForeignKey("Game", models.CASCADE, null=True, related_name="received")
    fingerprint = models.CharField(max_length=64, unique=True)  # The same for a second delivery.
    via = models.CharField(max_length=8, choices=Via)
    sender = models.CharField(max_length=320, blank=True)
    recipients = models.JSONField(default=list)  # Apart from ourselves.
    automatic = models.CharField(max_length=12, blank=True)  # Blank if a person wrote it.
    is_too_large = models.BooleanField(default=False)
    problem = models.CharField(max_length=12, blank=True)  # Why it is not read.
    text = models.TextField(blank=True)  # Or a bounce's cause. Emptied once it is dealt with.

    received_at = models.DateTimeField(default=timezone.now)
    handled_at = models.DateTimeField(null=True)
    outcome = models.CharField(max_length=8, choices=Outcome, blank=True)
    is_answered = models.BooleanField(default=False)
    is_idle = models.BooleanField(default=False)  # It changed nothing.
    gist = models.CharField(max_length=40, blank=True)  # A keyed hash, to know the same text again.

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=models.Q(handled_at=None), name="unhandled_mail")
        ]

    def __str__(self) -> str:
        return f"received mail {self.pk}"


class Probe(models.Model):
    """A mail to our own reply address, which shows whether replies can reach us."""

    token = models.CharField(max_length=26, unique=True, default=new_key, editable=False)
    arrived_via = models.CharField(max_length=8, blank=True)
    sent_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"probe {self.pk}"


class MailFolder(models.Model):
    """How far a folder of the IMAP mailbox has been read, so that no mail is looked at twice."""

    name = models.TextField(unique=True)
    # The account and UIDVALIDITY. UIDs hold only within it.
    validity = models.TextField(blank=True)
    last_uid = models.PositiveBigIntegerField(default=0)
    status = models.TextField(blank=True)  # The server's summary then. New mail changes it.
    # The mails up to there that could not be read: by UID, when they first and last failed.
    stuck = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"mail folder {self.pk}"
