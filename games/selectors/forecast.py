"""When a seat's turn should come. It reads only what the table can see, and so never an order."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from itertools import pairwise

from engine import View
from engine.events import TurnBegan
from engine.frames import Opening
from games.common.clocks import Hours, runs_out, waking_time
from games.common.pace import ANSWER_TIME, SHARE_WAITED_FOR
from games.models import Game, Tenure
from games.selectors.log import steps
from games.selectors.table import Table

_RECENT_MOVES = 60
_HOUR = timedelta(hours=1)
_AT_ONCE = timedelta(minutes=1)
_USUAL_TURNS = 6  # The usual share counts as so many turns, to steady the start.


def next_turn(table: Table, now: datetime) -> datetime | None:
    """The reader's, to the hour. None if it has come, a bot has it, or the game stands still."""
    game, person = table.game, table.tenure
    if game.status != Game.Status.PLAYING or not person.player or person.is_played_by_bot:
        return None
    view = table.public_view
    if view.turn == table.seat or (view.frame(Opening) and not game.asks_early):
        return None
    hours = person.player.hours
    local = turns_to_come(game, view, table.tenures, now)[person.number].astimezone(hours.zone)
    hour = local.replace(minute=0, second=0, microsecond=0)
    hour = hour if hour == local else hour + _HOUR
    # Whoever can choose early wants to know that it comes in the night.
    return hour if game.asks_early else hours.next_awake(hour)


def turns_to_come(
    game: Game, view: View, tenures: Sequence[Tenure], now: datetime
) -> dict[int, datetime]:
    """When each of the other seats' next turns should begin, in the order of play."""
    people = _people(tenures)
    hours = {number: each.player.hours for number, each in people.items() if each.player}
    turns = _turns(game)
    pace, share = _pace(game, turns, hours)
    sick = {player.seat for player in view.players if player.sick} - {view.turn}
    at, turn, waited_for = turns[-1][1] if turns else now, view.turn, 1.0
    found: dict[int, datetime] = {}
    while len(found) < len(view.players) - 1:
        if turn in sick:
            sick.remove(turn)
        else:
            if turn != view.turn:
                found.setdefault(turn, at)
            if turn in people:
                at = max(at, people[turn].away_until or at)
                at += (runs_out(at, pace, [], hours[turn]) - at) * waited_for
        at, turn, waited_for = max(at, now + _AT_ONCE), turn % len(view.players) + 1, share
    return found


def _people(tenures: Sequence[Tenure]) -> dict[int, Tenure]:
    return {each.number: each for each in tenures if each.player and not each.is_played_by_bot}


def _turns(game: Game) -> list[tuple[int, datetime]]:
    """Whose each recent turn was, and when it began."""
    recent = steps(game, None, game.version - _RECENT_MOVES)
    return [
        (event.seat, step.at)
        for step in recent
        for event in step.events
        if isinstance(event, TurnBegan)
    ]


def _pace(
    game: Game, turns: Sequence[tuple[int, datetime]], hours: Mapping[int, Hours]
) -> tuple[timedelta, float]:
    """The waking time of a turn that is waited for, and the share of people's turns that are.

    The usual time counts as one turn, to steady the start.
    """
    taken, at_once = [min(ANSWER_TIME, game.turn_time or ANSWER_TIME)], 0
    for (seat, began), (_next, ended) in pairwise(turns):
        if seat in hours and game.asks_early and ended - began < _AT_ONCE:
            at_once += 1
        elif seat in hours:
            taken.append(waking_time(hours[seat], began, ended))
    waited = len(taken) - 1
    share = (waited + SHARE_WAITED_FOR * _USUAL_TURNS) / (waited + at_once + _USUAL_TURNS)
    return sum(taken, timedelta()) / len(taken), share if game.asks_early else 1
