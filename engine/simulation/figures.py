"""Shares and means, each with its 95% confidence interval."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    cases: int


def share(games: Sequence[tuple[int, int]]) -> Estimate:
    """Hits among tries, from a (hits, tries) pair for each game, with a Wilson interval.

    The tries of one game hang together, so they count for only as many independent ones as the
    spread between games bears out.
    """
    tries = sum(tried for _, tried in games)
    rate = sum(hits for hits, _ in games) / tries
    spread = sum((hits - rate * tried) ** 2 for hits, tried in games) / tries**2
    size = min(tries, rate * (1 - rate) / spread) if spread > 1e-12 else len(games)
    centre = (rate + Z**2 / (2 * size)) / (1 + Z**2 / size)
    margin = Z * sqrt(rate * (1 - rate) / size + (Z / (2 * size)) ** 2) / (1 + Z**2 / size)
    return Estimate(rate, max(0.0, centre - margin), min(1.0, centre + margin), tries)


def mean(values: Sequence[float]) -> Estimate:
    """With a normal interval, which takes two values or more."""
    centre, margin = fmean(values), Z * stdev(values) / sqrt(len(values))
    return Estimate(centre, max(0.0, centre - margin), centre + margin, len(values))
