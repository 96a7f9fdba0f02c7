"""The event cards of every game: Letter of Marque, Pistol, Black Spot, Albatross and the maps.

The Fountain of Youth is in `movement`, El Dorado's double vote in `votes`, and the Armada in
`scoring`.
"""

from collections.abc import Sequence

from engine import events
from engine.board import OTHER_SHIP, SHIPS, Seat
from engine.cards import EventCard
from engine.frames import Cause, Resolving
from engine.moves import DecisionKind, Move, Verb
from engine.rules import movement, votes
from engine.state import State

ATLANTIS = Move(Verb.ATLANTIS)

# Letter of Marque


def letter_moves(table: State, seat: Seat) -> Sequence[Move]:
    pawns = table.seats if table.options.letter_moves_anyone else (seat,)
    return [
        Move(Verb.LETTER, pawn, place=ship)
        for pawn in pawns
        if not table.places[pawn].is_ship
        for ship in SHIPS
        if table.has_room(ship)
    ]


def kept_letter_moves(table: State, seat: Seat) -> Sequence[Move]:
    return letter_moves(table, seat) if "letter-of-marque" in table.holds[seat] else ()


def keep_letter(table: State, seat: Seat, move: Move) -> None:
    table.hold(seat, EventCard.LETTER_OF_MARQUE)
    table.tell(events.LetterKept(seat))


def use_new_letter(table: State, seat: Seat, move: Move) -> None:
    table.hold(seat, EventCard.LETTER_OF_MARQUE)
    use_kept_letter(table, seat, move)


def use_kept_letter(table: State, seat: Seat, move: Move) -> None:
    assert move.target
    assert move.place
    table.spend(seat, EventCard.LETTER_OF_MARQUE)
    table.tell(events.LetterUsed(seat, move.target, table.places[move.target], move.place))
    movement.go(table, move.target, move.place)


# Pistol, Black Spot, Albatross


def shoot(table: State, seat: Seat, move: Move) -> None:
    assert move.target
    movement.threaten(table, move.target, Cause.PISTOL, by=seat)


def black_spot(table: State, seat: Seat) -> None:
    movement.threaten(table, seat, Cause.BLACK_SPOT, by=seat)


def albatross(table: State, seat: Seat) -> None:
    table.hold(seat, EventCard.ALBATROSS)
    movement.albatrosses_strike(table, table.places[seat])


# Maps


def give_map(table: State, seat: Seat, move: Move) -> None:
    assert move.target
    card = table.top(Resolving).card
    table.hold(move.target, card)
    table.tell(events.MapGiven(seat, move.target, card))
    if card is EventCard.EL_DORADO:
        votes.draw_back(table, move.target, played=())


def can_use_atlantis(table: State, seat: Seat) -> bool:
    if "atlantis" not in table.holds.get(seat, ()):
        return False
    ship = table.places[seat]
    action_awaited = any(asked.kind is DecisionKind.ACTION for asked in table.asked)
    return action_awaited and ship.is_ship and table.has_room(OTHER_SHIP[ship])


def use_atlantis(table: State, seat: Seat) -> None:
    """No action: the awaited one is asked anew, even of a player who has just fallen sick."""
    origin = table.places[seat]
    table.spend(seat, EventCard.ATLANTIS)
    table.tell(events.AtlantisUsed(seat, origin, OTHER_SHIP[origin]))
    movement.go(table, seat, OTHER_SHIP[origin])
    table.asked = ()
    table.ask(table.turn, DecisionKind.ACTION)
