"""A mail is a list of sections, from which its text and its HTML are both made."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from engine import VoteCard, VoteKind
from games.models.mail import Question

BARE = ("signin", "address")  # Kinds of mail that take no reply, and link to no settings.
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
    offer: tuple[str, str] | None = None  # The kind and text of what its link does.


@dataclass
class Link:
    label: str
    url: str


class Item(NamedTuple):
    text: str
    note: str = ""  # Such as the rule of a card that it names.
    who: str = ""  # The speaker.
    seat: int = 0  # Theirs, for its colour.
    style: Literal["big", "small", "talk", "whisper"] = "big"


Look = Literal["plain", "buttons", "warning", "sealed", "moment", "quote", "story", "commands"]


@dataclass
class Section:
    title: str = ""
    lines: list[str] = field(default_factory=list)
    items: Sequence[str | Item] = ()
    options: list[Option] = field(default_factory=list)
    after: list[str] = field(default_factory=list)  # Small print.
    link: Link | None = None
    picture: bytes = b""
    alt: str = ""  # What the picture shows.
    cards: Sequence[VoteCard] = ()  # Drawn. The text part needs a line that names them.
    vote: VoteKind | None = None  # Its part of each drawn card is brought forward.
    nation: str = ""  # Whose colour a moment has.
    look: Look = "plain"
    secret: bool = False
    only: Literal["", "text", "html"] = ""

    def __post_init__(self) -> None:
        self.lines = [line.strip() for line in self.lines if line]
        self.after = [line for line in self.after if line]
        if self.link and not self.link.url:
            self.link = None

    def __bool__(self) -> bool:
        parts = (self.lines, self.items, self.options, self.after, self.picture, self.cards)
        return any(parts) or bool(self.link)

    @property
    def is_boxed(self) -> bool:
        return self.look in ("warning", "sealed", "moment", "quote")

    @property
    def entries(self) -> list[Item]:
        return [Item(each) if isinstance(each, str) else each for each in self.items]

    @property
    def words(self) -> str:
        texts = [each.text for each in self.entries]
        return " ".join(filter(None, [self.title, *self.lines, *texts, *self.after]))


@dataclass
class Content:
    kind: str
    subject: str
    sections: list[Section]  # In the order of the HTML.
    question: Question = field(default_factory=Question)
    heading: str = ""  # If it is not the subject.
    files: dict[str, str] = field(default_factory=dict)  # Attachments, by name.
