"""When a seat's turn should come. It reads only what the table can see, and so never an order."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from itertools import pairwise, takewhile

from engine.events import TurnBegan
from games.common.clocks import Hours, runs_out
from games.common.pace import ANSWER_TIME
from games.models import Game, Tenure
from games.selectors import knowledge
from games.selectors.log import steps

_RECENT_MOVES = 60
_HOUR = timedelta(hours=1)


def next_turn(game: Game, tenures: Sequence[Tenure], seat: int, now: datetime) -> datetime | None:
    """To the hour. None if the turn is theirs already, a bot has it, or the game stands still."""
    view = knowledge.sight(game, None).view
    people = {each.number: each for each in tenures if each.player and not each.is_played_by_bot}
    hours = {number: each.player.hours for number, each in people.items() if each.player}
    turns = _turns(game)
    if game.status != Game.Status.PLAYING or seat not in people or not turns or view.turn == seat:
        return None
    pace = _pace(turns, hours, game.turn_time)
    sick = {player.seat for player in view.players if player.sick} - {view.turn}
    at, turn = turns[-1][1], view.turn
    while turn != seat or seat in sick:
        if turn in sick:
            sick.remove(turn)
        elif turn in people:
            at = runs_out(max(at, people[turn].away_until or at), pace, [], hours[turn])
        at, turn = max(at, now + timedelta(minutes=1)), turn % len(view.players) + 1
    local = at.astimezone(hours[seat].zone)
    hour = local.replace(minute=0, second=0, microsecond=0)
    return hours[seat].next_awake(hour if hour == local else hour + _HOUR)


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
    turns: Sequence[tuple[int, datetime]], hours: Mapping[int, Hours], limit: timedelta | None
) -> timedelta:
    """The waking time of a person's turn. The usual figure counts as one, to steady the start."""
    taken = [min(ANSWER_TIME, limit or ANSWER_TIME)]
    for (seat, began), (_next, ended) in pairwise(turns):
        if seat in hours:
            taken.append(_awake(hours[seat], began, ended))
    return sum(taken, timedelta()) / len(taken)


def _awake(hours: Hours, began: datetime, ended: datetime) -> timedelta:
    days = takewhile(lambda day: day[0] < ended, hours.days(began))
    spans = (min(ended, sleeps) - max(began, wakes) for wakes, sleeps in days)
    return sum((max(span, timedelta()) for span in spans), timedelta())
