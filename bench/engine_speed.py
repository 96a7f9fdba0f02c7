"""Random playouts through the engine's public API, beside python-chess doing the same.

    python bench/engine_speed.py [--rounds 7] [--seconds 1]

Each step lists the legal moves, picks one, plays it and checks for the end. Setting up each game
is timed too. The two take turns in one process and are timed in CPU time, so that a busy machine
slows both alike.
"""

import argparse
import platform
from collections.abc import Callable
from itertools import count, cycle
from random import Random
from statistics import median
from time import process_time

import chess

import engine


def tortuga_game(players: int, seed: int, rng: Random) -> int:
    state, steps = engine.new_game(players, seed, engine.Options()), 0
    while decisions := engine.pending(state):
        seat = decisions[0].seat
        state, _ = engine.apply(state, seat, rng.choice(engine.legal_moves(state, seat)))
        steps += 1
    return steps


def chess_game(rng: Random) -> int:
    board, steps = chess.Board(), 0
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
        steps += 1
    return steps


def moves_per_second(game: Callable[[], int], seconds: float) -> float:
    start, steps = process_time(), 0
    while (spent := process_time() - start) < seconds:
        steps += game()
    return steps / spent


def main() -> None:
    parser = argparse.ArgumentParser(description="Random playouts, beside python-chess.")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=1, help="for each side of a round")
    arguments = parser.parse_args()

    rng, sizes, seeds = Random(0), cycle(range(2, 10)), count()
    print(f"Python {platform.python_version()}, python-chess {chess.__version__}, 2 to 9 players")
    ratios = []
    for _ in range(arguments.rounds):
        ours = moves_per_second(
            lambda: tortuga_game(next(sizes), next(seeds), rng), arguments.seconds
        )
        theirs = moves_per_second(lambda: chess_game(rng), arguments.seconds)
        ratios.append(ours / theirs)
        print(f"engine {ours:8,.0f}/s   python-chess {theirs:8,.0f}/s   {ratios[-1]:.2f} times")
    print(f"median {median(ratios):.2f} times (from {min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    main()
