"""The facts that go into one mail, and its links. A mail-only site has no links."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.conf import settings
from django.urls import reverse

from games.models import Decision, Game, OrderReport, Player, Tenure
from games.orders.notation import Kind, ParsedOrder
from games.selectors.talk import Said


class Note(NamedTuple):
    """One reason for a mail: an outbox row's topic and data."""

    topic: str
    data: dict[str, Any]


@dataclass
class Letter:
    """The facts of one mail, read at one moment under the game's lock."""

    player: Player
    notes: list[Note]
    base_url: str
    opt_out_token: str
    takes_replies: bool
    link_token: str = ""  # Of the seat, the invitation or the sign-in.
    reply_token: str = ""
    game: Game | None = None
    tenure: Tenure | None = None
    tenures: list[Tenure] = field(default_factory=list)  # All current ones, by seat.
    decisions: list[Decision] = field(default_factory=list)  # All open ones.
    talk: list[Said] = field(default_factory=list)  # What the player has not been sent yet.
    reports: list[OrderReport] = field(default_factory=list)  # Likewise.
    orders: dict[Kind, ParsedOrder] = field(default_factory=dict)

    @property
    def decision(self) -> Decision | None:
        """What this player is asked now."""
        mine = (each for each in self.decisions if self.tenure and each.tenure_id == self.tenure.pk)
        return next(mine, None)


def site_url(letter: Letter, path: str) -> str:
    return "" if settings.TORTUGA_MAIL_ONLY else letter.base_url + path


def seat_url(letter: Letter) -> str:
    return site_url(letter, f"/play/{letter.link_token}/")


def unsubscribe_url(letter: Letter) -> str:
    return site_url(letter, reverse("unsubscribe", args=[letter.opt_out_token]))
