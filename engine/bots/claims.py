"""Stock claims: the table's talk, as bots make and hear it. docs/bots.md lists the codes."""

from dataclasses import dataclass

from engine.board import Seat
from engine.cards import MAPS, EventCard
from engine.events import Event

# Any card in neither set is a matter of opinion.
SAFE = frozenset({EventCard.LETTER_OF_MARQUE, EventCard.CROWS_NEST, *MAPS})
DANGEROUS = frozenset(
    {EventCard.BLACK_SPOT, EventCard.ALBATROSS, EventCard.SCURVY, EventCard.SPANISH_ARMADA}
)
SAW_NOTHING = "saw nothing"


@dataclass(frozen=True, slots=True)
class Claim(Event):
    """`seat` said `code` to the whole table. The rules never tell one, and none is stored."""

    seat: Seat
    code: str


def fits(what: str, card: EventCard) -> bool:
    """Whether `card` can fairly be called that: by its name, or safe, or dangerous."""
    if what in ("safe", "dangerous"):
        return card not in (DANGEROUS if what == "safe" else SAFE)
    return card == what
