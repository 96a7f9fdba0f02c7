"""The places where pawns stand and chests lie."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from engine.cards import Nation

Seat: TypeAlias = int
Slot: TypeAlias = int

MIN_PLAYERS = 2
MAX_PLAYERS = 9
SHIP_BERTHS = 5
CHESTS = 8
SLOTS = (1, 2, 3, 4, 5)


class Place(StrEnum):
    ROGER = "roger"
    DUTCHMAN = "dutchman"
    TORTUGA = "tortuga"
    ROGER_BOAT = "roger-boat"
    DUTCHMAN_BOAT = "dutchman-boat"

    def __init__(self, name: str) -> None:
        self.is_ship = name in ("roger", "dutchman")
        self.is_boat = name.endswith("-boat")


SHIPS = (Place.ROGER, Place.DUTCHMAN)
BOATS = (Place.ROGER_BOAT, Place.DUTCHMAN_BOAT)
OTHER_SHIP = {Place.ROGER: Place.DUTCHMAN, Place.DUTCHMAN: Place.ROGER}
NEIGHBOURS = {
    Place.ROGER: (Place.ROGER_BOAT,),
    Place.DUTCHMAN: (Place.DUTCHMAN_BOAT,),
    Place.TORTUGA: BOATS,
    Place.ROGER_BOAT: (Place.ROGER, Place.TORTUGA),
    Place.DUTCHMAN_BOAT: (Place.DUTCHMAN, Place.TORTUGA),
}
BERTHS = {
    **dict.fromkeys(SHIPS, SHIP_BERTHS),
    **dict.fromkeys(BOATS, 1),
    Place.TORTUGA: MAX_PLAYERS,
}


class Role(StrEnum):
    CAPTAIN = "captain"
    FIRST_MATE = "first-mate"
    CABIN_BOY = "cabin-boy"
    GOVERNOR = "governor"


def roles(seat: Seat, place: Place, line: tuple[Seat, ...]) -> tuple[Role, ...]:
    """The roles that a pawn holds by where it stands in its line."""
    if place.is_ship:
        posts = {Role.CAPTAIN: line[:1], Role.FIRST_MATE: line[1:2], Role.CABIN_BOY: line[-1:]}
        return tuple(role for role, post in posts.items() if seat in post)
    return (Role.GOVERNOR,) if place is Place.TORTUGA and line[0] == seat else ()


class Holds(NamedTuple):
    """The chests in the two holds of a ship or of Tortuga."""

    british: int = 0
    french: int = 0

    @property
    def total(self) -> int:
        return self.british + self.french

    def of(self, nation: Nation) -> int:
        return self.british if nation == "british" else self.french

    def plus(self, nation: Nation, chests: int) -> "Holds":
        if nation == "british":
            return Holds(self.british + chests, self.french)
        return Holds(self.british, self.french + chests)


def score(chests: dict[Place, Holds]) -> Holds:
    """Each nation's chests on both ships and Tortuga."""
    british = french = 0
    for holds in chests.values():
        british += holds.british
        french += holds.french
    return Holds(british, french)


class Scurvy(NamedTuple):
    """Scurvy lasts at `place` until the turn of `seat` has been skipped."""

    place: Place
    seat: Seat
