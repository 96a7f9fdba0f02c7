from django.db import models
from django.utils import timezone

from games.models.token import new_key


class ReadBack(models.Model):
    """What we think that a reply meant, waiting for a yes. Its readings and warning are secret."""

    class State(models.TextChoices):
        OPEN = "open"  # Unanswered. `selectors/read_backs.py` knows whether it still holds.
        DONE = "done"
        DECLINED = "declined"
        REPLACED = "replaced"

    # The mail that the reply answered. They are purged and erased together.
    answered = models.ForeignKey("Mail", models.CASCADE, related_name="+")
    player = models.ForeignKey("Player", models.CASCADE, related_name="read_backs")
    game = models.ForeignKey("Game", models.CASCADE, null=True, related_name="read_backs")
    tenure = models.ForeignKey("Tenure", models.CASCADE, null=True, related_name="read_backs")
    key = models.CharField(max_length=26, unique=True, default=new_key, editable=False)

    readings = models.JSONField(default=list)  # Each has its `number`, `words` and `plan`.
    warning = models.TextField(blank=True)
    decision = models.PositiveIntegerField(null=True)  # The question that its move answers.
    version = models.PositiveIntegerField(null=True)  # For a move out of turn: the table then.

    state = models.CharField(max_length=8, choices=State, default=State.OPEN)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"read-back {self.pk}"
