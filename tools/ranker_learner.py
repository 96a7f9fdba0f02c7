"""Fits the ranker: a softmax over each step's candidates, by Adagrad with dropout."""

import heapq
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from games.reader.features import scale
from games.reader.ranker import UNIT, Weights, hashed
from tools.ranker_examples import Lesson

Array = np.ndarray[Any, Any]

EPOCHS, RATE, DROPOUT = 6, 0.12, 0.35
KEPT, RAREST = 300_000, 3  # How many weights, and in how few lessons a feature may stand.
KEPT_OF_ALL = 400_000  # In an average, whose fits have each kept different ones.
SLOWEST = 0.05  # Added to each weight's sum of squares, so that one example moves it little.
_NEGLIGIBLE = 0.003


class _Row(NamedTuple):
    """One lesson, in numbers. Each candidate is a sum of cells, which are a bag and a class."""

    bags: list[tuple[Array, float]]
    cells: Array
    owners: Array  # The candidate of each cell.
    steps: list[tuple[Array, Array]]


def fit(lessons: Iterable[Lesson], seed: int) -> Weights:
    features: dict[int, int] = {}
    classes: dict[str, int] = {}
    rows = [_row(each, features, classes) for each in lessons]
    return _fitted(rows, list(features), list(classes), seed)


def average(fits: Sequence[Weights]) -> Weights:
    totals = Counter[tuple[int, str]]()
    for names, entries in fits:
        for entry in entries:
            totals[entry >> 24, names[entry >> 8 & 0xFFFF]] += (entry & 0xFF) - 128
    classes: dict[str, int] = {}
    largest = heapq.nlargest(KEPT_OF_ALL, totals.items(), key=lambda each: abs(each[1]))
    means = [
        key << 24 | classes.setdefault(name, len(classes)) << 8 | round(total / len(fits)) + 128
        for (key, name), total in largest
    ]
    return Weights(list(classes), sorted(means))


def _fitted(rows: list[_Row], features: list[int], classes: list[str], seed: int) -> Weights:
    counts = np.bincount(np.concatenate([each for row in rows for each, _ in row.bags]))
    is_common = counts >= RAREST
    numbers = (np.cumsum(is_common) - 1).astype(np.int32)
    rows = [
        row._replace(bags=[(numbers[each[is_common[each]]], factor) for each, factor in row.bags])
        for row in rows
    ]
    weights = np.zeros((is_common.sum(), len(classes)), np.float32)
    squares = np.full_like(weights, SLOWEST)
    dice = np.random.default_rng(seed)
    for epoch in range(EPOCHS):
        if epoch == EPOCHS - 2:  # Keep only the largest weights, and let them make up for the rest.
            is_small = (
                np.abs(weights)
                < np.partition(np.abs(weights), -min(KEPT, weights.size), None)[
                    -min(KEPT, weights.size)
                ]
            )
            weights[is_small], squares[is_small] = 0, np.inf
        for at in dice.permutation(len(rows)):
            _learn(rows[at], weights, squares, dice)
    units = np.clip(np.rint(weights / UNIT), -127, 127).astype(np.int8)
    feature, number = np.nonzero(units)
    keys = np.array(features, np.int64)[is_common][feature]
    entries = keys << 24 | number << 8 | (units[feature, number].astype(np.int64) + 128)
    return Weights(classes, sorted(entries.tolist()))


def _row(lesson: Lesson, features: dict[int, int], classes: dict[str, int]) -> _Row:
    posed = lesson.problem
    bags = [
        (
            np.array(
                [features.setdefault(key, len(features)) for key in sorted(set(map(hashed, bag)))],
                np.int32,
            ),
            scale(bag),
        )
        for bag in posed.bags
    ]
    cells = [
        (bag, classes.setdefault(name, len(classes))) for each in posed.pairs for bag, name in each
    ]
    owners = [n for n, each in enumerate(posed.pairs) for _ in each]
    steps = [(np.array(a, np.int16), np.isin(a, b)) for a, b in lesson.steps]
    return _Row(bags, np.array(cells, np.int16), np.array(owners, np.int16), steps)


def _learn(row: _Row, weights: Array, squares: Array, dice: np.random.Generator) -> None:
    kept = [
        (each[dice.random(len(each)) >= DROPOUT], factor / (1 - DROPOUT))
        if len(each) > 4
        else (each, factor)
        for each, factor in row.bags
    ]
    sums = np.stack([weights[each].sum(0) * factor for each, factor in kept])
    cells = row.cells[:, 0].astype(np.int32) * sums.shape[1] + row.cells[:, 1]
    scores = np.bincount(row.owners, sums.ravel()[cells])
    slopes = np.zeros(len(scores))
    for possible, is_right in row.steps:
        odds = np.exp(scores[possible] - scores[possible].max()) + 1e-30
        slopes[possible] += odds / odds.sum() - odds * is_right / odds[is_right].sum()
    by_cell = np.bincount(cells, slopes[row.owners], sums.size).reshape(sums.shape)
    for (each, factor), slope in zip(kept, by_cell.astype(np.float32), strict=True):
        if (moved := np.nonzero(np.abs(slope) > _NEGLIGIBLE)[0]).size:
            at, step = (each[:, None], moved), slope[moved] * factor
            squares[at] = total = squares[at] + step * step
            weights[at] -= RATE * step / np.sqrt(total)
