"""Stretches of a game's history, as one seat saw them."""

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
    seat: int | None = None
    by_clock: bool = False
    by_bot: bool = False
    acts: tuple[Act, ...] = ()  # What was done to the game after it.


def steps(game: Game, seat: int | None, first: int, last: int | None = None) -> list[Step]:
    """The steps from `first` to `last`, both included."""
    last = game.version if last is None else min(last, game.version)
    found = []
    if first <= 0 and game.started_at:
        found.append(Step(0, game.started_at, heard(game.opening, seat)))
    if last >= max(first, 1):
        moves = Move.objects.filter(game_id=game.pk, number__range=(first, last))
        for number, at, events, mover, via in moves.values_list(
            "number", "at", "events", "seat", "via"
        ):
            # That an order made a move is its owner's secret, so `via` goes no further.
            by_clock, by_bot = via == Move.Via.CLOCK, via == Move.Via.BOT
            found.append(Step(number, at, heard(events, seat), mover, by_clock, by_bot))
    acts = list(Act.objects.filter(game_id=game.pk, version__range=(first, last)))
    return [
        step._replace(acts=tuple(act for act in acts if act.version == step.version))
        for step in found
    ]
