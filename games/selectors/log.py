"""Stretches of a game's history, as one seat saw them."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from engine.events import Event
from games.models import Act, Game, Move
from games.selectors.knowledge import heard


class Step(NamedTuple):
    """One move's public side and the events that the reader saw. Step 0 is the set-up."""

    version: int
    at: datetime
    events: list[Event]
    acts: list[Act]  # What was done to the game after it.
    seat: int | None = None
    by_clock: bool = False
    by_bot: bool = False


_MOVES = Move.objects.values_list("number", "at", "events", "seat", "via")


def steps(game: Game, seat: int | None, first: int, last: int | None = None) -> list[Step]:
    """The steps from `first` to `last`, both included."""
    last = game.version if last is None else min(last, game.version)
    acts: dict[int, list[Act]] = defaultdict(list)
    for act in Act.objects.filter(game=game.pk, version__range=(first, last)):
        acts[act.version].append(act)
    found = []
    if first <= 0 and game.started_at:
        found.append(Step(0, game.started_at, heard(game.opening, seat), acts[0]))
    moves = _MOVES.filter(game=game.pk, number__range=(first, last))
    for number, at, events, mover, via in moves:
        # That an order made a move is its owner's secret, so `via` goes no further.
        by_clock, by_bot = via == Move.Via.CLOCK, via == Move.Via.BOT
        found.append(Step(number, at, heard(events, seat), acts[number], mover, by_clock, by_bot))
    return found
