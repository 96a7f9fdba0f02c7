"""What a reply is read against, and what can come of reading it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


@dataclass(frozen=True)
class Situation:
    """The question as the answered mail put it."""

    kind: str | None = None  # of the decision; None if the mail asked nothing
    legal: tuple[str, ...] = ()  # in notation
    cards: tuple[str, ...] = ()  # the numbered vote cards, in the mail's order
    names: Mapping[int, str] = field(default_factory=dict)
    seat: int | None = None


class Cause(StrEnum):
    """Why a reply plays nothing."""

    EMPTY = "empty"
    NOT_UNDERSTOOD = "not-understood"
    SENTENCE = "sentence"  # a move is mentioned, not made
    TWO_MOVES = "two-moves"
    UNCLEAR_NAME = "unclear-name"
    UNKNOWN_NAME = "unknown-name"
    INCOMPLETE = "incomplete"
    NO_SUCH_CARD = "no-such-card"
    TOO_LONG = "too-long"


@dataclass(frozen=True)
class Doubt:
    cause: Cause
    text: str = ""  # the line concerned


@dataclass(frozen=True)
class Choice:
    """A move in notation. Whether it is legal is for the engine to say."""

    move: str
    first_of_several: bool = False  # several cards fitted, and this is the first of them
