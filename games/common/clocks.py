"""Time zones and clock arithmetic. Pure: times go in and a time comes out."""

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from itertools import count, takewhile
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

Interval = tuple[datetime, datetime]

DAY = timedelta(days=1)
SHORTEST_DAY = timedelta(hours=8)
_FOREVER = datetime.max.replace(tzinfo=UTC)


class Hours(NamedTuple):
    """When someone is awake. The two times may cross midnight; equal ones mean always."""

    zone: ZoneInfo
    wakes_at: time
    sleeps_at: time

    def dump(self) -> dict[str, str]:
        wakes, sleeps = self.wakes_at.isoformat(), self.sleeps_at.isoformat()
        return {"zone": self.zone.key, "wakes_at": wakes, "sleeps_at": sleeps}

    @classmethod
    def load(cls, data: Mapping[str, str]) -> "Hours":
        wakes, sleeps = (time.fromisoformat(data[name]) for name in ("wakes_at", "sleeps_at"))
        return cls(ZoneInfo(data["zone"]), wakes, sleeps)

    def days(self, start: datetime) -> Iterator[Interval]:
        """The waking part of each day in UTC, from the one before `start` on."""
        if self.wakes_at == self.sleeps_at:
            yield start, _FOREVER
            return
        first = start.astimezone(self.zone).date() - DAY
        for day in (first + n * DAY for n in count()):
            evening = day if self.wakes_at < self.sleeps_at else day + DAY
            # A time that a change of the clocks skips or repeats is read in favour of the night.
            wakes = max(self._readings(day, self.wakes_at))
            yield wakes, min(self._readings(evening, self.sleeps_at))

    def next_awake(self, at: datetime) -> datetime:
        """`at` itself in waking hours, and else the next morning."""
        return next(max(at, wakes) for wakes, sleeps in self.days(at) if at < sleeps)

    def _readings(self, day: date, at: time) -> list[datetime]:
        local = datetime.combine(day, at, self.zone)
        return [local.replace(fold=fold).astimezone(UTC) for fold in (0, 1)]


def day_length(wakes_at: time, sleeps_at: time) -> timedelta:
    length = datetime.combine(date.min, sleeps_at) - datetime.combine(date.min, wakes_at)
    return length % DAY or DAY


def waking_time(hours: Hours, began: datetime, ended: datetime) -> timedelta:
    days = takewhile(lambda day: day[0] < ended, hours.days(began))
    spans = (min(ended, sleeps) - max(began, wakes) for wakes, sleeps in days)
    return sum((max(span, timedelta()) for span in spans), timedelta())


def runs_out(
    start: datetime, allowance: timedelta, pauses: Iterable[Interval], hours: Hours | None = None
) -> datetime:
    """When `allowance` is used up, counting from `start`.

    Time counts only within `hours`, if given, and outside all pauses, so overlaps count once.
    """
    now, left, stops = start.astimezone(UTC), allowance, sorted(pauses)
    for wakes, sleeps in hours.days(now) if hours else [(now, _FOREVER)]:
        for begins, ends in _without((max(now, wakes), sleeps), stops):
            if ends - begins >= left:
                return begins + left
            left -= ends - begins
        now = max(now, sleeps)
    raise OverflowError("The clock never runs out.")


def _without(span: Interval, stops: list[Interval]) -> Iterator[Interval]:
    now, end = span
    for begins, ends in stops:
        if begins >= end:
            break
        if begins > now:
            yield now, begins
        now = max(now, ends.astimezone(UTC))
    if now < end:
        yield now, end


_REGIONS = {"Africa", "America", "Antarctica", "Arctic", "Asia", "Atlantic", "Australia"}
_REGIONS |= {"Europe", "Indian", "Pacific"}
# A word that is meant as a zone, with any brackets around it.
ZONE_IN_TEXT = re.compile(
    rf"(?<![^\s,;])\(?((?:{'|'.join(sorted(_REGIONS))})/[\w/-]+|UTC)\)?(?![^\s,;])", re.IGNORECASE
)


@cache
def zone_names() -> list[str]:
    places = (name for name in available_timezones() if name.partition("/")[0] in _REGIONS)
    return ["UTC", *sorted(places)]
