"""Shuffles that are the same on every Python version, and unpredictable without the seed."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], seed: str, counter: int) -> tuple[T, ...]:
    """Fisher-Yates, fed by one hash. 256 bits is ample: 32 cards have under 2**118 orders."""
    number = int.from_bytes(sha256(f"{seed}:{counter}".encode()).digest(), "big")
    pile = list(items)
    for last in range(len(pile) - 1, 0, -1):
        number, pick = divmod(number, last + 1)
        pile[last], pile[pick] = pile[pick], pile[last]
    return tuple(pile)
