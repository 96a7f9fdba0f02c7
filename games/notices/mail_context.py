"""The facts that go into one mail, and its links. A mail-only site has no links."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import TypeVar

from django.conf import settings
from django.urls import reverse

from games.models import Decision, Game, Offer, OrderReport, Player, Tenure
from games.notices.topics import Alert, Notice, Nudge, Receipt, Redirected, ScoreChanged
from games.selectors.lobby import Line
from games.selectors.story import Story
from games.selectors.table import Table
from games.selectors.talk import Said

T = TypeVar("T")
N = TypeVar("N", bound=Notice)


@dataclass
class MailContext:
    """The facts of one mail, read at one moment under the game's lock."""

    player: Player
    notices: list[Notice]
    base_url: str
    opt_out_token: str
    takes_replies: bool
    link_token: str = ""  # Of the seat, the invitation or the sign-in.
    reply_token: str = ""
    offer_key: str = ""  # In the links of its buttons.
    game: Game | None = None
    table: Table | None = None  # In a mail about a seat.
    talk: list[Said] = field(default_factory=list)  # What the player has not been sent yet.
    has_more_talk: bool = False  # Than one mail holds, so another follows.
    reports: list[OrderReport] = field(default_factory=list)  # Those not sent yet.
    lobby_talk: list[Line] = field(default_factory=list)  # Likewise.
    alerts: list[Alert] = field(default_factory=list)  # Also when another notice leads.
    read_back: Offer | None = None  # It waits for a yes, and this mail puts it.
    is_brief: bool = False  # It only answers a reply, so it has no story.
    stories: list[Story] = field(default_factory=list)  # Of the gazette for all.
    lessons: list[str] = field(default_factory=list)  # Known once the mail is written.
    lapsed: str = ""  # Why the one that this mail was to put no longer does.

    def all(self, kind: type[N]) -> list[N]:
        return [notice for notice in self.notices if isinstance(notice, kind)]

    def is_only(self, kind: type[Notice]) -> bool:
        return len(self.all(kind)) == len(self.notices)

    def once(self, lesson: str, text: str) -> str:
        """The text, unless this or an earlier mail has told the player of that."""
        if not text or lesson in self.lessons or lesson in self.player.lessons.split():
            return ""
        self.lessons.append(lesson)
        return text

    @property
    def is_only_read_back(self) -> bool:
        has_more = self.receipt.show or self.receipt.has_stopped
        return self.is_brief and bool(self.read_back) and not has_more

    @property
    def to(self) -> str:
        return next((each.address for each in self.all(Redirected)), self.player.email or "")

    @property
    def receipt(self) -> Receipt:
        """All its receipts as one, without repeats."""
        receipts = self.all(Receipt)
        return Receipt(
            lines=_once(each.lines for each in receipts),
            secrets=_once(each.secrets for each in receipts),
            problems=_once(each.problems for each in receipts),
            show=_once(each.show for each in receipts),
            move=" ".join(each.move for each in receipts if each.move),
            played=_once(each.played for each in receipts),
            opening=" ".join(_once([each.opening] for each in receipts if each.opening)),
            read_back=max((each.read_back for each in receipts if each.read_back), default=None),
            ahead=max((each.ahead for each in receipts if each.ahead is not None), default=None),
            has_stopped=any(each.has_stopped for each in receipts) and not self.player.takes_mail,
        )

    @property
    def whisperers(self) -> list[int]:
        """Who whispers to the reader in it, the latest first. A read-back keeps its mail's."""
        seat = self.tenure.number if self.tenure else 0
        earlier = self.read_back.mail.question.whisperers if self.read_back else ()
        seats = [each.seat for each in reversed(self.talk) if each.to == seat]
        return list(dict.fromkeys([*seats, *earlier]))

    @property
    def mentions(self) -> list[Said]:
        """The talk that names this player."""
        return [each for each in self.talk if self.tenure and self.tenure.number in each.mentions]

    @property
    def doubts_choice(self) -> bool:
        """Whether it offers to drop the reader's early choice."""
        return bool(self.all(ScoreChanged))

    @property
    def is_confirming(self) -> bool:
        """Whether it is sent for its read-back. A reminder only repeats one."""
        return bool(self.read_back and (self.receipt.read_back or self.all(Nudge)))

    @property
    def decision(self) -> Decision | None:
        """What this player is asked now."""
        return self.table.decision if self.table else None

    @property
    def tenure(self) -> Tenure | None:
        return self.table.tenure if self.table else None


def _once(lists: Iterable[list[T]]) -> list[T]:
    return list(dict.fromkeys(chain.from_iterable(lists)))


def site_url(context: MailContext, path: str) -> str:
    return "" if settings.TORTUGA_MAIL_ONLY else context.base_url + path


def seat_url(context: MailContext) -> str:
    return site_url(context, f"/play/{context.link_token}/")


def unsubscribe_url(context: MailContext) -> str:
    return site_url(context, reverse("unsubscribe", args=[context.opt_out_token]))
