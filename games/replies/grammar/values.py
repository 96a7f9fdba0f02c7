"""The values that follow a command: a day, hours, a time zone, a language, on or off."""

import re
from datetime import date, time, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import available_timezones

from games.replies.grammar.words import fold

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


_LANGUAGES = {
    **dict.fromkeys(("en", "english", "영어"), "en"),
    **dict.fromkeys(("ko", "kr", "korean", "한국어", "한글"), "ko"),
}
_SWITCHES = {
    **dict.fromkeys(("on", "yes", "daily", "켜기", "켬", "받기"), True),
    **dict.fromkeys(("off", "no", "끄기", "끔"), False),
}
_ALIASES = {
    **dict.fromkeys(("서울", "한국", "korea", "kst"), "Asia/Seoul"),
    "san_francisco": "America/Los_Angeles",
    "pacific": "America/Los_Angeles",
    "est": "America/New_York",  # The zone that is named EST has no summer time.
    "pst": "America/Los_Angeles",
    "utc": "UTC",
}
_OFFSET = re.compile(r"(?:utc|gmt)_?([+-])_?0?(\d{1,2})(?::00)?")
_REGIONS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")


def read_language(text: str) -> str | None:
    return _LANGUAGES.get(re.split("[-_]", fold(text))[0])


def read_switch(text: str) -> bool | None:
    return _SWITCHES.get(fold(text))


def read_zone(text: str) -> str | None:
    """A zone's name in any case, its city alone, or a whole number of hours from UTC."""
    name = "_".join(fold(text).split()).replace("_/_", "/")
    if offset := _OFFSET.fullmatch(name):  # These zones' names have the opposite sign.
        name = f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}"
    return _zones().get(name)


@cache
def _zones() -> dict[str, str]:
    names = sorted(available_timezones() - {"localtime", "Factory"})
    cities = {name.rpartition("/")[2].lower(): name for name in names if name.startswith(_REGIONS)}
    return cities | {name.lower(): name for name in names} | _ALIASES
