"""Rules of thumb for a turn's action.

They play at an imagined table, where loyalties are known. Of the row they use only the cards that
the seat has looked at.
"""

from functools import cache

from engine.board import NEIGHBOURS, OTHER_SHIP, SHIPS, Place, Seat, Slot
from engine.bots.sides import Sides
from engine.cards import EventCard
from engine.moves import Move, Verb
from engine.rules import movement, row, treasure, votes
from engine.rules.row import ARMADA
from engine.state import State

SAFE_LEAD = 3  # chests: from here on, ending the game matters more than another chest
NEAR = 6  # cards in the deck: from here on, who is not ahead turns up no more

# What it is worth to reveal a card oneself. An unseen one is worth 0.
CARD_WORTH = {
    EventCard.PISTOL: 3,
    EventCard.LETTER_OF_MARQUE: 2,
    EventCard.FOUNTAIN_OF_YOUTH: 1,
    EventCard.ATLANTIS: 1,
    EventCard.EL_DORADO: 1,
    EventCard.CROWS_NEST: 1,
    EventCard.ALBATROSS: -1,
    EventCard.SCURVY: -2,
    EventCard.BLACK_SPOT: -3,
}

_move = cache(Move)


def act(table: State, seat: Seat) -> Move:
    us = Sides(table, seat)
    place = table.places[seat]
    if us.winning and ARMADA in table.row:
        slot = table.row.index(ARMADA) + 1
        if seat in table.lookers[slot - 1] or len(row.filled_slots(table)) == 1:
            return _move(Verb.REVEAL, None, (slot,))
    if place.is_ship:
        move = _aboard(table, us, place)
    elif place.is_boat:
        move = _in_a_boat(table, us, place)
    else:
        move = _ashore(table, us)
    return move or _at_the_row(table, us)


def _aboard(table: State, us: Sides, ship: Place) -> Move | None:
    crew = table.lines[ship]
    ours, theirs = us.chests(table, ship)
    if crew[-1] == us.seat and theirs and us.worth(2 * us.side) > 0:
        return treasure.SHIFTS[us.side < 0]
    if us.dutch and us.winning:
        return None
    if crew[0] == us.seat:
        if not us.is_friend(crew[-1]) and ours + theirs:
            return _move(Verb.MAROON, crew[-1])
        if us.ahead >= SAFE_LEAD:
            return None
        prize = table.galleon or us.chests(table, OTHER_SHIP[ship])[1]
        if prize and us.balance(crew) > 0:
            return votes.ATTACK[0]
        for member in crew:
            if not us.is_friend(member):
                return _move(Verb.MAROON, member)
    elif crew[1] == us.seat and not us.is_friend(crew[0]) and us.balance(crew[1:]) > 0:
        return votes.MUTINY[0]
    # A hand who is not needed here sets out to be of use elsewhere.
    boat = NEIGHBOURS[ship][0]
    spare = crew[0] != us.seat and not theirs and us.balance(crew) == len(crew)
    if spare and not us.winning and table.has_room(boat):
        return movement.GO_TO[boat]
    return None


def _in_a_boat(table: State, us: Sides, boat: Place) -> Move | None:
    ship = NEIGHBOURS[boat][0]
    if appeal(table, us, ship) > 0:
        return movement.GO_TO[ship]
    return None if us.winning else movement.GO_TO[Place.TORTUGA]


def _ashore(table: State, us: Sides) -> Move | None:
    line = table.lines[Place.TORTUGA]
    ours, theirs = us.chests(table, Place.TORTUGA)
    if us.dutch and us.winning:
        return None
    if line[0] == us.seat and theirs and us.balance(line) + theirs - ours > 0:
        return votes.BRAWL[0]
    if us.ahead >= SAFE_LEAD:
        return None
    ships = sorted(SHIPS, key=lambda ship: -appeal(table, us, ship))
    for ship in ships:
        if appeal(table, us, ship) <= 0:
            break
        if "letter-of-marque" in table.holds[us.seat]:
            return _move(Verb.LETTER, us.seat, (), ship)
        if table.has_room(boat := NEIGHBOURS[ship][0]):
            return movement.GO_TO[boat]
    return None


def _is_cursed(table: State, seat: Seat, ship: Place) -> bool:
    """Whether `seat` would bring a second albatross aboard."""
    birds = table.holds[seat].count(EventCard.ALBATROSS)
    return birds > 0 and birds + sum("albatross" in table.holds[s] for s in table.lines[ship]) > 1


def appeal(table: State, us: Sides, ship: Place) -> int:
    """How much there is to gain by boarding."""
    crew = table.lines[ship]
    if not table.has_room(ship) or _is_cursed(table, us.seat, ship):
        return 0
    ours, theirs = us.chests(table, ship)
    if not crew:
        return 3 + 2 * theirs + ours
    if us.is_friend(crew[-1]):
        return 0 if us.is_friend(crew[0]) else theirs
    return 1 + 2 * theirs + ours + us.is_friend(crew[0])


def _at_the_row(table: State, us: Sides) -> Move:
    """Bring the end nearer, unless it would be lost."""
    slots = sorted(row.filled_slots(table), key=lambda slot: us.seat in table.lookers[slot - 1])
    if not us.winning and len(table.event_deck) <= NEAR:
        if len(slots) > 1:
            return _move(Verb.LOOK, None, tuple(sorted(slots[:2])))
        moves = movement.move_moves(table, us.seat)
        if moves:
            return moves[0]
    return _move(Verb.REVEAL, None, (max(slots, key=lambda slot: slot_worth(table, us, slot)),))


def slot_worth(table: State, us: Sides, slot: Slot) -> int:
    seen = table.row[slot - 1] if us.seat in table.lookers[slot - 1] else None
    return card_worth(seen, us.winning)


def card_worth(card: EventCard | None, winning: bool) -> int:
    if card is ARMADA:
        return 9 if winning else -9
    return CARD_WORTH.get(card, 0) if card else 0
