"""What goes into writing a mail, and what comes out."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from games.models import Decision, Game, OrderReport, Player, Tenure
from games.orders.notation import Kind, Order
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
    link_token: str = ""  # Of the seat, the invitation or the sign-in.
    reply_token: str = ""
    game: Game | None = None
    tenure: Tenure | None = None
    tenures: list[Tenure] = field(default_factory=list)  # All current ones, by seat.
    decisions: list[Decision] = field(default_factory=list)  # All open ones.
    talk: list[Said] = field(default_factory=list)  # What the player has not been sent yet.
    reports: list[OrderReport] = field(default_factory=list)  # Likewise.
    orders: dict[Kind, Order] = field(default_factory=dict)

    @property
    def decision(self) -> Decision | None:
        """What this player is asked now."""
        mine = (each for each in self.decisions if self.tenure and each.tenure_id == self.tenure.pk)
        return next(mine, None)


@dataclass
class Draft:
    kind: str  # X-Tortuga-Kind.
    subject: str
    text: str
    html: str = ""
    reply_to: str = ""
    headers: dict[str, str] = field(default_factory=dict)
    pictures: dict[str, bytes] = field(default_factory=dict)  # Inline PNGs by Content-ID.
    decision: int | None = None  # The question that it asks, and its numbered choices.
    choices: list[str] = field(default_factory=list)
