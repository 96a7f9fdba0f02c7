"""What can come of reading a reply: a plan that is sure, some that are likely, or a doubt."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

SAY, WHISPER, EXPLAIN, FALLBACK = "say", "whisper", "explain", "fallback"
TALK = (SAY, WHISPER)
# The table must not hear these.
ORDERS = ("queue", FALLBACK, "drop", "always", "jump", "cancel")
_ENQUIRIES = ("help", "status", "log", "talk", "gazette", "orders", "rules", "standings", "club")
ALWAYS_DONE = (*_ENQUIRIES, EXPLAIN, "stop")  # Even if the rest of the reply is in doubt.


class Command(NamedTuple):
    name: str
    text: str = ""


class Choice(NamedTuple):
    """A move in notation. Whether it is legal is for the engine to say."""

    move: str
    first_of_several: bool = False  # Several cards fitted, and this is the first of them.


@dataclass(frozen=True)
class Plan:
    """Things that are done together, or not at all."""

    choice: Choice | None = None
    follow_ups: tuple[str, ...] = ()  # The moves after each `then`.
    commands: tuple[Command, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.choice or self.commands)

    def plus(self, *commands: Command) -> "Plan":
        return Plan(self.choice, self.follow_ups, tuple(dict.fromkeys(self.commands + commands)))

    def only(self, *names: str) -> "Plan":
        return Plan(commands=tuple(each for each in self.commands if each.name in names))

    def without(self, *names: str) -> "Plan":
        commands = tuple(each for each in self.commands if each.name not in names)
        return Plan(self.choice, self.follow_ups, commands)


class Cause(StrEnum):
    """Why a reply does nothing, or needs a yes."""

    EMPTY = auto()
    TOO_LONG = auto()
    TOO_MANY = auto()  # Commands.
    NOT_UNDERSTOOD = auto()
    TAKEN_BACK = auto()  # It holds a move, and words that seem to undo it.
    INCOMPLETE = auto()
    NO_SUCH_CARD = auto()
    LATE = auto()  # It answers a question that is not open.
    NO_ANSWER = auto()  # It asks what we cannot answer.
    UNCLEAR_NAME = auto()
    UNKNOWN_NAME = auto()
    PRIVATE = auto()  # Talk that asks not to be overheard, where whispers are off.
    NOT_A_WHISPER = auto()  # The same where they are on, with no listener named.
    AFTER_WHISPER = auto()  # Talk for the table, in answer to a whisper.
    STRAY = auto()  # A line that we cannot account for, beside what would be sure.


class Doubt(NamedTuple):
    cause: Cause
    text: str = ""  # The line concerned.


class Reply(NamedTuple):
    sure: Plan = Plan()  # Beside `likely` or `doubt`, only what is always done.
    likely: Sequence[Plan] = ()  # To be read back. A yes does the first.
    doubt: Doubt | None = None  # Beside `likely`, a warning.

    def asking_first(self, warning: Doubt | None = None) -> "Reply":
        if not (rest := self.sure.without(*ALWAYS_DONE)):
            return self
        return Reply(self.sure.only(*ALWAYS_DONE), (rest,), warning)
