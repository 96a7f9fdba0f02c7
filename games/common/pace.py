"""Who should sit where, and how long a game will take. Pure."""

import random
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from games.common.clocks import DAY, Hours, day_length, runs_out

# The model behind the estimate. `bench/pace.py` prints it beside games that were played out.
TURNS = 57
ANSWER_TIME = timedelta(hours=3)  # Of waking time, on average.
EXTRA_QUESTIONS = 0.15  # Per turn. A vote or a forced card waits for someone across the table.
SHARE_WITH_ORDERS = 0.45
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


def estimate(people: Sequence[Hours], bots: int, turn_time: timedelta, now: datetime) -> Estimate:
    """For people in the order of their seats."""
    seats: list[Hours | None] = [*people, *[None] * bots]
    rng = random.Random(0)  # The same table always gets the same figure.
    end = now
    # The waits must vary: fixed ones fall into step with the nights, and mislead.
    for turn in range(SAMPLE_GAMES * TURNS):
        asked = [turn]
        if rng.random() < EXTRA_QUESTIONS:
            asked.append(turn + rng.randrange(1, max(len(seats), 2)))
        for hours in filter(None, (seats[each % len(seats)] for each in asked)):
            end = runs_out(end, min(ANSWER_TIME * rng.expovariate(1), turn_time), [], hours)
    days = (end - now) / DAY / SAMPLE_GAMES
    return Estimate(max(1, round(days)), max(1, round(days * SHARE_WITH_ORDERS)))
