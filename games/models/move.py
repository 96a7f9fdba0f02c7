from django.db import models
from django.utils import timezone


class Move(models.Model):
    """One applied move. `text` and `events` are secret until the game is over."""

    class Via(models.TextChoices):
        PAGE = "page"
        API = "api"
        REPLY = "reply"
        ORDER = "order"
        BOT = "bot"
        CLOCK = "clock"
        ONLY_ANSWER = "only-answer"

    IN_PERSON = (Via.PAGE, Via.API, Via.REPLY)

    game = models.ForeignKey("Game", models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()  # The game's version after this move.
    tenure = models.ForeignKey("Tenure", models.CASCADE, related_name="moves")
    seat = models.PositiveSmallIntegerField()
    decision = models.PositiveIntegerField(null=True)  # None: out of turn.
    text = models.CharField(max_length=200)
    via = models.CharField(max_length=12, choices=Via)
    events = models.JSONField()
    at = models.DateTimeField(default=timezone.now)

    sets_off_orders = False  # A released name. A move's orders have always fired when it is seen.

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_move")]

    def __str__(self) -> str:
        return f"move {self.number}"
