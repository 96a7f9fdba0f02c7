"""A mail is a list of sections, from which its text and its HTML are both made."""

from dataclasses import dataclass, field
from typing import Literal

from engine import VoteCard

LOCK_SCREEN = 200  # Phones show this many characters before they are unlocked.


@dataclass
class Option:
    """A choice: a button in the HTML, and a line in the text."""

    reply: str  # What to write for it. A button with no `href` mails this.
    label: str
    number: int | None = None  # If a reply may name it by that.
    hint: str = ""  # What it will do.
    href: str = ""
    warning: str = ""  # Of a plain trap.
    cards: tuple[VoteCard, ...] = ()  # Drawn in place of the label, which the text part keeps.
    is_notation: bool = True  # The text part shows `reply`. If not, the label is the reply.


@dataclass
class Link:
    label: str
    url: str


@dataclass
class Section:
    title: str = ""
    lines: list[str] = field(default_factory=list)
    items: list[str] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    after: list[str] = field(default_factory=list)  # Small print.
    link: Link | None = None
    picture: bytes = b""
    look: Literal["plain", "lead", "warning", "sealed", "small"] = "plain"
    secret: bool = False

    def __post_init__(self) -> None:
        self.lines = [line for line in self.lines if line]
        if self.link and not self.link.url:
            self.link = None

    def __bool__(self) -> bool:
        return bool(self.lines or self.items or self.options or self.after or self.link)

    @property
    def length(self) -> int:
        return len(" ".join([self.title, *self.lines, *self.items, *self.after]).strip())


@dataclass
class Content:
    kind: str
    subject: str
    sections: list[Section]
    decision: int | None = None
    cards: list[str] = field(default_factory=list)  # The vote cards that it numbers.
    offered: list[str] = field(default_factory=list)  # `Offer.stored`.


def off_the_lock_screen(sections: list[Section]) -> list[Section]:
    """Bring public sections forward until they fill the preview."""
    front: list[Section] = []
    rest: list[Section] = []
    for section in sections:
        is_short = sum(each.length for each in front) < LOCK_SCREEN
        (front if is_short and not section.secret else rest).append(section)
    return front + rest
