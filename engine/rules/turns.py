"""Whose action is next."""

from functools import cache

from engine import events
from engine.board import Seat
from engine.moves import DecisionKind
from engine.rules import scoring
from engine.state import State, without

_turn_began = cache(events.TurnBegan)  # immutable, so all games share them


def finish_action(table: State) -> None:
    if table.sudden_death and table.winner is None:
        scoring.end_if_nations_differ(table)
    if table.winner is not None:
        return
    if table.actions_left > 1:
        table.actions_left -= 1
        table.ask(table.turn, DecisionKind.ACTION)
        return
    seat = table.turn % len(table.seats) + 1
    while seat in table.sick:
        skip_turn(table, seat)
        seat = seat % len(table.seats) + 1
    begin_turn(table, seat)


def begin_turn(table: State, seat: Seat) -> None:
    table.turn, table.actions_left = seat, table.actions_per_turn
    table.tell(_turn_began(seat))
    table.ask(seat, DecisionKind.ACTION)


def skip_turn(table: State, seat: Seat) -> None:
    table.sick = without(table.sick, seat)
    table.tell(events.TurnSkipped(seat))
    if table.scurvy and table.scurvy.seat == seat:
        table.tell(events.ScurvyEnded(table.scurvy.place))
        table.scurvy = None
