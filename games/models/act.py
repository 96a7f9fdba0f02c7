from django.db import models
from django.utils import timezone


class Act(models.Model):
    """Something done to a game or a player that is not a move. It holds no secret."""

    kind = models.CharField(max_length=24)
    game = models.ForeignKey("Game", models.CASCADE, null=True, related_name="acts")
    version = models.PositiveIntegerField(default=0)  # Its place in the game's log.
    actor = models.ForeignKey("Player", models.SET_NULL, null=True, related_name="acts")
    target = models.ForeignKey("Player", models.SET_NULL, null=True, related_name="+")
    reason = models.TextField(blank=True)
    data = models.JSONField(default=dict)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.kind
