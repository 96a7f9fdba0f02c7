from typing import Any

from django.db import models
from django.utils import timezone

from games.models.token import new_key

# Its `number` and `kind`, and what that kind needs. `replies/offers.py` has the kinds.
Choice = dict[str, Any]


class Offer(models.Model):
    """What we will do if this player says so: one of some numbered choices, which are secret.

    They are the buttons of one mail, or, in a read-back, what we think that a reply meant.
    """

    class State(models.TextChoices):
        OPEN = "open"  # Unanswered. Each choice knows whether it still holds.
        DONE = "done"
        DECLINED = "declined"
        REPLACED = "replaced"

    # The mail with these buttons, or that the reply answered. They are purged and erased together.
    mail = models.ForeignKey("Mail", models.CASCADE, related_name="offers")
    player = models.ForeignKey("Player", models.CASCADE, related_name="offers")
    game = models.ForeignKey("Game", models.CASCADE, null=True, related_name="offers")
    tenure = models.ForeignKey("Tenure", models.CASCADE, null=True, related_name="offers")
    key = models.CharField(max_length=26, unique=True, default=new_key, editable=False)

    is_read_back = models.BooleanField(default=False)
    choices = models.JSONField(default=list)
    warning = models.TextField(blank=True)
    decision = models.PositiveIntegerField(null=True)  # The question that its moves answer.
    # The game when it was made. A read-back has one only for a move out of turn.
    version = models.PositiveIntegerField(null=True)

    state = models.CharField(max_length=8, choices=State, default=State.OPEN)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"offer {self.pk}"

    def choice(self, number: int) -> Choice | None:
        return next((each for each in self.choices if each["number"] == number), None)
