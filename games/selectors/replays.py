"""A game played again from its seed. Only one that is over has its secrets open."""

from dataclasses import replace
from typing import Any, NamedTuple

import engine
from games.models import Game
from games.selectors import knowledge

EXPORT_FORMAT = 1


class Moment(NamedTuple):
    view: engine.View
    events: list[engine.Event]  # Of the move that led here.
    hands: dict[int, tuple[engine.VoteCard, ...]]  # Those that the chosen reader can see.
    move: tuple[int, engine.Move] | None  # The one that led here, if the reader can see it.


def _moves(game: Game) -> list[tuple[int, str]]:
    assert game.is_over, "a live game keeps its secrets"
    return list(game.moves.values_list("seat", "text"))


def moment(game: Game, step: int, seat: int | None) -> Moment:
    """The table after `step` moves as `seat` saw it, or with no seat, with everything open."""
    state = engine.new_game(game.seats.count(), game.seed, engine.Options(**game.options))
    events = engine.opening_events(state)
    last = None
    for mover, move in _moves(game)[:step]:
        state, events = engine.apply(state, mover, move)
        last = (mover, engine.parse_move(move)) if seat in (None, mover) else None
    view = engine.view(state, seat)
    if seat:
        return Moment(
            view, [each for each in events if each.seen_by(seat)], {seat: view.hand}, last
        )
    players = tuple(replace(each, loyalty=state.loyalties[each.seat]) for each in view.players)
    row = tuple(replace(slot, card=card) for slot, card in zip(view.row, state.row, strict=True))
    hands = {each.seat: state.hands[each.seat] for each in players}
    return Moment(replace(view, players=players, row=row), events, hands, last)


def past_views(game: Game, seat: int, since: int) -> dict[int, engine.View]:
    """The table as that seat saw it after each move from this one on, by version.

    It is empty if the moves do not lead to today's table, as when a game has been mended by hand.
    """
    state = engine.new_game(game.seats.count(), game.seed, engine.Options(**game.options))
    found = {0: engine.view(state, seat)} if since <= 0 else {}
    for number, mover, move in game.moves.values_list("number", "seat", "text"):
        try:
            state, _events = engine.apply(state, mover, move)
        except engine.IllegalMove:
            return {}
        if number >= since:
            found[number] = engine.view(state, seat)
    return found if found.get(game.version) == knowledge.view(game, seat) else {}


def export(game: Game) -> dict[str, Any]:
    """What `engine.replay` needs, and the names. It holds no address and no talk."""
    return {
        "format": EXPORT_FORMAT,
        "name": game.name,
        "names": [tenure.name for tenure in game.tenures.current()],
        "players": game.seats.count(),
        "seed": game.seed,
        "options": game.options,
        "moves": _moves(game),
        "winner": game.winner or None,
    }
