"""What the table has said, and who has been caught lying."""

from collections import Counter

from engine import events
from engine.board import SLOTS, Seat, Slot
from engine.bots.claims import SAW_NOTHING, Claim, fits
from engine.cards import EventCard, Nation
from engine.events import Event

CREDIT = 0.95  # how far an ally's word is taken
AFTER_A_LIE = 0.2  # what each lie leaves of that

_SLOTS = {str(slot): slot for slot in SLOTS}
_CARDS = {*EventCard, "safe", "dangerous"}
_NATIONS = set(Nation)


class Hearsay:
    """Only a speaker's last word on a subject counts, so repeating it adds nothing."""

    def __init__(self, players: int) -> None:
        self.seats = {str(seat): seat for seat in range(1, players + 1)}
        self.lookers: dict[Slot, set[Seat]] = {slot: set() for slot in SLOTS}
        self.seen: dict[Slot, EventCard] = {}
        self.cards: dict[Slot, dict[Seat, str]] = {slot: {} for slot in SLOTS}
        # Who had seen a slot, and chose to speak of another one.
        self.skipped: dict[Slot, set[Seat]] = {slot: set() for slot in SLOTS}
        self.sides: dict[Seat, str] = {}
        self.opinions: dict[tuple[Seat, Seat], str] = {}  # trust, suspect or a nation
        self.calls: dict[Seat, str] = {}  # the part that each has asked for in this turn
        self.lies: Counter[Seat] = Counter()
        # Who had seen a slot and could have turned it up, and the lead's sign at that time.
        self.passed: dict[Slot, set[tuple[Seat, int]]] = {slot: set() for slot in SLOTS}

    def credit(self, seat: Seat) -> float:
        return CREDIT * AFTER_A_LIE ** self.lies[seat]

    def note(self, event: Event, lead: int) -> None:
        match event:
            case events.TurnBegan(seat):
                self.calls = {}
                for slot, lookers in self.lookers.items():
                    if seat in lookers:
                        self.passed[slot].add((seat, (lead > 0) - (lead < 0)))
            case events.Revealed(_, slot, card):
                self.check(slot, card)
                self.forget(slot)
            case Claim(seat, code):
                self.hear(seat, code.split())
            case events.Looked(seat, slots):
                for slot in slots:
                    self.lookers[slot].add(seat)
            case events.Saw(_, slots, cards):
                for slot, card in zip(slots, cards, strict=True):
                    self.check(slot, card)
            case events.ArmadaSighted() | events.SuddenDeathBegan():
                for slot in SLOTS:
                    self.forget(slot)
            case events.LoyaltiesShuffled(seat, target):
                pair = {seat, target}
                self.sides = {s: side for s, side in self.sides.items() if s not in pair}
                self.opinions = {k: v for k, v in self.opinions.items() if not pair & set(k)}

    def hear(self, seat: Seat, words: list[str]) -> None:
        match words:
            case ["slot", number, what] if number in _SLOTS and what in _CARDS:
                self.hear_of_card(seat, _SLOTS[number], what)
            case ["i-am", nation] if nation in _NATIONS:
                self.lies[seat] += self.sides.get(seat, nation) != nation
                self.sides[seat] = nation
            case ["trust" | "suspect" as what, other] | ["seat", other, what] if (
                other in self.seats
            ):
                self.opinions[seat, self.seats[other]] = what
            case ["vote", part]:
                self.calls[seat] = part
            case _ if words == SAW_NOTHING.split():
                self.lies[seat] += any(seat in lookers for lookers in self.lookers.values())

    def hear_of_card(self, seat: Seat, slot: Slot, what: str) -> None:
        """From someone who has not looked, it is a guess: neither news nor a lie."""
        if seat in self.lookers[slot] and self.cards[slot].get(seat) != what:
            self.cards[slot][seat] = what
            self.lies[seat] += slot in self.seen and not fits(what, self.seen[slot])
            for other, lookers in self.lookers.items():
                self.skipped[other] |= lookers & {seat}

    def check(self, slot: Slot, card: EventCard) -> None:
        if slot not in self.seen:
            self.seen[slot] = card
            self.lies.update(s for s, what in self.cards[slot].items() if not fits(what, card))

    def forget(self, slot: Slot) -> None:
        self.lookers[slot], self.cards[slot], self.passed[slot] = set(), {}, set()
        self.skipped[slot] = set()
        self.seen.pop(slot, None)
