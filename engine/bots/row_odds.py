"""What lies in each slot of the row, by one's own looks, allies' word and others' deeds."""

from collections import Counter
from typing import TypeAlias

from engine.board import Slot
from engine.bots.claims import fits
from engine.bots.hearsay import Hearsay
from engine.bots.loyalties import SIDES, Deal
from engine.bots.worlds import unseen_event_cards
from engine.cards import EventCard
from engine.rules.row import ARMADA
from engine.views import View

Odds: TypeAlias = dict[EventCard, float]

PASSED = 0.15  # how often a player leaves an Armada lying that would win
SKIPPED = 0.8  # what an ally's silence on a card is worth, beside their word


class RowOdds:
    def __init__(self, view: View, hearsay: Hearsay) -> None:
        self.view, self.hearsay = view, hearsay
        self.seen = {slot.slot: slot.card for slot in view.row if slot.card}
        self.hidden = [slot for slot in view.filled_slots if slot not in self.seen]
        self.is_armada_hidden = view.armada_in_row and ARMADA not in self.seen.values()
        common, starred = unseen_event_cards(view)
        face_down = len(self.hidden) + view.deck_size - (ARMADA not in self.seen.values())
        self.pool: Odds = {card: n / face_down for card, n in Counter(common).items()}
        if stars := face_down - len(common):
            self.pool |= dict.fromkeys(starred, stars / len(starred) / face_down)

    def given(self, deal: Deal) -> dict[Slot, Odds]:
        """If these are the loyalties. Then an ally's word is taken, and a rival's is not."""
        told = {slot: self._told(slot, deal) for slot in self.hidden}
        armada = {slot: self._armada(slot, told[slot], deal) for slot in self.hidden}
        total = sum(armada.values())
        row = {slot: {card: 1.0} for slot, card in self.seen.items()}
        for slot in self.hidden:
            here = armada[slot] / total if self.is_armada_hidden else 0.0
            others = self._others(*told[slot])
            row[slot] = {card: (1 - here) * p for card, p in others.items() if here < 1}
            if here:
                row[slot][ARMADA] = here
        return row

    def _told(self, slot: Slot, deal: Deal) -> tuple[float, str]:
        """The credit and the word of the most credible ally who has spoken of it."""
        assert self.view.seat
        ours = deal[self.view.seat - 1]
        words = self.hearsay.cards[slot].items()
        told = [(self.hearsay.credit(s), what) for s, what in words if deal[s - 1] is ours]
        # Who saw the Armada would have spoken of that.
        skipped = [s for s in self.hearsay.skipped[slot] if deal[s - 1] is ours]
        return max(told or [(SKIPPED * self.hearsay.credit(s), "") for s in skipped] or [(0, "")])

    def _armada(self, slot: Slot, told: tuple[float, str], deal: Deal) -> float:
        """How well the Armada fits here, where a slot of which nothing is known has 1."""
        credit, what = told
        fit = 1 - credit
        if credit and fits(what, ARMADA):
            fit = 1 + credit * (2 if what == "dangerous" else len(self.hidden) / (1 - credit))
        passed = self.hearsay.passed[slot]
        return fit * (PASSED if any(SIDES[deal[s - 1]] == lead for s, lead in passed) else 1)

    def _others(self, credit: float, what: str) -> Odds:
        named = sum(p for card, p in self.pool.items() if fits(what, card)) if credit else 0
        if not named:
            return self.pool
        return {
            card: p * (1 - credit + credit * fits(what, card) / named)
            for card, p in self.pool.items()
        }
