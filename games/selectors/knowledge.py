"""The one door for secrets: a seat's view, its moves and its events. `None` is a spectator."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import engine
from engine.events import Event
from games.models import Game
from games.models.game import FORMAT_VERSION


class UnknownFormat(Exception):
    """A newer release stored this game."""


class Sight(NamedTuple):
    view: engine.View
    moves: list[engine.Move]


def state_of(game: Game) -> engine.State:
    """Everything, secrets too. For the services that apply moves, never for a reader."""
    if game.format_version > FORMAT_VERSION:
        raise UnknownFormat(f"Game {game.slug} has format {game.format_version}: upgrade Tortuga.")
    assert game.state is not None, "the game has not started"
    return engine.load_state(game.state)


def sight(game: Game, seat: int | None) -> Sight:
    state = state_of(game)
    moves = list(engine.legal_moves(state, seat)) if seat and game.is_live else []
    return Sight(engine.view(state, seat), moves)


def heard(stored: Iterable[Any], seat: int | None) -> list[Event]:
    """Those of a move's stored events whose audience includes this seat."""
    events = map(engine.load_event, stored)
    return [event for event in events if event.audience is None or seat in event.audience]


def history(game: Game, seat: int | None) -> list[Event]:
    moves = game.moves.filter(number__lte=game.version).values_list("events", flat=True)
    return [event for stored in (game.opening, *moves) for event in heard(stored, seat)]
