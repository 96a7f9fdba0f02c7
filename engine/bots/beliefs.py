"""What a bot believes and why, for a hint to put into words."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.board import Seat, Slot
from engine.bots.hearsay import Hearsay
from engine.bots.loyalties import SIDES, Clue, Deal, Evidence, chance_of
from engine.bots.worlds import unseen_event_cards
from engine.cards import EventCard, Nation
from engine.events import Event, LoyaltiesShuffled
from engine.rules.row import ARMADA
from engine.views import View

PROBABLE = 0.7
CERTAIN = 1 - 1e-9
TELLING = 0.25  # the least weight of deeds that is given as a reason
BELIEVED = 0.55


class Hunch(NamedTuple):
    """`seat` is probably of `nation`. `chests` is how many they have put in its holds."""

    seat: Seat
    nation: Nation
    chance: float
    clue: Clue
    chests: int


class Tip(NamedTuple):
    """`speaker`, a likely ally who has looked, called the card in `slot` that."""

    slot: Slot
    what: str
    speaker: Seat


class Beliefs(NamedTuple):
    hunches: list[Hunch]  # the surest first
    tips: list[Tip]
    liars: list[Seat]  # who has been caught


def believe(view: View, history: Sequence[Event]) -> Beliefs:
    if not view.seat:
        raise ValueError("a spectator has no side to judge from")
    past = Evidence.of(len(view.players), history)
    deals = past.weigh(view.seat, view.loyalty)
    others = [player.seat for player in view.players if player.seat != view.seat]
    shuffles = [{e.seat, e.target} for e in history if isinstance(e, LoyaltiesShuffled)]
    hunches = []
    for seat in others if len(others) > 1 else ():
        chance, nation = max((chance_of(deals, seat, nation), nation) for nation in Nation)
        if chance >= PROBABLE:
            was_dealt = {seat, view.seat} in shuffles and chance > CERTAIN
            clue = Clue.CABIN_FEVER if was_dealt else _clue(past, seat, nation)
            hunches.append(Hunch(seat, nation, chance, clue, past.chests[seat].count(nation)))
    hunches.sort(key=lambda hunch: -hunch.chance)
    liars = [seat for seat in others if past.hearsay.lies[seat]]
    return Beliefs(hunches, tips(view, past.hearsay, deals), liars)


def _clue(past: Evidence, seat: Seat, nation: Nation) -> Clue:
    if nation is Nation.DUTCH:
        return Clue.EVENS if len(set(past.chests[seat])) > 1 else Clue.LEFT_OVER
    weights = {clue: weight * SIDES[nation] for clue, weight in past.clues[seat].items()}
    weights[Clue.LEFT_OVER] = TELLING
    return max(weights, key=weights.__getitem__)


def trust(view: View, hearsay: Hearsay, deals: dict[Deal, float], seat: Seat) -> float:
    """How likely an ally they are, less what their lies have cost them."""
    return chance_of(deals, seat, view.loyalty) * hearsay.credit(seat) if view.loyalty else 0.0


def tips(view: View, hearsay: Hearsay, deals: dict[Deal, float]) -> list[Tip]:
    found = []
    for slot in view.row:
        told = [] if slot.card or not slot.filled else hearsay.cards[slot.slot].items()
        words = [(trust(view, hearsay, deals, seat), what, seat) for seat, what in told]
        if words and max(words)[0] >= BELIEVED:
            found.append(Tip(slot.slot, *max(words)[1:]))
    return found


def as_told(view: View, told: Sequence[Tip]) -> View:
    """The view of someone who takes these tips for a look of their own, where they can be true."""
    assert view.seat
    for tip in told:
        possible = unseen_event_cards(view)[0]
        if view.armada_in_row and all(slot.card is not ARMADA for slot in view.row):
            unseen = sum(slot.filled and not slot.card for slot in view.row)
            possible = [ARMADA, *possible] if unseen > 1 else [ARMADA]
        if tip.what in possible:
            row, slot = list(view.row), view.row[tip.slot - 1]
            lookers = (*slot.lookers, view.seat)
            row[tip.slot - 1] = replace(slot, card=EventCard(tip.what), lookers=lookers)
            view = replace(view, row=tuple(row))
    return view
