"""Each nation's chance of winning from a table, at a glance.

A small neural network weighs the table's features. tools/fit_bots.py fits it.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import exp, inf
from operator import mul
from struct import Struct
from typing import TypeAlias

from engine.bots.features import Feature, features
from engine.cards import Nation, Winner
from engine.state import State

Chances: TypeAlias = tuple[float, float, float]  # of the British, the French and the Dutch

CARDS = 19  # in the row and the deck at the start

# A feature adds to each of WIDTH sums. Two go straight into the log odds, and the rest are hidden
# units, which the rows of EDGE and TIE weigh. Weights are whole numbers of 1/UNIT.
WIDTH = 24
UNIT = 128
EDGE, TIE = ("edge",), ("tie",)

_RESULTS = {Winner.BRITISH: (1.0, 0.0, 0.0), Winner.FRENCH: (0.0, 1.0, 0.0)}
_SUMS = Struct(f"<{WIDTH}h")


class Network:
    """A row's weights lie side by side in one integer, so that one addition adds them all."""

    def __init__(self, weights: Mapping[Feature, Sequence[int]]) -> None:
        self.rows = {feature: _packed(row) for feature, row in weights.items()}
        self.edge, self.tie = weights[EDGE][2:], weights[TIE][2:]
        self.signs = _packed([1 << 15] * WIDTH)  # keeps a negative sum from borrowing

    def chances(self, table: State) -> Chances:
        if table.winner is Winner.DRAW:
            return 0.5, 0.5, 0.0
        if table.winner is not None:
            return _RESULTS.get(table.winner, (0.0, 0.0, 1.0))
        us, facts = features(table)
        rows, total = self.rows, self.signs
        for fact in facts:
            total += rows.get(fact, 0)
        edge, tie, *sums = _SUMS.unpack((total ^ self.signs).to_bytes(_SUMS.size, "little"))
        hidden = [each if each > 0 else 0 for each in sums]
        edge += sum(map(mul, hidden, self.edge)) / UNIT
        tie += sum(map(mul, hidden, self.tie)) / UNIT if len(table.seats) % 2 else -inf
        return from_log_odds(us * edge / UNIT, tie / UNIT)


def from_log_odds(edge: float, tie: float) -> Chances:
    first, second, neither = exp(edge), exp(-edge), exp(tie)
    total = first + second + neither
    return first / total, second / total, neither / total


def worth(chances: Chances, nation: Nation) -> float:
    return chances[0] if nation == "british" else chances[1] if nation == "french" else chances[2]


def chance(table: State, nation: Nation) -> float:
    """A draw counts half."""
    return worth(shipped().chances(table), nation)


@cache
def shipped() -> Network:
    return Network(read_weights(files("engine.bots").joinpath("weights.json").read_text("utf-8")))


def read_weights(text: str) -> dict[Feature, list[int]]:
    return {tuple(feature): row for feature, row in json.loads(text)}


def _packed(row: Iterable[int]) -> int:
    return sum(weight << 16 * place for place, weight in enumerate(row))
