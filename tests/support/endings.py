"""Whole games with something to unmask. Random moves alone seldom call a vote."""

import random


def play_with_votes(table, votes=10):
    rng = random.Random(1)
    while asked := table.decisions:
        moves = table.moves(asked[0].seat)
        calls = [move for move in moves if move in ("attack", "mutiny", "brawl")] if votes else []
        votes -= bool(calls)
        table.play(asked[0].seat, rng.choice(calls or moves))
    return table
