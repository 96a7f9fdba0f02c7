"""Whether the stored games are what a replay gives. What it says holds no secret."""

from collections.abc import Iterable, Iterator
from typing import Any

import engine
from games.models import Game
from games.selectors.state import UnknownFormat, state_of


def faults() -> Iterator[tuple[str, str]]:
    """Each started game's slug, and what is wrong with it or "". Safe while serving."""
    for pk in list(
        Game.objects.exclude(started_at=None).order_by("pk").values_list("pk", flat=True)
    ):
        if game := Game.objects.filter(pk=pk).first():
            try:
                yield game.slug, _fault(game)
            except UnknownFormat as error:
                yield game.slug, str(error)
            except Exception as error:
                yield game.slug, f"it cannot be read ({type(error.__cause__ or error).__name__})."


def _events(stored: Iterable[Any]) -> list[engine.Event]:
    return [engine.load_event(each) for each in stored]


def _fault(game: Game) -> str:
    stored = state_of(game)
    state = engine.new_game(game.seats.count(), game.seed, engine.Options(**game.options))
    if engine.opening_events(state) != _events(game.opening):
        return "the set-up differs."
    moves = list(game.moves.filter(number__lte=game.version))
    if [move.number for move in moves] != list(range(1, game.version + 1)):
        return "a move is missing."
    for move in moves:
        try:
            state, events = engine.apply(state, move.seat, move.text)
        except (engine.IllegalMove, engine.InvalidMove):
            return f"move {move.number} is not legal."
        if list(events) != _events(move.events):
            return f"the events of move {move.number} differ."
    if engine.dump_state(state) != engine.dump_state(stored):
        return "the table after the last move differs."
    return ""
