"""Who should sit where, and how long a game will take. Pure."""

import random
from collections import deque
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from games.common.clocks import DAY, Hours, day_length, runs_out

# The model behind the estimate. `bench/pace.py` prints it beside games that were played out.
TURNS = 57
ANSWER_TIME = timedelta(hours=3)  # Of waking time, on average.
EXTRA_QUESTIONS = 0.15  # Per turn. A vote or a forced card waits for someone across the table.
SHARE_WITH_ORDERS = 0.45
SHARE_CHOSEN_EARLY = 0.72  # Four asks in five are answered, and some of those choices lapse.
SAMPLE_GAMES = 8

SEATS_AHEAD = 5  # So many people may be asked for a turn that has not come.
SHARE_WAITED_FOR = 0.45  # Of turns, at a table that is asked early.


class Estimate(NamedTuple):
    days: int
    days_with_orders: int


def place_in_the_day(hours: Hours, today: datetime) -> timedelta:
    """How long after midnight UTC the middle of someone's day falls."""
    wakes = datetime.combine(today.date(), hours.wakes_at, hours.zone).astimezone(UTC)
    noon = wakes + day_length(hours.wakes_at, hours.sleeps_at) / 2
    return (noon - datetime.min.replace(tzinfo=UTC)) % DAY


def estimate(
    people: Sequence[Hours],
    bots: int,
    turn_time: timedelta,
    now: datetime,
    asks_early: bool = False,
) -> Estimate:
    """For people in the order of their seats."""
    seats = (*people, *[None] * bots)
    now = now.replace(minute=0, second=0, microsecond=0)  # So that the figure can be kept.
    days = _days(seats, turn_time, now, asks_early=False)
    usual = _days(seats, turn_time, now, asks_early=True) if asks_early else days
    return Estimate(max(1, round(usual)), max(1, round(min(usual, days * SHARE_WITH_ORDERS))))


@lru_cache(maxsize=128)
def _days(
    seats: tuple[Hours | None, ...], turn_time: timedelta, now: datetime, *, asks_early: bool
) -> float:
    rng = random.Random(0)  # The same table always gets the same figure.

    # The waits must vary: fixed ones fall into step with the nights, and mislead.
    def answered(asked_at: datetime, hours: Hours) -> datetime:
        return runs_out(asked_at, min(ANSWER_TIME * rng.expovariate(1), turn_time), [], hours)

    end, people = now, sum(hours is not None for hours in seats)
    # When the latest people's turns began. Nobody is asked before their last turn is over.
    began = deque([now], maxlen=max(1, min(SEATS_AHEAD, people - 1)))
    for turn in range(SAMPLE_GAMES * TURNS):
        other = None
        if rng.random() < EXTRA_QUESTIONS:
            other = seats[(turn + rng.randrange(1, max(len(seats), 2))) % len(seats)]
        if hours := seats[turn % len(seats)]:
            is_early = asks_early and people > 1 and rng.random() < SHARE_CHOSEN_EARLY
            asked_at = began[0] if is_early else end
            began.append(end)
            end = max(end, answered(asked_at, hours))
        if other:
            end = answered(end, other)
    return (end - now) / DAY / SAMPLE_GAMES
