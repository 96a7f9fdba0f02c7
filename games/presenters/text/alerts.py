"""Which public events a player hears of at once."""

from typing import TypeGuard

from engine import events as e
from engine.board import Seat
from engine.cards import VoteKind


def concerns(event: e.Event, reader: Seat) -> bool:
    """A mutiny does not name its captain, so `is_mutiny` is asked apart."""
    match event:
        case e.Marooned():
            return event.seat == reader != event.by
        case e.PlacesSwapped() | e.LoyaltiesShuffled() | e.Inspected() | e.MapGiven():
            return event.target == reader != event.seat
        case e.VoteCounted():
            return event.seat == reader
    return isinstance(event, e.ArmadaSighted)


def is_mutiny(event: e.Event) -> TypeGuard[e.VoteCalled]:
    return isinstance(event, e.VoteCalled) and event.kind is VoteKind.MUTINY
