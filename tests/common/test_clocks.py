from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.common import pace
from games.common.clocks import SHORTEST_DAY, Hours, day_length, runs_out, zone_names

H, STEP = timedelta(hours=1), timedelta(minutes=15)
BERLIN = ZoneInfo("Europe/Berlin")
# Changes of the clocks at midnight, of half an hour, and on both sides of the equator.
ODD_ZONES = ["America/Santiago", "Australia/Lord_Howe", "Africa/Cairo", "America/Havana"]
CHANGES = [(3, 14), (3, 28), (4, 4), (4, 30), (9, 5), (10, 3), (10, 29), (10, 31), (11, 7)]


def usual(zone):
    return Hours(ZoneInfo(zone), time(8), time(23))


def berlin(month, day, hour):
    return datetime(2027, month, day, hour, tzinfo=BERLIN)


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ((1, 4, 9), (1, 4, 17)),
        ((1, 4, 20), (1, 5, 13)),
        ((1, 4, 3), (1, 4, 16)),
        ((3, 27, 20), (3, 28, 13)),
        ((10, 30, 20), (10, 31, 13)),
    ],
)
def test_eight_waking_hours_skip_the_night_however_long_it_is(start, end):
    assert runs_out(berlin(*start), 8 * H, [], usual("Europe/Berlin")) == berlin(*end)


def test_waking_hours_may_cross_midnight_and_a_change_of_the_clocks():
    owl = Hours(BERLIN, time(20), time(6))
    assert runs_out(berlin(1, 5, 1), 8 * H, [], owl) == berlin(1, 5, 23)
    assert runs_out(berlin(3, 27, 20), 8 * H, [], owl) == berlin(3, 28, 5)


def test_overlapping_pauses_count_once():
    start = berlin(1, 4, 0).astimezone(UTC)
    pauses = [(start + H, start + 4 * H), (start + 2 * H, start + 5 * H), (start - H, start)]
    assert runs_out(start, 2 * H, pauses) == start + 6 * H


quarter_hours = st.integers(0, 95).map(lambda n: time(n // 4, n % 4 * 15))
zones = st.sampled_from([*ODD_ZONES, "Europe/Berlin", "America/Los_Angeles"])
hours = st.builds(
    Hours, (zones | st.sampled_from(zone_names())).map(ZoneInfo), quarter_hours, quarter_hours
).filter(lambda each: day_length(each.wakes_at, each.sleeps_at) >= SHORTEST_DAY)
starts = st.builds(
    lambda day, steps: datetime(2027, *day, tzinfo=UTC) - steps * STEP,
    st.sampled_from(CHANGES),
    st.integers(-50, 150),
)
spans = st.lists(st.tuples(st.integers(-20, 200), st.integers(0, 100)), max_size=4)


def is_awake(moment, person):
    now = moment.astimezone(person.zone).time()
    return day_length(now, person.sleeps_at) <= day_length(person.wakes_at, person.sleeps_at)


@given(hours, starts, st.integers(1, 100), spans)
def test_the_clock_agrees_with_counting_quarter_hours(person, start, steps, spans):
    pauses = [(start + a * STEP, start + (a + b) * STEP) for a, b in spans]
    end = runs_out(start, steps * STEP, pauses, person)
    middles = [start + (n + 0.5) * STEP for n in range((end - start) // STEP)]
    running = [
        at for at in middles if is_awake(at, person) and not any(a < at < b for a, b in pauses)
    ]
    assert running[-1] == middles[-1], "a deadline fell in the night or in a pause"
    is_changing = len({at.astimezone(person.zone).utcoffset() for at in (start - 2 * H, end)}) > 1
    # An hour that the clocks skip or repeat at the edge of a day goes to the player.
    assert steps <= len(running) <= steps + 4 * is_changing


@given(hours, starts, st.integers(1, 60), st.integers(1, 60))
def test_time_spent_in_two_parts_ends_where_the_whole_does(person, start, first, second):
    halfway = runs_out(start, first * STEP, [], person)
    whole = runs_out(start, (first + second) * STEP, [], Hours.load(person.dump()))
    assert runs_out(halfway, second * STEP, [], person) == whole


def test_the_estimate_shrinks_with_bots_and_with_the_sun():
    zones = ["Asia/Seoul"] * 3 + ["Europe/Berlin"] * 2 + ["America/Los_Angeles"] * 2
    sunwise = [usual(zone) for zone in zones]
    tables = ((sunwise, 2), (sunwise, 0), (sunwise[::-1], 0))
    days = [pace.estimate(*table, 8 * H, berlin(1, 4, 12)).days for table in tables]
    assert days[0] < days[1] < days[2]


def test_asking_early_shortens_the_estimate_only_where_someone_is_waited_for():
    def days(people, bots, asks_early):
        return pace.estimate(people, bots, 8 * H, berlin(1, 4, 12), asks_early).days

    seven = [usual(zone) for zone in ["Asia/Seoul"] * 4 + ["Europe/Berlin"] * 3]
    assert days(seven, 0, True) < 0.8 * days(seven, 0, False)
    assert days(seven[:1], 4, True) == days(seven[:1], 4, False)
