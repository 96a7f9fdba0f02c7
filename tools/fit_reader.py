"""Fits the ranker's weights to the examples in each language's folder.

    python -m tools.fit_reader [--seed 1] [--out games/reader/weights.bin]

It takes ten minutes on two cores. It averages several fits: with only one, adding an example
changes the reading of replies that have nothing to do with it.
"""

import argparse
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from bench.understanding import set_up, situations
from games.reader.ranker import Weights
from games.reader.situation import Situation
from tools import ranker_examples, ranker_learner

WEIGHTS = Path(__file__).parent.parent / "games/reader/weights.bin"
FITS = 4


def fit_once(tables: Mapping[tuple[str, str], Situation], seed: int) -> Weights:
    return ranker_learner.fit(ranker_examples.lessons(ranker_examples.read(), tables, seed), seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    set_up()
    seeds = range(options.seed, options.seed + FITS)
    with ProcessPoolExecutor() as pool:
        weights = ranker_learner.average(list(pool.map(partial(fit_once, situations()), seeds)))
    options.out.write_bytes(weights.dump())
    print(f"Wrote {len(weights.entries)} weights.")


if __name__ == "__main__":
    main()
