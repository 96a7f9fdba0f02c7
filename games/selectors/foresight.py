"""From when each seat should be asked for a turn or a vote that has not come. Public facts only."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from engine import Place, View
from engine.cards import VoteKind
from games.common.clocks import DAY, Hours, runs_out, waking_time
from games.common.pace import SEATS_AHEAD
from games.models import Game, Tenure
from games.selectors import knowledge
from games.selectors.forecast import turns_to_come

# Waking time in which to read an ask. So a turn in the night is asked for this long before bed.
TURN_LEAD = timedelta(hours=10)
VOTE_LEAD = timedelta(hours=6)
_TOO_LATE_TO_READ = timedelta(hours=3)  # A vote called so soon before bed may wait until morning.


class Foreseen(NamedTuple):
    turn_from: datetime | None  # None while too many others come first.
    votes_from: datetime | None
    votes: list[str]  # The kinds that may be called in their coming night.


def foresee(game: Game, tenures: Sequence[Tenure], now: datetime) -> dict[int, Foreseen]:
    """For each seat that a person plays. Every moment is in their waking hours, from `now` on."""
    view = knowledge.view(game, None)
    turns = turns_to_come(game, view, tenures, now)
    people = {
        each.number: each.player.hours
        for each in tenures
        if each.player and not each.is_played_by_bot
    }
    line = [seat for seat in turns if seat in people][:SEATS_AHEAD]  # Bots take no time.
    found = {}
    for seat, hours in people.items():
        turn_from = None
        if seat in line:
            turn_from = _in_time(hours, now, now if seat == line[0] else turns[seat], TURN_LEAD)
        bed, morning = _night(hours, now)
        votes = [
            str(kind)
            for kind, caller in callers(view, seat)
            if bed < morning and bed - _TOO_LATE_TO_READ < turns.get(caller, morning) < morning
        ]
        votes_from = _in_time(hours, now, bed, VOTE_LEAD) if votes else None
        found[seat] = Foreseen(turn_from, votes_from, votes)
    return found


def next_moment(foreseen: Mapping[int, Foreseen], now: datetime) -> datetime | None:
    moments = (at for each in foreseen.values() for at in (each.turn_from, each.votes_from))
    return min((at for at in moments if at and at > now), default=None)


def _in_time(hours: Hours, now: datetime, needed_at: datetime, lead: timedelta) -> datetime:
    spare = waking_time(hours, now, needed_at) - lead
    return hours.next_awake(runs_out(now, spare, [], hours) if spare > timedelta() else now)


def _night(hours: Hours, now: datetime) -> tuple[datetime, datetime]:
    """The next to begin. It is empty for someone who is always awake."""
    if hours.wakes_at == hours.sleeps_at:
        return now + DAY, now + DAY
    bed = next(sleeps for _wakes, sleeps in hours.days(now) if sleeps > now)
    return bed, hours.next_awake(bed)


def callers(view: View, seat: int) -> Iterator[tuple[VoteKind, int]]:
    """Who else could call a vote in which this seat has a say."""
    place = view.player(seat).place
    line = view.lines.get(place, ())
    before = line[: line.index(seat)] if seat in line else ()
    if place is Place.TORTUGA and before:
        yield VoteKind.BRAWL, line[0]
    elif place.is_ship:
        yield from zip((VoteKind.ATTACK, VoteKind.MUTINY), before, strict=False)
