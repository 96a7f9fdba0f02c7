"""Fits the strong bot's network by self-play, from nothing, and writes its weights.

    python -m tools.fit_bots [--seed fit] [--rounds 120] [--games 120] [--out FILE]

The same seed gives the same weights, with any number of --jobs. See docs/bots.md.
"""

import argparse
import marshal
from collections import deque
from math import sqrt
from multiprocessing import Pool
from pathlib import Path
from random import Random
from time import monotonic

from engine.bots import outlook
from engine.bots.outlook import Network
from tools.learner import Learner
from tools.self_play import lessons

WEIGHTS = Path(outlook.__file__).with_name("weights.json")
BATCHES = 2  # that a round's games are split into
KEPT = 3  # rounds whose lessons are gone over after each round
FIRST_RATE, LAST_RATE = 0.06, 0.002


def play(weights: str, seeds: list[str]) -> bytes:
    network = Network(outlook.read_weights(weights))
    # Many times quicker than leaving them to be pickled.
    return marshal.dumps([lesson for seed in seeds for lesson in lessons(network, seed)])


def fit(seed: str, rounds: int, games: int, jobs: int, out: Path) -> None:
    rng, start = Random(seed), monotonic()
    learner = Learner(rng)
    recent: deque[list[tuple[list[list[float]], outlook.Chances]]] = deque(maxlen=KEPT)
    with Pool(jobs) as pool:
        for number in range(rounds):
            seeds, weights = [f"{seed}/{number}/{game}" for game in range(games)], learner.weights()
            batches = pool.starmap(play, [(weights, seeds[n::BATCHES]) for n in range(BATCHES)], 1)
            recent.append(
                [learner.meet(each) for batch in batches for each in marshal.loads(batch)]
            )
            pile = [lesson for kept in recent for lesson in kept]
            rng.shuffle(pile)
            rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - (number + 1) / rounds) ** 2
            error = sum(learner.learn(rows, target, rate) for rows, target in pile) / len(pile)
            print(
                f"round {number + 1}: {len(recent[-1]) / games:.0f} actions a game, "
                f"error {sqrt(error):.4f}, {monotonic() - start:.0f} s",
                flush=True,
            )
    out.write_text(learner.weights(), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the strong bot's network by self-play.")
    parser.add_argument("--seed", default="fit")
    parser.add_argument("--rounds", type=int, default=120)
    parser.add_argument("--games", type=int, default=120, help="in each round")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    flags = parser.parse_args()
    if min(flags.rounds, flags.games, flags.jobs) < 1:
        parser.error("--rounds, --games and --jobs must be 1 or more")
    fit(flags.seed, flags.rounds, flags.games, flags.jobs, flags.out)


if __name__ == "__main__":
    main()
