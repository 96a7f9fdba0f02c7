"""The row of event cards: looking, revealing, forcing and refilling."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, compress

from engine import events
from engine.board import SLOTS, Seat, Slot
from engine.cards import MAPS, STARRED, EventCard
from engine.frames import Force, Resolving
from engine.moves import DecisionKind, Move, Verb
from engine.rules import common_cards, scoring, starred_cards
from engine.state import NO_LOOKERS, State

# A revealed card either takes effect at once or asks its revealer a question.
EFFECTS: dict[EventCard, Callable[[State, Seat], None]] = {
    EventCard.BLACK_SPOT: common_cards.black_spot,
    EventCard.ALBATROSS: common_cards.albatross,
    EventCard.SPANISH_ARMADA: scoring.spanish_armada,
    EventCard.EIGHT_BELLS: starred_cards.eight_bells,
    EventCard.FACADE: starred_cards.facade,
    EventCard.PIRATE_CODE: starred_cards.pirate_code,
    EventCard.SCURVY: starred_cards.scurvy,
    EventCard.STORMY_SEAS: starred_cards.stormy_seas,
}
QUESTIONS = {
    EventCard.LETTER_OF_MARQUE: DecisionKind.LETTER,
    EventCard.PISTOL: DecisionKind.SHOOT,
    **dict.fromkeys(MAPS, DecisionKind.GIVE),
    EventCard.BLACK_POWDER: DecisionKind.WRECK,
    EventCard.CABIN_FEVER: DecisionKind.SWAP,
    EventCard.CROWS_NEST: DecisionKind.INSPECT,
}
ARMADA = EventCard.SPANISH_ARMADA
DISCARDED = (EventCard.PISTOL, EventCard.BLACK_SPOT, ARMADA)

# Nearly every turn makes these. They are immutable and few, so all games share them.
_forced, _revealed, _refilled = cache(events.Forced), cache(events.Revealed), cache(events.Refilled)
_force, _resolving = cache(Force), cache(Resolving)


def filled_slots(table: State) -> tuple[Slot, ...]:
    return SLOTS if all(table.row) else tuple(compress(SLOTS, table.row))


def look_moves(table: State, seat: Seat) -> Sequence[Move]:
    return _looks(filled_slots(table))


@cache
def _looks(slots: tuple[Slot, ...]) -> tuple[Move, ...]:
    return tuple(Move(Verb.LOOK, slots=pair) for pair in combinations(slots, 2))


def look(table: State, seat: Seat, move: Move) -> None:
    lookers, cards = list(table.lookers), []
    for slot in move.slots:
        card = table.row[slot - 1]
        assert card
        cards.append(card)
        lookers[slot - 1] = tuple(sorted({*lookers[slot - 1], seat}))
    table.lookers = tuple(lookers)
    table.tell(events.Looked(seat, move.slots))
    table.tell(events.Saw(seat, move.slots, tuple(cards)))


def force_moves(table: State, seat: Seat) -> Sequence[Move]:
    return _forces(filled_slots(table), len(table.seats), seat)


@cache
def _forces(slots: tuple[Slot, ...], players: int, seat: Seat) -> tuple[Move, ...]:
    others = [target for target in range(1, players + 1) if target != seat]
    pairs = list(combinations(slots, 2))
    return tuple(Move(Verb.FORCE, target, pair) for target in others for pair in pairs)


def force(table: State, seat: Seat, move: Move) -> None:
    assert move.target
    table.open(_force(seat, move.target, move.slots))
    table.tell(_forced(seat, move.target, move.slots))
    table.ask(move.target, DecisionKind.FORCED)


def reveal_moves(table: State, seat: Seat) -> Sequence[Move]:
    return _reveals(filled_slots(table))


def forced_moves(table: State, seat: Seat) -> Sequence[Move]:
    return _reveals(table.top(Force).slots)


@cache
def _reveals(slots: tuple[Slot, ...]) -> tuple[Move, ...]:
    return tuple(Move(Verb.REVEAL, slots=(slot,)) for slot in slots)


def reveal(table: State, seat: Seat, move: Move) -> None:
    slot = move.slots[0]
    card = table.row[slot - 1]
    assert card
    table.set_slot(slot, None)
    if table.lookers[slot - 1]:
        table.lookers = (*table.lookers[: slot - 1], (), *table.lookers[slot:])
    table.open(_resolving(seat, slot, card))
    table.tell(_revealed(seat, slot, card))
    if card in QUESTIONS:
        table.ask(seat, QUESTIONS[card])
    else:
        EFFECTS[card](table, seat)


def clear_away(table: State) -> None:
    """The revealed card is resolved. Those not put away here are in front of a player."""
    resolved = table.top(Resolving)
    table.frames = ()  # and the force, if there was one
    if resolved.card is ARMADA and table.winner is None:
        lay_sudden_death_row(table)
        return
    if resolved.card in DISCARDED:
        table.discards += (resolved.card,)
    elif resolved.card in STARRED:
        table.gone += (resolved.card,)
    if table.event_deck and table.winner is None:
        refill(table, resolved.slot)


def refill(table: State, slot: Slot) -> None:
    card, table.event_deck = table.event_deck[0], table.event_deck[1:]
    table.set_slot(slot, card)
    table.tell(_refilled(slot))
    if card is ARMADA:
        sight_armada(table)


def sight_armada(table: State) -> None:
    cards = list(table.shuffle(card for card in table.row if card))
    table.row = tuple(card and cards.pop() for card in table.row)
    table.lookers = NO_LOOKERS
    table.tell(events.ArmadaSighted())


def lay_sudden_death_row(table: State) -> None:
    left = [card for card in table.row + table.event_deck + table.discards if card]
    cards = (*table.shuffle(left), ARMADA)
    table.row, table.event_deck = cards[:5], cards[5:]
    table.discards, table.lookers = (), NO_LOOKERS
