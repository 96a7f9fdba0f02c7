"""What is under way while a question is open.

Frames stack up as one thing interrupts another: a forced reveal turns up a Pistol, whose target
holds the Fountain. They are wholly public; sealed answers are kept apart from them.
"""

from dataclasses import dataclass
from enum import StrEnum

from engine.board import Place, Seat, Slot
from engine.cards import EventCard, VoteKind


class Cause(StrEnum):
    """Why a pawn is marooned."""

    CAPTAIN = "captain"
    MUTINY = "mutiny"
    PISTOL = "pistol"
    BLACK_SPOT = "black-spot"
    ALBATROSS = "albatross"
    BLACK_POWDER = "black-powder"


@dataclass(frozen=True, slots=True)
class Frame:
    pass


@dataclass(frozen=True, slots=True)
class Opening(Frame):
    """Both captains stow their first chest, unseen by each other."""

    captains: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Vote(Frame):
    """`seat` called a vote. The `excused` sit it out under a binding Pirate Code."""

    kind: VoteKind
    seat: Seat
    place: Place
    voters: tuple[Seat, ...]
    excused: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Plunder(Frame):
    """The captain of `ship` won an attack, and must stow or steal a chest."""

    seat: Seat
    ship: Place


@dataclass(frozen=True, slots=True)
class Force(Frame):
    """`seat` makes `target` reveal one of two slots."""

    seat: Seat
    target: Seat
    slots: tuple[Slot, ...]


@dataclass(frozen=True, slots=True)
class Resolving(Frame):
    """`seat` turned up `card`. Its slot stays empty until the card is resolved."""

    seat: Seat
    slot: Slot
    card: EventCard


@dataclass(frozen=True, slots=True)
class Threat(Frame):
    """`seat` holds the Fountain, and would be marooned through the deed of `by`."""

    seat: Seat
    cause: Cause
    by: Seat


@dataclass(frozen=True, slots=True)
class Inspection(Frame):
    """`seat` is in the Crow's Nest, and must deal `target` a hand."""

    seat: Seat
    target: Seat
