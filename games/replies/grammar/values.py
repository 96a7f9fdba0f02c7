"""The values that follow a command: a day, hours, a time zone, a language, on or off."""

import re
from datetime import date, time
from functools import cache
from typing import NamedTuple
from zoneinfo import available_timezones

from games import languages
from games.replies.grammar.days import read_day
from games.replies.grammar.words import any_folded, fold

_STOP_CLOCK = re.compile(any_folded(lambda each: each.values.stop_clock))
_NOISE = re.compile(any_folded(lambda each: each.values.around_dates) + "|[,()]")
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
    # As typed first, since a word such as "through" can change the day.
    readings = (" ".join(each.split()) for each in (text, _NOISE.sub(" ", text)))
    day = next(filter(None, (read_day(each, today) for each in readings)), None)
    return Absence(day, bool(stops)) if day else None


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
