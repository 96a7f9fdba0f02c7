"""Lists of games: a player's own, those that wait for them, the open ones, and a profile's."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from django.conf import settings
from django.db.models import Count, F, Q, QuerySet
from django.urls import reverse

from games.models import Decision, Game, Invitation, Move, Player, Tenure
from games.models.game import MOST_SEATS
from games.models.prepared import prepared
from games.selectors import knowledge

MOST_ENDED = 30
_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass
class MyGames:
    waiting: list[Decision]  # The nearest deadline first.
    invitations: list[Invitation]
    to_start: list[Invitation]  # The lobbies that they host. A rematch starts by itself.
    lobbies: list[Invitation]
    under_way: list[Tenure]
    ended: list[Tenure]


def my_games(player: Player) -> MyGames:
    seats = player.tenures.current().select_related("game")
    asked = Decision.objects.filter(
        tenure__player=player, bot_at=None, game__status=Game.Status.PLAYING
    ).select_related("game")
    waiting = sorted(asked, key=lambda decision: decision.deadline or _NEVER)
    places = player.invitations.filter(game__status=Game.Status.LOBBY).select_related("game")
    joined = list(places.filter(status=Invitation.Status.JOINED))
    to_start = [e for e in joined if e.game.host_id == player.pk and not e.game.club_id]
    live = seats.filter(game__status__in=Game.LIVE).order_by("-game__started_at")
    return MyGames(
        waiting=waiting,
        invitations=list(places.filter(status=Invitation.Status.INVITED)),
        to_start=to_start,
        lobbies=[each for each in joined if each not in to_start],
        under_way=list(live.exclude(pk__in=[decision.tenure_id for decision in waiting])),
        ended=list(
            seats.filter(game__status__in=Game.OVER).order_by("-game__ended_at")[:MOST_ENDED]
        ),
    )


class Waiting(NamedTuple):
    name: str
    kind: str
    deadline: datetime | None
    tenure: Tenure

    @property
    def path(self) -> str:
        """It holds no key: whoever has one seat's mail or link must not get the others."""
        return reverse("open_seat", args=[self.tenure.game.slug, self.tenure.number])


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


MOST_SHOWN = 50


class Finished(NamedTuple):
    tenure: Tenure
    loyalty: str
    won: bool


class Punctuality(NamedTuple):
    in_time: int
    asked: int

    @property
    def percent(self) -> int:
        return 100 * self.in_time // self.asked


def open_lobbies() -> QuerySet[Game]:
    lobbies = Game.objects.filter(status=Game.Status.LOBBY, is_listed=True, host__banned_at=None)
    if settings.TORTUGA_PRIVATE:
        return lobbies.none()
    joined = Count("invitations", filter=Q(invitations__status=Invitation.Status.JOINED))
    with_room = lobbies.annotate(joined=joined).filter(joined__lt=MOST_SEATS)
    return with_room.select_related("host").order_by("-pk")[:MOST_SHOWN]


def games_to_watch() -> QuerySet[Game]:
    listed = Game.objects.filter(status=Game.Status.PLAYING, is_listed=True)
    return listed.only("slug", "name", "version").order_by("-pk")[:MOST_SHOWN]


def finished_seats(player: Player) -> QuerySet[Tenure]:
    """The seats that they held to the end, latest first."""
    seats = player.tenures.current().filter(
        game__status=Game.Status.FINISHED, game__is_practice=False
    )
    return seats.select_related("game").order_by("-game__ended_at")


def finished_games(player: Player, *, with_private: bool) -> list[Finished]:
    seats = finished_seats(player)
    found = []
    for tenure in (seats if with_private else seats.filter(game__is_listed=True))[:MOST_SHOWN]:
        loyalty = str(knowledge.view(tenure.game, None).player(tenure.number).loyalty)
        found.append(Finished(tenure, loyalty, loyalty == tenure.game.winner))
    return found


def punctuality(player: Player) -> Punctuality:
    """Over games with a clock. An order counts as an answer; a stand-in's move as neither."""
    moves = Move.objects.filter(tenure__player=player, game__turn_time__isnull=False)
    counts = moves.exclude(decision=None).aggregate(
        in_time=Count("pk", filter=Q(via__in=[*Move.IN_PERSON, Move.Via.ORDER])),
        missed=Count("pk", filter=Q(via=Move.Via.CLOCK)),
    )
    return Punctuality(counts["in_time"], counts["in_time"] + counts["missed"])
