"""What a reply is read against, and what can come of reading it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property

from games.replies.grammar.words import Atoms, Lexicon, atoms


class Stage(Enum):
    """Where the writer stands in the game that the answered mail was about."""

    OUTSIDE = auto()  # No game, or no seat in it.
    INVITED = auto()
    JOINED = auto()  # It has not started.
    PLAYING = auto()
    OVER = auto()


@dataclass(frozen=True)
class Situation:
    """The question as the answered mail put it."""

    kind: str | None = None  # of the decision; None if the mail asked nothing that is still open
    legal: tuple[str, ...] = ()  # in notation
    cards: tuple[str, ...] = ()  # the numbered vote cards, in the mail's order
    names: Mapping[int, str] = field(default_factory=dict)
    seat: int | None = None
    stage: Stage = Stage.PLAYING
    is_stale: bool = False  # the mail asked a question, which has closed
    ahead: int | None = None  # it asked for a turn that had not come, at this version of the game
    is_first_chest: bool = False
    is_chat: bool = False  # the mail brought the table's talk, and asked nothing
    has_whispers: bool = False  # the house rule
    whisperers: tuple[int, ...] = ()  # whose whispers to the writer the mail held, the latest first
    vote_kind: str | None = None  # attack, mutiny or brawl
    labels: tuple[tuple[str, str], ...] = ()  # what we call each legal move, and its notation
    ship: str | None = None  # the writer's, if they are aboard one
    crew: tuple[int, ...] = ()  # its seats, the captain first
    aliases: Mapping[int, str] = field(default_factory=dict)  # other spellings of the names
    account_name: str = ""  # the writer's, which may differ from their name at the table

    @property
    def signs_as(self) -> tuple[str, ...]:
        seat = self.seat or 0
        names = (self.account_name, self.names.get(seat), self.aliases.get(seat))
        return tuple(filter(None, names))

    @cached_property
    def own_names(self) -> Lexicon:
        return Lexicon(dict(enumerate(self.signs_as)))

    @property
    def is_secret(self) -> bool:
        """Whether the table must not learn the answer."""
        return self.kind in ("vote", "deal") or self.is_first_chest

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.names, self.aliases)

    @cached_property
    def labelled(self) -> Mapping[Atoms, str]:
        """The move that each label stands for, alone or in its whole line of the mail."""
        found: dict[Atoms, set[str]] = {}
        numbers = [(f"vote {card}", number) for number, card in enumerate(self.cards, 1)]
        for label, move in self.labels:
            lines = [label, f"{move} {label}"]
            lines += [f"{n} {line}" for vote, n in numbers if vote == move for line in lines]
            for line in lines:
                found.setdefault(atoms(line), set()).add(move)
        return {line: moves.pop() for line, moves in found.items() if len(moves) == 1}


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
    TOO_MANY = "too-many"  # commands
    PRIVATE = "private"  # talk that asks not to be overheard, where whispers are off
    NOT_A_WHISPER = "not-a-whisper"  # the same where they are on, with no listener named
    MOVE_IN_TALK = "move-in-talk"
    STRAY = "stray"  # a line that we cannot account for, beside what would be sure
    AFTER_WHISPER = "after-whisper"  # talk for the table, in answer to a whisper


@dataclass(frozen=True)
class Doubt:
    cause: Cause
    text: str = ""  # the line concerned


@dataclass(frozen=True)
class Choice:
    """A move in notation. Whether it is legal is for the engine to say."""

    move: str
    first_of_several: bool = False  # several cards fitted, and this is the first of them
