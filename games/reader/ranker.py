"""The ranker, which only suggests. It scores all that a reply could mean, by a linear model.

`python -m tools.fit_reader` fits its weights to the examples in each language's folder.
"""

import json
import math
import zlib
from array import array
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from games.reader.candidates import END, Candidate, may_follow
from games.reader.features import problem, scale
from games.reader.situation import Situation

UNIT = 0.04  # Of a stored weight.
_MOST_DEEDS = 4


class Weights(NamedTuple):
    """Each entry is 32 bits of a feature's hash, 16 of a class's number and 8 of its weight."""

    classes: list[str]
    entries: Sequence[int]  # In order.

    def dump(self) -> bytes:
        entries = array("Q", self.entries).tobytes()
        return zlib.compress(json.dumps(self.classes).encode() + b"\n" + entries, 9)

    def sums(self, bag: set[str]) -> dict[str, float]:
        totals = [0] * len(self.classes)
        for key in map(hashed, bag):
            start = bisect_left(self.entries, key << 24)
            for entry in self.entries[start : bisect_left(self.entries, (key + 1) << 24, start)]:
                totals[entry >> 8 & 0xFFFF] += (entry & 0xFF) - 128
        factor = UNIT * scale(bag)
        return {
            name: total * factor for name, total in zip(self.classes, totals, strict=True) if total
        }


def hashed(feature: str) -> int:
    return zlib.crc32(feature.encode(errors="replace"))


@cache
def weights() -> Weights:
    stored = zlib.decompress((files("games.reader") / "weights.bin").read_bytes())
    classes, _, entries = stored.partition(b"\n")
    return Weights(json.loads(classes), array("Q", entries))


class Ranking:
    def __init__(self, text: str, situation: Situation) -> None:
        posed = problem(text, situation)
        sums = [weights().sums(bag) for bag in posed.bags]
        scores = [sum(sums[bag].get(name, 0) for bag, name in each) for each in posed.pairs]
        self._scored = sorted(zip(scores, posed.candidates, strict=True), key=lambda each: -each[0])
        firsts = [each for each in self._scored if may_follow([], each[1])]
        total = sum(math.exp(score - firsts[0][0]) for score, _ in firsts)
        # Each candidate with its chance, the likeliest first.
        self._chances = [(each, math.exp(score - firsts[0][0]) / total) for score, each in firsts]

    def best(self, *kinds: str) -> list[tuple[Candidate, float]]:
        """Those of these groups, or with these labels."""
        return [pair for pair in self._chances if pair[0].group in kinds or pair[0].label in kinds]

    def chance(self, *kinds: str) -> float:
        return sum(chance for _, chance in self.best(*kinds))

    def along_with(self, first: Candidate) -> list[Candidate]:
        """It, and whatever else the reply means as well."""
        chosen = [first]
        while len(chosen) < _MOST_DEEDS:
            best = next(each for _, each in self._scored if may_follow(chosen, each))
            if best is END:
                break
            chosen.append(best)
        return chosen
