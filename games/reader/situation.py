"""What a reply is read against."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto
from functools import cached_property

from engine import Move, View
from games.common.parsing.names import Players


class Stage(StrEnum):
    """Where the writer stands in the game that the answered mail was about."""

    OUTSIDE = auto()  # No game, or no seat in it.
    INVITED = auto()
    JOINED = auto()  # It has not started.
    PLAYING = auto()
    OVER = auto()


@dataclass(frozen=True)
class Situation:
    """The question as the answered mail put it."""

    stage: Stage = Stage.PLAYING
    view: View | None = None  # The writer's.
    names: Mapping[int, str] = field(default_factory=dict)
    aliases: Mapping[int, str] = field(default_factory=dict)  # Other spellings of the names.
    today: date = date.min  # Where the writer is.
    has_begun: bool = True  # The game, so that one who joins takes over a seat.
    account_name: str = ""  # The writer's, which may differ from their name at the table.
    kind: str | None = None  # Of the decision. None if the mail asked nothing that is still open.
    legal: tuple[Move, ...] = ()
    cards: tuple[str, ...] = ()  # The numbered vote cards, in the mail's order.
    votes: tuple[str, ...] = ()  # The kinds of vote that it asked for before they are called.
    ahead: int | None = None  # It asked for a turn that had not come, at this version of the game.
    is_stale: bool = False  # It asked a question, which has closed.
    is_chat: bool = False  # It brought the table's talk, and asked nothing.
    has_club: bool = False
    has_whispers: bool = False  # The house rule.
    whisperers: tuple[int, ...] = ()  # Whose whispers to the writer it held, the latest first.

    @property
    def seat(self) -> int | None:
        return self.view.seat if self.view else None

    @property
    def vote_kind(self) -> str:
        vote = self.view.vote if self.view and self.kind == "vote" else None
        return str(vote.kind) if vote else ""

    @property
    def is_secret(self) -> bool:
        """Whether the table must not learn the answer."""
        is_first_chest = self.kind == "stow" and self.view and self.view.opening
        return self.kind in ("vote", "deal") or bool(is_first_chest) or self.ahead is not None

    @cached_property
    def players(self) -> Players:
        return Players(self.names, self.aliases)

    @cached_property
    def writer(self) -> Players:
        """The names that they may sign with."""
        seat = self.seat or 0
        own = (self.account_name, self.names.get(seat), self.aliases.get(seat))
        return Players(dict(enumerate(filter(None, own))))
