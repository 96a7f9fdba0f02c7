"""Listed games, and what a profile shows."""

from typing import NamedTuple

from django.db.models import Count, Q, QuerySet

from games.models import Game, Invitation, Move, Player, Tenure
from games.models.game import MOST_SEATS
from games.selectors import knowledge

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
