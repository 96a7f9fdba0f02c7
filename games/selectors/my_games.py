"""One player's games, those that wait for them first."""

from dataclasses import dataclass
from datetime import UTC, datetime

from games.models import Decision, Game, Invitation, Player, Tenure

MOST_ENDED = 30
_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass
class MyGames:
    waiting: list[Decision]  # The nearest deadline first.
    invitations: list[Invitation]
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
    live = seats.filter(game__status__in=Game.LIVE).order_by("-game__started_at")
    return MyGames(
        waiting=waiting,
        invitations=list(places.filter(status=Invitation.Status.INVITED)),
        lobbies=list(places.filter(status=Invitation.Status.JOINED)),
        under_way=list(live.exclude(pk__in=[decision.tenure_id for decision in waiting])),
        ended=list(
            seats.filter(game__status__in=Game.OVER).order_by("-game__ended_at")[:MOST_ENDED]
        ),
    )
