"""The running score of a game and those that it is a rematch of."""

from collections import Counter
from typing import NamedTuple

from engine.events import GameEnded
from games.models import Game
from games.selectors import knowledge


class Standing(NamedTuple):
    name: str  # Their latest.
    wins: int
    played: int


class Series(NamedTuple):
    games: int  # Finished ones.
    standings: list[Standing]  # People only, most wins first.


def series(game: Game) -> Series:
    """Up to this game, which counts once it is finished. A first game has no series."""
    finished = [each for each in _chain(game) if each.status == Game.Status.FINISHED]
    names: dict[int, str] = {}
    wins: Counter[int] = Counter()
    played: Counter[int] = Counter()
    for each in finished:
        winners = _winners(each)
        seated = each.tenures.filter(ended_at=None)
        for player, name, seat in seated.values_list("player", "name", "seat__number"):
            if player:
                names.setdefault(player, name.partition("@")[0] or name)  # Some go by an address.
                wins[player] += seat in winners
                played[player] += 1
    standings = [Standing(name, wins[player], played[player]) for player, name in names.items()]
    return Series(len(finished), sorted(standings, key=lambda each: (-each.wins, each.name)))


def _chain(game: Game) -> list[Game]:
    """Latest first."""
    chain = [game] if game.rematch_of_id else []
    while chain and (earlier := chain[-1].rematch_of_id):
        chain.append(Game.objects.defer("state", "opening").get(pk=earlier))
    return chain


def _winners(game: Game) -> set[int]:
    last = game.moves.values_list("events", flat=True).last() or []
    return {
        seat
        for event in knowledge.heard(last, None)
        if isinstance(event, GameEnded)
        for seat, side in enumerate(event.loyalties, 1)
        if str(side) == str(event.winner)
    }
