from django.db import models
from django.utils import timezone


class Order(models.Model):
    """An answer given ahead of its question. It is its owner's secret."""

    game = models.ForeignKey("Game", models.CASCADE, related_name="orders")
    tenure = models.ForeignKey("Tenure", models.CASCADE, related_name="orders", db_index=False)
    kind = models.CharField(max_length=12)
    text = models.CharField(max_length=600)  # In the notation of `games.orders`.
    # For a next turn: its owner's place and roles when it was chosen, to tell them of a change.
    post = models.JSONField(default=list)
    # Likewise. None once they have been offered to drop it because the score has changed.
    score = models.JSONField(null=True)
    # Queued under an earlier release, which promised to drop it if `post` changed.
    needs_post = models.BooleanField(default=False, db_default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["tenure", "kind"], name="one_order")]

    def __str__(self) -> str:
        return f"order {self.pk}"


class OrderReport(models.Model):
    """What became of an order, for its owner alone."""

    class Outcome(models.TextChoices):
        PLAYED = "played"
        MOVED = "moved"  # Their place or role changed.
        CARD_GONE = "card-gone"
        ILLEGAL = "illegal"
        SPOKEN_TO = "spoken-to"
        ENDGAME = "endgame"
        CABIN_FEVER = "cabin-fever"
        REPLACED = "replaced"  # By a new choice.

    class Part(models.TextChoices):
        FIRST = "first"
        FALLBACK = "fallback"

    tenure = models.ForeignKey("Tenure", models.CASCADE, related_name="order_reports")
    kind = models.CharField(max_length=12)
    text = models.CharField(max_length=600)  # The move that it played, or the dropped order.
    outcome = models.CharField(max_length=12, choices=Outcome)
    # Blank: the whole order.
    part = models.CharField(max_length=8, choices=Part, blank=True, default="", db_default="")
    had_moved = models.BooleanField(default=False, db_default=False)  # Since it was chosen.
    version = models.PositiveIntegerField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"order report {self.pk}"
