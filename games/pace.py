"""Who should sit where, and how long a game will take. Pure."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from games.clocks import DAY, Hours, day_length, runs_out

# The model behind the estimate. `bench/pace.py` prints it beside games that were played out.
TURNS = 57
ANSWER_TIME = timedelta(hours=3)  # Of waking time.
EXTRA_QUESTION_EVERY = 4  # Turns. A vote or a forced card waits for someone across the table.
SHARE_WITH_ORDERS = 0.45


class Estimate(NamedTuple):
    days: int
    days_with_orders: int


def place_in_the_day(hours: Hours, today: datetime) -> timedelta:
    """How long after midnight UTC the middle of someone's day falls."""
    wakes = datetime.combine(today.date(), hours.wakes_at, hours.zone).astimezone(UTC)
    noon = wakes + day_length(hours.wakes_at, hours.sleeps_at) / 2
    return (noon - datetime.min.replace(tzinfo=UTC)) % DAY


def estimate(people: Sequence[Hours], bots: int, turn_time: timedelta, now: datetime) -> Estimate:
    """For people in the order of their seats."""
    seats: list[Hours | None] = [*people, *[None] * bots]
    end, wait = now, min(ANSWER_TIME, turn_time)
    for turn in range(TURNS):
        asked = [turn]
        if turn % EXTRA_QUESTION_EVERY == 0:
            asked.append(turn + 1 + turn // EXTRA_QUESTION_EVERY % max(len(seats) - 1, 1))
        for hours in filter(None, (seats[each % len(seats)] for each in asked)):
            end = runs_out(end, wait, [], hours)
    days = (end - now) / DAY
    return Estimate(max(1, round(days)), max(1, round(days * SHARE_WITH_ORDERS)))
