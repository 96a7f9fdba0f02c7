"""Chests: stowing, stealing and shifting them."""

from collections.abc import Sequence

from engine import events
from engine.board import OTHER_SHIP, Place, Seat
from engine.cards import RIVAL_OF, RIVALS
from engine.frames import Opening, Plunder
from engine.moves import DecisionKind, Move, Verb
from engine.rules import setup
from engine.state import State

STOWS = tuple(Move(Verb.STOW, nations=(nation,)) for nation in RIVALS)
STEALS = tuple(Move(Verb.STEAL, nations=(source, hold)) for source in RIVALS for hold in RIVALS)
SHIFTS = tuple(Move(Verb.SHIFT, nations=(nation,)) for nation in RIVALS)


def can_plunder(table: State, ship: Place) -> bool:
    return table.galleon > 0 or table.chests[OTHER_SHIP[ship]].total > 0


def plunder(table: State, captain: Seat, ship: Place) -> None:
    """A won attack takes from the galleon, or from the other ship once the galleon is empty."""
    table.open(Plunder(captain, ship))
    table.ask(captain, DecisionKind.STOW if table.galleon else DecisionKind.STEAL)


def stow(table: State, seat: Seat, move: Move) -> None:
    if isinstance(table.frames[-1], Opening):
        setup.stow_first_chest(table, seat, move)
        return
    ship, nation = table.close(Plunder).ship, move.nations[0]
    table.galleon -= 1
    table.add_chests(ship, nation, 1)
    table.tell(events.Plundered(seat, ship, nation))


def steal_moves(table: State, seat: Seat) -> Sequence[Move]:
    prey = table.chests[OTHER_SHIP[table.places[seat]]]
    return [move for move in STEALS if prey.of(move.nations[0])]


def steal(table: State, seat: Seat, move: Move) -> None:
    ship = table.close(Plunder).ship
    taken_from, nation = move.nations
    table.add_chests(OTHER_SHIP[ship], taken_from, -1)
    table.add_chests(ship, nation, 1)
    table.tell(events.Stole(seat, ship, nation, OTHER_SHIP[ship], taken_from))


def shift_moves(table: State, seat: Seat) -> Sequence[Move]:
    ship = table.places[seat]
    if not ship.is_ship or table.lines[ship][-1] != seat:
        return ()
    return [move for move in SHIFTS if table.chests[ship].of(RIVAL_OF[move.nations[0]])]


def shift(table: State, seat: Seat, move: Move) -> None:
    ship, nation = table.places[seat], move.nations[0]
    table.add_chests(ship, RIVAL_OF[nation], -1)
    table.add_chests(ship, nation, 1)
    table.tell(events.Shifted(seat, ship, nation))
