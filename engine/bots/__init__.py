"""Players that are programs."""

from collections.abc import Sequence
from random import Random

from engine.events import Event
from engine.moves import Move
from engine.views import View

LEVELS = ("easy", "strong")


def choose(
    view: View, moves: Sequence[Move], history: Sequence[Event], rng: Random, level: str = "strong"
) -> Move:
    verb = rng.choice(list(dict.fromkeys(move.verb for move in moves)))
    return rng.choice([move for move in moves if move.verb is verb])
