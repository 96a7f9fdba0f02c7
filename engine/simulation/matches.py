"""One game between programs, each given only what its seat may know."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import TypeAlias

from engine import bots
from engine.cards import Nation
from engine.events import Event
from engine.game import apply, legal_moves, new_game, opening_events
from engine.moves import Move
from engine.options import Options
from engine.secrecy import view
from engine.views import View

Player: TypeAlias = Callable[[View, Sequence[Move], Sequence[Event], Random], Move]
Talker: TypeAlias = Callable[[View, Sequence[Event], Random], str | None]


def at_random(view: View, moves: Sequence[Move], history: Sequence[Event], rng: Random) -> Move:
    """A kind of move at random, and then a move of that kind."""
    verb = rng.choice(list(dict.fromkeys(move.verb for move in moves)))
    return rng.choice([move for move in moves if move.verb is verb])


PLAYERS: dict[str, Player] = {
    "random": at_random,
    **{level: partial(bots.choose, level=level) for level in bots.LEVELS},
}


def play(
    players: int,
    seed: int | str,
    teams: Mapping[Nation, Player],
    options: Options | None = None,
    talk: Mapping[Nation, Talker] | None = None,
) -> list[Event]:
    """Every event of a whole game. A seat that changes loyalty changes its player too.

    A nation in `talk` may make a claim after each of its actions, and everyone hears it.
    """
    state, rng, voice = new_game(players, seed, options), Random(f"players {seed}"), Random(seed)
    history = opening_events(state)
    seen = {seat: [event for event in history if event.seen_by(seat)] for seat in state.seats}

    def tell(news: Sequence[Event]) -> None:
        history.extend(news)
        for event in news:
            for witness in event.audience or state.seats:
                seen[witness].append(event)

    while state.asked:
        _, seat, kind = state.asked[0]
        player = teams[state.loyalties[seat]]
        move = player(view(state, seat), legal_moves(state, seat), seen[seat], rng)
        state, news = apply(state, seat, move)
        tell(news)
        talker = talk.get(state.loyalties[seat]) if talk and kind == "action" else None
        if talker and state.asked and (code := talker(view(state, seat), seen[seat], voice)):
            tell([bots.Claim(seat, code)])
    return history
