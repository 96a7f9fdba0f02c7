from django.db import models
from django.utils import timezone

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
