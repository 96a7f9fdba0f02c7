"""The other games that wait for one person."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import F, QuerySet
from django.urls import reverse

from games.models import Decision, Game, Player, Tenure
from games.models.prepared import prepared


class Waiting(NamedTuple):
    name: str
    kind: str
    deadline: datetime | None
    tenure: Tenure

    @property
    def path(self) -> str:
        """It holds no key: whoever has one seat's mail or link must not get the others."""
        return reverse("seat_door", args=[self.tenure.game.slug, self.tenure.number])


@prepared
def _asked(player: int, but: int) -> QuerySet[Decision]:
    return (
        Decision.objects.filter(tenure__player=player, bot_at=None, orders_at=None)
        .filter(game__status=Game.Status.PLAYING, game__is_practice=False)
        .exclude(game=but)
        .select_related("tenure__game", "tenure__seat")
        .defer("tenure__game__state", "tenure__game__opening")
        .order_by(F("deadline").asc(nulls_last=True), "opened_at", "pk")
    )


def other_games(player: Player, game: Game | None) -> list[Waiting]:
    """The nearest deadline first, in one query."""
    asked = _asked(player.pk, game.pk if game else 0)
    return [Waiting(each.tenure.game.name, each.kind, each.deadline, each.tenure) for each in asked]
