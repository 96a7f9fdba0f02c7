"""Pawns: boats, marooning, the Fountain, and what meets a pawn where it arrives."""

from collections.abc import Sequence
from functools import cache

from engine import events
from engine.board import NEIGHBOURS, Place, Seat
from engine.cards import EventCard
from engine.frames import Cause, Threat
from engine.moves import DecisionKind, Move, Verb
from engine.state import State

GO_TO = {place: Move(Verb.MOVE, place=place) for place in Place}


def go(table: State, seat: Seat, place: Place) -> None:
    origin = table.places[seat]
    table.send_to_back(seat, place)
    if place is not origin:
        catch_scurvy(table, seat)
        albatrosses_strike(table, place)


def catch_scurvy(table: State, newcomer: Seat) -> None:
    place = table.places[newcomer]
    if table.scurvy and table.scurvy.place is place and newcomer not in table.sick:
        table.sick = tuple(sorted((*table.sick, newcomer)))
        table.tell(events.FellSick(newcomer, place))


def albatrosses_strike(table: State, place: Place) -> None:
    """A ship's crew that holds two or more is marooned, cabin boy first."""
    if not place.is_ship:
        return
    crew = table.lines[place]
    if sum(table.holds[seat].count(EventCard.ALBATROSS) for seat in crew) >= 2:
        table.tell(events.AlbatrossesStruck(place, crew))
        for seat in reversed(crew):
            maroon(table, seat, Cause.ALBATROSS, by=None)


def move_moves(table: State, seat: Seat) -> Sequence[Move]:
    moves = []
    for place in NEIGHBOURS[table.places[seat]]:
        if table.has_room(place):
            moves.append(GO_TO[place])
    return moves


def move_pawn(table: State, seat: Seat, move: Move) -> None:
    assert move.place
    table.tell(events.Moved(seat, table.places[seat], move.place))
    go(table, seat, move.place)


def maroon(table: State, seat: Seat, cause: Cause, by: Seat | None) -> None:
    table.tell(events.Marooned(seat, table.places[seat], cause, by))
    go(table, seat, Place.TORTUGA)


def threaten(table: State, seat: Seat, cause: Cause, by: Seat) -> None:
    """Maroon `seat`, unless they hold the Fountain of Youth: then they are asked."""
    if EventCard.FOUNTAIN_OF_YOUTH in table.holds[seat]:
        table.open(Threat(seat, cause, by))
        table.tell(events.Threatened(seat, cause, by))
        table.ask(seat, DecisionKind.FOUNTAIN)
    else:
        maroon(table, seat, cause, by)


def use_fountain(table: State, seat: Seat, move: Move) -> None:
    threat = table.close(Threat)
    table.spend(seat, EventCard.FOUNTAIN_OF_YOUTH)
    table.tell(events.FountainUsed(seat, threat.cause, threat.by))


def accept_marooning(table: State, seat: Seat, move: Move) -> None:
    threat = table.close(Threat)
    table.tell(events.FountainKept(seat))
    maroon(table, seat, threat.cause, threat.by)


def maroon_moves(table: State, seat: Seat) -> Sequence[Move]:
    place = table.places[seat]
    crew = table.lines[place]
    return aimed_at_others(Verb.MAROON, crew, seat) if place.is_ship and crew[0] == seat else ()


def maroon_crewmate(table: State, seat: Seat, move: Move) -> None:
    assert move.target
    threaten(table, move.target, Cause.CAPTAIN, by=seat)


@cache
def aimed_at_others(verb: Verb, seats: tuple[Seat, ...], seat: Seat | None) -> tuple[Move, ...]:
    return tuple(Move(verb, target) for target in sorted(seats) if target != seat)
