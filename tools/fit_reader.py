"""Fits the ranker's weights to the examples in each language's folder. It takes a few minutes.

python -m tools.fit_reader [--seed 1] [--out games/reader/weights.bin]
"""

import argparse
from pathlib import Path

from bench.understanding import set_up, situations
from tools import ranker_examples, ranker_learner

WEIGHTS = Path(__file__).parent.parent / "games/reader/weights.bin"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    set_up()
    examples = ranker_examples.read()
    lessons = ranker_examples.lessons(examples, situations(), options.seed)
    weights = ranker_learner.fit(lessons, options.seed)
    options.out.write_bytes(weights.dump())
    print(f"{len(examples)} examples gave {len(weights.entries)} weights.")


if __name__ == "__main__":
    main()
