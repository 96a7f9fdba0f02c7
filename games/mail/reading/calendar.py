"""The values that follow `away until` and `hours`."""

import re
from datetime import date, time, timedelta
from typing import NamedTuple

from games.mail.reading.words import fold

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_KOREAN_WEEKDAYS = "월화수목금토일"
_STOP_CLOCK = re.compile(r"\b(?:pause|stop (?:my |the )?clock|clock)\b|시계 ?(?:정지|멈춤)|정지")
_NOISE = re.compile(r"\b(?:and|the|of|bot)\b|까지|봇|[,()]")
_MONTH = rf"(?P<name>{'|'.join(_MONTHS)})[a-z]*\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th|\.)?"
_YEAR = r"(?: (?P<year>\d{4}))?"
# 3/4 is left out on purpose: it is March to some and April to others.
_DATES = [
    re.compile(pattern)
    for pattern in (
        r"(?P<year>\d{4})[-./] ?(?P<month>\d{1,2})[-./] ?(?P<day>\d{1,2})\.?",
        r"(?:(?P<year>\d{4})년 ?)?(?P<month>\d{1,2})월 ?(?P<day>\d{1,2})일",
        r"(?P<day>\d{1,2})\.(?P<month>\d{1,2})\.(?P<year>\d{4})",
        rf"{_DAY} ?{_MONTH}{_YEAR}",
        rf"{_MONTH} ?{_DAY}{_YEAR}",
    )
]
_TIME = r"(\d{1,2})(?:[:.](\d\d))? ?(am|pm|시)?"
_HOURS = re.compile(rf"(?:from )?{_TIME} ?(?:-|–|~|to|until|부터) ?{_TIME}(?:까지)?")


class Absence(NamedTuple):
    back_on: date
    stop_clock: bool


def read_absence(text: str, today: date) -> Absence | None:
    text, stops = _STOP_CLOCK.subn(" ", fold(text[:100]))
    day = _read_day(" ".join(_NOISE.sub(" ", text).split()), today)
    return Absence(day, bool(stops)) if day else None


def _read_day(text: str, today: date) -> date | None:
    """A day with no year, or a weekday, is the next one of that name."""
    if text in ("tomorrow", "내일"):
        return today + timedelta(days=1)
    for number, (english, korean) in enumerate(zip(_WEEKDAYS, _KOREAN_WEEKDAYS, strict=True)):
        if re.fullmatch(rf"{english}(?:[a-z]*day)?|{korean}요일", text):
            return today + timedelta(days=(number - today.weekday() - 1) % 7 + 1)
    found = next(filter(None, (pattern.fullmatch(text) for pattern in _DATES)), None)
    if not found:
        return None
    parts = found.groupdict()
    month = _MONTHS.index(parts["name"]) + 1 if "name" in parts else int(parts["month"])
    has_passed = (month, int(parts["day"])) < (today.month, today.day)
    try:
        return date(int(parts["year"] or today.year + has_passed), month, int(parts["day"]))
    except ValueError:
        return None


def read_hours(text: str) -> tuple[time, time] | None:
    if not (found := _HOURS.fullmatch(fold(text[:60]))):
        return None
    wakes, sleeps = _time(*found.groups()[:3]), _time(*found.groups()[3:])
    return None if wakes is None or sleeps is None else (wakes, sleeps)


def _time(hours: str, minutes: str | None, half: str | None) -> time | None:
    hour, minute = int(hours), int(minutes or 0)
    if half in ("am", "pm") and hour <= 12:
        hour = hour % 12 + 12 * (half == "pm")
    return time(hour % 24, minute) if hour <= 24 and minute < 60 else None
