"""The Armada, sudden death and the end."""

from engine import events
from engine.board import Seat, score
from engine.cards import Winner
from engine.state import State


def spanish_armada(table: State, seat: Seat) -> None:
    """The game ends, but for a first tie with no Dutch player: that goes to sudden death."""
    end_if_nations_differ(table)
    if table.winner is not None:
        return
    if len(table.seats) % 2:
        end(table, Winner.DUTCH)
    elif table.sudden_death:
        end(table, Winner.DRAW)
    else:
        table.sudden_death = True
        table.tell(events.SuddenDeathBegan(score(table.chests).british))


def end_if_nations_differ(table: State) -> None:
    british, french = score(table.chests)
    if british != french:
        end(table, Winner.BRITISH if british > french else Winner.FRENCH)


def end(table: State, winner: Winner) -> None:
    british, french = score(table.chests)
    loyalties = tuple(table.loyalties[seat] for seat in table.seats)
    table.winner = winner
    table.tell(events.GameEnded(winner, british, french, loyalties))
