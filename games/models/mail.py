from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from django.db import models
from django.utils import timezone

from games.models.indexes import index_where_set
from games.models.offers import Offer

# The channels. Only a mail counts as having asked, and only its failure stops a clock.
EMAIL, PUSH, GROUP_CHAT = "email", "push", "group-chat"


class Outbox(models.Model):
    """Someone must be told something. The mail itself is written when it is sent.

    All the due rows of one tenure and channel become one message. `data` may be secret.
    """

    class Hold(models.TextChoices):
        """Why a row waits for a cause that is ours."""

        SERVER = "server"
        BUDGET = "budget"

    topic = models.CharField(max_length=24)
    data = models.JSONField(default=dict)
    channel = models.CharField(max_length=24, default=EMAIL)
    player = models.ForeignKey("Player", models.CASCADE, related_name="owed")
    game = models.ForeignKey("Game", models.CASCADE, null=True, related_name="owed")
    tenure = models.ForeignKey("Tenure", models.CASCADE, null=True, related_name="owed")
    decision = models.PositiveIntegerField(null=True)  # Void once this decision has closed.

    owed_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now, db_index=True)  # The next try.
    # A sender is at work on it, or died there. See `channels/senders.py`.
    is_claimed = models.BooleanField(default=False)
    stop_clock_at = models.DateTimeField(null=True)  # If it is still unsent then.
    attempts = models.PositiveIntegerField(default=0)
    error = models.CharField(max_length=200, blank=True)
    tried_at = models.DateTimeField(null=True)  # The last try that failed.
    refused_since = models.DateTimeField(null=True)
    doubtful_tries = models.PositiveSmallIntegerField(default=0)  # Each may have gone through.
    held_by = models.CharField(max_length=8, choices=Hold, blank=True)
    draft = models.ForeignKey("Mail", models.SET_NULL, null=True, related_name="+")

    class Meta:
        indexes = [index_where_set("stop_clock_at", "clocks_to_stop")]

    def __str__(self) -> str:
        return f"unsent mail {self.pk}"


class Question(NamedTuple):
    """What a mail asked. A reply to it is read against this."""

    decision: int | None = None
    cards: Sequence[str] = ()  # The vote cards that it numbers.
    ahead: int | None = None  # A move in reply is for the first turn after this version.
    votes: Sequence[str] = ()  # The kinds that it asks for ahead, so that "cannon" answers it.
    whisperers: Sequence[int] = ()  # The seats whose whispers it holds, the latest first.


class Mail(models.Model):
    """A mail as it was written. Replies are read against it. Its content is secret."""

    player = models.ForeignKey("Player", models.CASCADE, related_name="mails")
    game = models.ForeignKey("Game", models.CASCADE, null=True, related_name="mails")
    tenure = models.ForeignKey("Tenure", models.CASCADE, null=True, related_name="mails")
    kind = models.CharField(max_length=12)
    to = models.EmailField()
    message_id = models.CharField(max_length=255, db_index=True)
    reply_token = models.CharField(max_length=26, unique=True, editable=False)
    revoked_at = models.DateTimeField(null=True)  # Its reply address and offers no longer work.

    subject = models.TextField()
    text = models.TextField()
    html = models.TextField(blank=True)
    pictures = models.JSONField(default=dict)  # Base64 by Content-ID, for the local mailbox alone.
    asked = models.JSONField(default=dict)  # Its `question`.
    # The offer that a yes accepts. A reminder may put the same one again.
    read_back = models.ForeignKey("Offer", models.SET_NULL, null=True, related_name="put_by")
    version = models.PositiveIntegerField(null=True)
    # The seat's `told_` marks before it went, to go back to if it is returned.
    told_before = models.JSONField(null=True)

    written_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(null=True)
    is_local = models.BooleanField(default=False)  # It went to the local mailbox.

    def __str__(self) -> str:
        return f"mail {self.pk}"

    @property
    def question(self) -> Question:
        return Question(**self.asked)

    @cached_property
    def buttons(self) -> Offer | None:
        return self.offers.filter(is_read_back=False).first()

    @property
    def offered(self) -> list[str]:
        """What its buttons stand for, in the order of their numbers."""
        return [each["text"] for each in self.buttons.choices] if self.buttons else []


class BudgetedMail(models.Model):
    """One mail counted against the day's budget. It outlives the mail, and names no one."""

    at = models.DateTimeField(default=timezone.now, db_index=True)
    is_question = models.BooleanField()
    share = models.CharField(max_length=32)  # Whose small share it came from.

    def __str__(self) -> str:
        return f"a mail for {self.share}"
