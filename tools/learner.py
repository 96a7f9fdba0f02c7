"""The bots' network in floating point, fitted by gradient descent on the cross-entropy."""

import json
from collections import Counter
from math import inf
from random import Random

from engine.bots import outlook
from engine.bots.features import Feature
from engine.bots.outlook import EDGE, TIE, UNIT, WIDTH
from tools.self_play import Lesson

RARE = 30  # a feature that was met less often is left out
SPREAD = 0.03  # of the first weights


class Learner:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.met: Counter[Feature] = Counter()
        self.rows: dict[Feature, list[float]] = {
            EDGE: self.drawn(6 * SPREAD),
            TIE: self.drawn(6 * SPREAD),
        }

    def drawn(self, spread: float) -> list[float]:
        return [0.0, 0.0, *(spread * (2 * self.rng.random() - 1) for _ in range(WIDTH - 2))]

    def meet(self, lesson: Lesson) -> tuple[list[list[float]], outlook.Chances]:
        """The lesson with its features' rows in their place."""
        facts, target = lesson
        self.met.update(facts)
        for fact in facts:
            if fact not in self.rows:
                self.rows[fact] = self.drawn(SPREAD)
        return [self.rows[fact] for fact in facts], target

    def learn(self, rows: list[list[float]], target: outlook.Chances, rate: float) -> float:
        """One step. Gives the squared error before it."""
        sums = [sum(column) for column in zip(*rows, strict=True)]
        to_edge, to_tie = self.rows[EDGE], self.rows[TIE]
        edge, tie = sums[0], sums[1]
        active = [place for place in range(2, WIDTH) if sums[place] > 0]
        for place in active:
            edge += sums[place] * to_edge[place]
            tie += sums[place] * to_tie[place]
        ours, theirs, neither = outlook.from_log_odds(edge, tie if target[2] else -inf)
        off_edge, off_tie = target[0] - ours - target[1] + theirs, target[2] - neither
        more_edge, more_tie = rate * off_edge, 2 * rate * off_tie
        steps = [(0, more_edge / 4), (1, more_tie / 4)]
        for place in active:
            steps.append((place, more_edge * to_edge[place] + more_tie * to_tie[place]))
            to_edge[place] += more_edge * sums[place] / 4
            to_tie[place] += more_tie * sums[place] / 4
        for place, step in steps:
            for row in rows:
                row[place] += step
        return (off_edge / 2) ** 2

    def weights(self) -> str:
        rows = (
            json.dumps([feature, [round(UNIT * weight) for weight in row]], separators=(",", ":"))
            for feature, row in self.rows.items()
            if feature in (EDGE, TIE) or self.met[feature] >= RARE
        )
        return "[\n" + ",\n".join(sorted(rows)) + "\n]\n"
