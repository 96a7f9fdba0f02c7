from django.db import models
from django.utils import timezone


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
