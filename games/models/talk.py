from django.db import models
from django.utils import timezone

MESSAGE_LIMIT = 2000
NOTES_LIMIT = 4000


class Message(models.Model):
    """Table talk: a player's own words, or a stock claim that each reads in their language."""

    game = models.ForeignKey("Game", models.CASCADE, related_name="messages")
    tenure = models.ForeignKey("Tenure", models.CASCADE, related_name="messages")
    seat = models.PositiveSmallIntegerField()
    text = models.TextField(blank=True)
    claim = models.CharField(max_length=40, blank=True)
    mentions = models.JSONField(default=list)  # The seats that it speaks to.
    # The seat that it was whispered to. Then the words are in `Whisper`, and `text` is empty.
    to = models.PositiveSmallIntegerField(null=True)
    at = models.DateTimeField(default=timezone.now)
    # How many moves had been made. None in talk from the lobby, or from an older release.
    version = models.PositiveIntegerField(null=True)
    # The codes of what it claimed, pressed or typed, to the whole table while the game ran.
    heard = models.JSONField(default=list)
    hidden_at = models.DateTimeField(null=True)  # By a moderator.

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"message {self.pk}"


class Whisper(models.Model):
    """The words of a whisper. They are secret, so they are kept apart from its public `Message`."""

    message = models.OneToOneField(Message, models.CASCADE, primary_key=True)
    text = models.TextField()

    def __str__(self) -> str:
        return f"whisper {self.pk}"


class Notebook(models.Model):
    """What one player keeps to themselves. It is secret, and does not pass on with the seat."""

    tenure = models.OneToOneField("Tenure", models.CASCADE, primary_key=True)
    notes = models.TextField(blank=True)
    guesses = models.JSONField(default=dict)  # A loyalty by seat number.
    muted = models.JSONField(default=list)  # The ids of tenures.

    def __str__(self) -> str:
        return f"notebook {self.pk}"


class LobbyMessage(models.Model):
    """Talk before the start. If its writer is then seated, it becomes a `Message`."""

    game = models.ForeignKey("Game", models.CASCADE, related_name="lobby_messages")
    writer = models.ForeignKey("Invitation", models.CASCADE, related_name="messages")
    text = models.TextField()
    at = models.DateTimeField(default=timezone.now)
    hidden_at = models.DateTimeField(null=True)  # By a moderator.

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"lobby message {self.pk}"
