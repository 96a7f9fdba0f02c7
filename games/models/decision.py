from datetime import timedelta

from django.db import models

from games.models.indexes import index_where_set


class Decision(models.Model):
    """A question that is open now. Answering it deletes the row."""

    game = models.ForeignKey("Game", models.CASCADE, related_name="decisions", db_index=False)
    tenure = models.ForeignKey("Tenure", models.CASCADE, related_name="decisions")
    seat = models.PositiveSmallIntegerField()
    number = models.PositiveIntegerField()  # The engine's id.
    kind = models.CharField(max_length=12)

    opened_at = models.DateTimeField()
    allowance = models.DurationField(null=True)  # None: no clock.
    clock = models.JSONField(default=dict)  # The clock's settings when it opened.
    extension = models.DurationField(default=timedelta)

    # Derived from the above and the pauses; None while no clock runs.
    deadline = models.DateTimeField(null=True)
    remind_at = models.DateTimeField(null=True)

    orders_at = models.DateTimeField(null=True)  # Until orders have had their say.
    bot_at = models.DateTimeField(null=True)  # When a bot should answer.
    is_told = models.BooleanField(default=False)
    is_reminded = models.BooleanField(default=False)
    returned_since = models.DateTimeField(null=True)  # When the first mail that came back was sent.

    class Meta:
        ordering = ["seat"]
        indexes = [
            index_where_set("deadline", "deadlines"),
            index_where_set("remind_at", "reminders"),
            index_where_set("bot_at", "decisions_of_bots"),
            index_where_set("orders_at", "orders_to_hear"),
        ]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_decision")]

    def __str__(self) -> str:
        return f"{self.kind} for seat {self.seat}"


class Pause(models.Model):
    """A time in which clocks stand still: one tenure's, one game's, or with neither, all."""

    class Cause(models.TextChoices):
        PAUSED = "paused"
        ASLEEP = "asleep"
        AWAY = "away"
        MAIL = "mail"
        FAULT = "fault"
        OUTAGE = "outage"

    game = models.ForeignKey("Game", models.CASCADE, null=True, related_name="pauses")
    tenure = models.ForeignKey("Tenure", models.CASCADE, null=True, related_name="pauses")
    cause = models.CharField(max_length=8, choices=Cause)
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"{self.cause} from {self.starts_at:%Y-%m-%d %H:%M}"
