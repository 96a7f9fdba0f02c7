"""When a seat can be asked for a turn or a vote that has not come. Public facts decide that."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from engine import Place, View
from engine.cards import VoteKind
from games.common.clocks import DAY, Hours, runs_out, waking_time
from games.common.pace import SEATS_AHEAD
from games.models import Game, Tenure
from games.orders.notation import Kind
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


def still_to_ask(
    game: Game, tenure: Tenure, kinds: Iterable[str], given: Collection[Kind]
) -> list[Kind]:
    """Their own switch and orders count too. A vote that is open is asked for in its own mail."""
    is_here = tenure.player and tenure.player.wants_early_asks and not tenure.is_played_by_bot
    if not is_here or game.status != Game.Status.PLAYING:
        return []
    view = knowledge.view(game, tenure.number)
    if view.me and view.me.code_votes and view.options.pirate_code_binding:
        return []
    open_now = view.vote.kind if view.vote and tenure.number in view.vote.voters else None
    possible = {Kind(kind) for kind, _caller in callers(view, tenure.number)}
    wanted = (Kind(each) for each in dict.fromkeys(kinds) if each != open_now)
    return [kind for kind in wanted if kind not in given and kind in possible]


def is_between_turns(game: Game, tenure: Tenure, view: View) -> bool:
    is_playing = game.status == Game.Status.PLAYING and not tenure.is_played_by_bot
    return is_playing and not view.decision and view.turn != tenure.number


def may_choose_early(game: Game, tenure: Tenure) -> bool:
    """By public facts, and their own switch."""
    view = knowledge.view(game, tenure.number)
    return is_between_turns(game, tenure, view) and _is_willing(tenure)


def is_near(tenure: Tenure, view: View) -> bool:
    """They are next, or we have asked them, in a game that asks early."""
    game, is_next = tenure.game, view.turn % len(view.players) + 1 == tenure.number
    is_due = game.asks_early and (is_next or tenure.is_asked_ahead)
    return is_due and is_between_turns(game, tenure, view) and _is_willing(tenure)


def _is_willing(tenure: Tenure) -> bool:
    return bool(tenure.player and tenure.player.wants_early_asks)
