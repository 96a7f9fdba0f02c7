"""A mail is a list of sections, from which its text and its HTML are both made."""

import re
from dataclasses import dataclass, field
from typing import Literal

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _

from games.mail import addressing
from games.mail.letters import Letter
from games.mail.writing.links import unsubscribe_url

LOCK_SCREEN = 200  # Phones show this many characters before they are unlocked.
PICTURE_ID = "table@tortuga"


@dataclass
class Option:
    """Something to reply with."""

    reply: str
    label: str
    number: int | None = None
    hint: str = ""
    href: str = ""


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


def render(content: Content, letter: Letter, subject: str) -> tuple[str, str, dict[str, bytes]]:
    sections = off_the_lock_screen([each for each in content.sections if each])
    if addressing.takes_replies():
        for option in (option for section in sections for option in section.options):
            option.href = addressing.mailto(letter.reply_token, f"Re: {subject}", option.reply)
    context = {
        "language": translation.get_language(),
        "masthead": letter.game.name if letter.game else "Tortuga",
        "heading": content.subject,
        "sections": sections,
        "picture_id": PICTURE_ID,
        "footer": _footer(letter, content.kind),
    }
    text = re.sub(r"\n{3,}", "\n\n", render_to_string("mail/letter.txt", context)).strip() + "\n"
    html = re.sub(r"\n\s+", "\n", render_to_string("mail/letter.html", context)).strip()
    picture = next((each.picture for each in sections if each.picture), b"")
    return text, html, {PICTURE_ID: picture} if picture else {}


def off_the_lock_screen(sections: list[Section]) -> list[Section]:
    """Bring public sections forward until they fill the preview."""
    front: list[Section] = []
    rest: list[Section] = []
    for section in sections:
        is_short = sum(each.length for each in front) < LOCK_SCREEN
        (front if is_short and not section.secret else rest).append(section)
    return front + rest


def _footer(letter: Letter, kind: str) -> Section:
    """It ends on plain words: they show where an unmarked quote of this mail ends."""
    footer = Section(after=[_("Tortuga is an unofficial fan implementation of Tortuga 1667.")])
    if kind == "signin":
        return footer
    if settings.TORTUGA_MAIL_ONLY and letter.game:
        footer.lines.append(
            _("This game is run from an ordinary mailbox, whose owner could read your secrets.")
        )
    if addressing.takes_replies():
        footer.lines.append(_("Reply “help” for all commands, or “stop” to get no more mail."))
    if url := unsubscribe_url(letter):
        label = _("Never invite me") if kind == "invite" else _("Mail settings and unsubscribing")
        footer.link = Link(label, url)
    return footer
