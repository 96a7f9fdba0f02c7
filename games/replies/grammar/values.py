"""The values that follow a command: a day, hours, a time zone, a language, on or off."""

import re
from datetime import date, time, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import available_timezones

from games import languages
from games.replies.grammar.words import any_folded, fold, fold_pattern

_TOMORROW = re.compile(any_folded(lambda each: each.values.tomorrow))
_WEEKDAYS = [
    (re.compile(fold_pattern(name)), number)
    for each in languages.ALL
    for number, name in enumerate(each.values.weekdays)
]
_MONTHS = [
    (re.compile(fold_pattern(name)), number)
    for each in languages.ALL
    for number, name in enumerate(each.values.months, 1)
]
_STOP_CLOCK = re.compile(any_folded(lambda each: each.values.stop_clock))
_NOISE = re.compile(any_folded(lambda each: each.values.around_dates) + "|[,()]")
_MONTH = rf"(?P<name>{any_folded(lambda each: '|'.join(each.values.months))})\.?"
_DAY = rf"(?P<day>\d\d?)(?:{any_folded(lambda each: each.script.ordinal)}|\.)?"
_YEAR = r"(?: (?P<year>\d{4}))?"
# 3/4 is left out on purpose: it is March to some and April to others.
_DATES = [
    re.compile(pattern)
    for pattern in (
        r"(?P<year>\d{4})[-./] ?(?P<month>\d{1,2})[-./] ?(?P<day>\d{1,2})\.?",
        r"(?P<day>\d{1,2})\.(?P<month>\d{1,2})\.(?P<year>\d{4})",
        rf"{_DAY} ?{_MONTH}{_YEAR}",
        rf"{_MONTH} ?{_DAY}{_YEAR}",
        *(fold_pattern(pattern) for each in languages.ALL for pattern in each.values.dates),
    )
]
_AM = any_folded(lambda each: each.values.am)
_PM = any_folded(lambda each: each.values.pm)
_OCLOCK = any_folded(lambda each: each.values.oclock)


def _time_pattern(name: str) -> str:
    digits = rf"(?P<{name}_hour>\d\d?)(?:[:.](?P<{name}_minute>\d\d))?"
    return f"{digits} ?(?:(?P<{name}_am>{_AM})|(?P<{name}_pm>{_PM})|{_OCLOCK})?"


_HOURS = re.compile(
    f"{any_folded(lambda each: each.values.before_hours)}?{_time_pattern('wakes')}"
    f" ?(?:[-–~]|{any_folded(lambda each: each.values.between_hours)}) ?"
    f"{_time_pattern('sleeps')}{any_folded(lambda each: each.values.after_hours)}?"
)


class Absence(NamedTuple):
    back_on: date
    stop_clock: bool


def read_absence(text: str, today: date) -> Absence | None:
    text, stops = _STOP_CLOCK.subn(" ", fold(text[:100]))
    day = _read_day(" ".join(_NOISE.sub(" ", text).split()), today)
    return Absence(day, bool(stops)) if day else None


def _read_day(text: str, today: date) -> date | None:
    """A day with no year, or a weekday, is the next one of that name."""
    if _TOMORROW.fullmatch(text):
        return today + timedelta(days=1)
    for name, number in _WEEKDAYS:
        if name.fullmatch(text):
            return today + timedelta(days=(number - today.weekday() - 1) % 7 + 1)
    found = next(filter(None, (pattern.fullmatch(text) for pattern in _DATES)), None)
    if not found:
        return None
    parts = found.groupdict()
    if "name" in parts:
        month = next(number for name, number in _MONTHS if name.fullmatch(parts["name"]))
    else:
        month = int(parts["month"])
    has_passed = (month, int(parts["day"])) < (today.month, today.day)
    try:
        return date(int(parts.get("year") or today.year + has_passed), month, int(parts["day"]))
    except ValueError:
        return None


def read_hours(text: str) -> tuple[time, time] | None:
    if not (found := _HOURS.fullmatch(fold(text[:60]))):
        return None
    wakes, sleeps = _time(found, "wakes"), _time(found, "sleeps")
    return None if wakes is None or sleeps is None else (wakes, sleeps)


def _time(found: re.Match[str], name: str) -> time | None:
    hour, minute = int(found[f"{name}_hour"]), int(found[f"{name}_minute"] or 0)
    am, pm = found[f"{name}_am"], found[f"{name}_pm"]
    if (am or pm) and hour <= 12:
        hour = hour % 12 + 12 * bool(pm)
    return time(hour % 24, minute) if hour <= 24 and minute < 60 else None


_LANGUAGES = {
    # "pt" and "português" are enough for pt-br, while the site has no other Portuguese.
    **{each.code.partition("-")[0]: each.code for each in reversed(languages.ALL)},
    **{fold(each.name).split()[0]: each.code for each in reversed(languages.ALL)},
    **{
        fold(word): code
        for word, code in languages.meanings(lambda each: each.values.languages)
        if code in languages.BY_CODE
    },
    **{each.code: each.code for each in languages.ALL},
}
_SWITCHES = {
    **{fold(word): True for word in languages.spellings(lambda each: each.values.on)},
    **{fold(word): False for word in languages.spellings(lambda each: each.values.off)},
}
_ALIASES = {
    "_".join(fold(word).split()): zone
    for word, zone in languages.meanings(lambda each: each.values.zones)
}
_OFFSET = re.compile(r"(?:utc|gmt)_?([+-])_?0?(\d{1,2})(?::00)?")
_REGIONS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")


def read_language(text: str) -> str | None:
    name = fold(text).replace("_", "-")
    return _LANGUAGES.get(name) or _LANGUAGES.get(name.partition("-")[0])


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
