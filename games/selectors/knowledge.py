"""The one door for secrets: a seat's view, its moves and its events. `None` is a spectator."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

import engine
from engine.events import Event
from games.models import Game
from games.selectors.state import state_of


class Sight(NamedTuple):
    view: engine.View
    moves: list[engine.Move]


def sight(game: Game, seat: int | None) -> Sight:
    state = state_of(game)
    moves = list(engine.legal_moves(state, seat)) if seat and game.is_live else []
    view = engine.view(state, seat)
    if game.status == Game.Status.ABANDONED:  # The engine does not know that it was cut short.
        view = replace(view, awaited=())
    return Sight(view, moves)


def heard(stored: Iterable[Any], seat: int | None) -> list[Event]:
    """Those of a move's stored events whose audience includes this seat."""
    events = map(engine.load_event, stored)
    return [event for event in events if event.audience is None or seat in event.audience]


def history(game: Game, seat: int | None) -> list[Event]:
    moves = game.moves.filter(number__lte=game.version).values_list("events", flat=True)
    return [event for stored in (game.opening, *moves) for event in heard(stored, seat)]
