"""What moderators see: what was done to games and players, and what players have reported."""

from django.db import models
from django.utils import timezone


class AuditEntry(models.Model):
    """Something done to a game or a player that is not a move. It holds no secret."""

    kind = models.CharField(max_length=24)
    game = models.ForeignKey("Game", models.CASCADE, null=True, related_name="audit_entries")
    version = models.PositiveIntegerField(default=0)  # Its place in the game's log.
    actor = models.ForeignKey("Player", models.SET_NULL, null=True, related_name="audit_entries")
    target = models.ForeignKey("Player", models.SET_NULL, null=True, related_name="+")
    reason = models.TextField(blank=True)
    data = models.JSONField(default=dict)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.kind


REPORT_LIMIT = 1000


class Report(models.Model):
    """A player's complaint about a game, or about someone in it."""

    game = models.ForeignKey("Game", models.CASCADE, related_name="reports")
    reporter = models.ForeignKey("Player", models.SET_NULL, null=True, related_name="reports")
    accused = models.ForeignKey("Player", models.SET_NULL, null=True, related_name="+")
    text = models.TextField()
    whisper = models.ForeignKey("Whisper", models.SET_NULL, null=True, related_name="+")
    # What a deleted account had said. It is kept only while the report is open.
    evidence = models.TextField(blank=True, default="", db_default="")
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, db_index=True)

    def __str__(self) -> str:
        return f"report {self.pk}"
