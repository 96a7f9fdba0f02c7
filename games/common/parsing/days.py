"""Absences, starting times and waking hours. languages/en/days.yaml explains the data."""

import re
from contextlib import suppress
from datetime import date, time, timedelta
from functools import cache
from typing import NamedTuple

from games import languages
from games.common.parsing.text import fold
from games.common.parsing.tongues import locales
from games.common.parsing.word_lists import any_of, is_beside
from games.languages import data

_STOP = "⏸"
_PINNED = re.compile(rf"(?:(\d{{4}}-\d\d-\d\d)/)?(\d{{4}}-\d\d-\d\d)( {_STOP})?")
# 3/4 is left out on purpose: it is March to some and April to others.
_IN_DIGITS = [
    r"(?P<year>\d{4})[-./] ?(?P<month>\d\d?)[-./] ?(?P<day>\d\d?)\.?",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})",
    r"(?P<month>\d\d?)/(?P<day>1[3-9]|[23]\d)",
    r"(?P<day>1[3-9]|[23]\d)/(?P<month>\d\d?)",
]
_ENDS = ("back", "through", "up_to", "until")
_ROLES = ("past", *_ENDS, "from", "during")
_DAY = timedelta(days=1)


class Absence(NamedTuple):
    leaves_on: date | None  # None is at once.
    back_on: date
    stop_clock: bool

    def __str__(self) -> str:
        days = f"{self.leaves_on}/{self.back_on}" if self.leaves_on else str(self.back_on)
        return f"{days} {_STOP}" if self.stop_clock else days


class Start(NamedTuple):
    day: date
    at: time | None

    def __str__(self) -> str:
        return f"{self.day} {self.at:%H:%M}" if self.at else str(self.day)


class _Mention(NamedTuple):
    kind: str
    number: int
    found: re.Match[str]
    role: str


def read_absence(text: str, today: date) -> Absence | None:
    """`text` follows the command, so a lone date or weekday is the day of coming back."""
    text = _tidy(text)
    with suppress(ValueError, OverflowError):
        if pinned := _PINNED.fullmatch(text):
            leaves, back = map(date.fromisoformat, (pinned[1] or str(today), pinned[2]))
            return Absence(leaves if leaves > today else None, back, bool(pinned[3]))
        rest, stops = any_of("days", "stop_clock").subn(" ", text)
        mentions = _mentions(rest, is_command=True)
        if not any_of("days", "around").sub("", _without(mentions, rest)).strip(" ,.()-–—~"):
            return _absence(mentions, today, bool(stops), is_command=True)
    return None


def absence_in(text: str, today: date) -> Absence | None:
    text = _tidy(text)
    stops = any_of("days", "stop_clock").search(any_of("days", "keep_clock").sub(" ", text))
    with suppress(ValueError, OverflowError):
        return _absence(_mentions(text), today, bool(stops))
    return None


def start_in(text: str, today: date) -> tuple[Start | None, str]:
    """The one day that a text names, perhaps with an hour, and the text's other words."""
    text = re.sub(r"(?<=-\d\d)t(?=\d\d:)", " ", _tidy(text))
    mentions = [each for each in _mentions(text, is_command=True) if each.role != "past"]
    if len(mentions) != 1:
        return None, text
    rest, at = _without(mentions, text), None
    for key, form in _forms("clock"):
        if not at and (found := form.search(text if key.isdecimal() else rest)):  # “Tonight”.
            at = time(int(key)) if key.isdecimal() else _time(found, "wakes", evening_before=9)
            rest = form.sub(" ", rest, count=1) if at else rest
    with suppress(ValueError, OverflowError):
        first, after = _days(mentions[0], today, today)
        day = after if mentions[0].kind == "length" else first
        if day <= today < after - _DAY:  # What is left of this week or weekend.
            day = today + _DAY
        rest = any_of("days", "around_start").sub(" ", rest)
        return Start(day, at), " ".join(rest.split()).strip(" ,.")
    return None, text


def read_length(text: str) -> int | None:
    """In days, as in "3", "3 days" or "a week"."""
    text = _tidy(text)
    if digits := re.fullmatch(r"(\d{1,4})\D?", text):
        return int(digits[1])
    start, rest = start_in(text, date(2028, 1, 1))
    is_a_length = start and not rest and _mentions(text, is_command=True)[0].kind == "length"
    return (start.day - date(2028, 1, 1)).days if start and is_a_length else None


def spans(text: str) -> list[tuple[int, int]]:
    return [each.found.span() for each in _mentions(text)]


def _tidy(text: str) -> str:
    return " ".join(fold(text).split())


def _without(mentions: list[_Mention], text: str) -> str:
    edges = [0, *(edge for each in mentions for edge in each.found.span()), len(text)]
    return " ".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))


def _mentions(text: str, *, is_command: bool = False) -> list[_Mention]:
    mentions: list[_Mention] = []
    matches = [(key, found) for key, form in _forms("forms") for found in form.finditer(text)]
    for key, found in sorted(matches, key=lambda each: (each[1].start(), -each[1].end())):
        if mentions and found.start() < mentions[-1].found.end():
            continue
        kind, _, number = key.removesuffix("?").partition(" ")
        role = next((each for each in _ROLES if is_beside("days", each, text, *found.span())), "")
        follows = mentions and found.start() - mentions[-1].found.end() <= 9
        if role or follows or is_command or not key.endswith("?"):
            mentions.append(_Mention(kind, int(number or 0), found, role))
    return mentions


def _absence(
    mentions: list[_Mention], today: date, stop_clock: bool, *, is_command: bool = False
) -> Absence | None:
    if not (mentions := [each for each in mentions if each.role != "past"]):
        return None
    end = max(reversed(mentions), key=_as_end)
    starts = [e for e in mentions if e is not end and e.role not in _ENDS and e.kind != "length"]
    start = max(starts, key=lambda each: each.role == "from", default=None)
    leaves = _days(start, today, today)[0] if start else today
    if 300 < (leaves - today).days < 366:  # They left some days ago, and not next year.
        leaves = today
    first, after = _days(end, today, max(leaves, today))
    is_one_day = after - first == _DAY
    is_back = end.role == "back" or (end.role == "until" and not (start and is_one_day))
    if is_command and not start and is_one_day:
        is_named = end.kind != "day" or "count" in end.found.groupdict()
        is_back |= end.role == "up_to" or (is_named and end.role not in ("through", "from"))
    if end.kind == "length":
        back = after
    elif is_back:
        back = first if first > today or is_one_day else after
    elif end.role == "from":
        return None
    else:
        back, leaves = after, leaves if start or end.role in _ENDS else first
    if leaves > today and back <= leaves:
        return None
    return Absence(leaves if leaves > today else None, back, stop_clock)


def _as_end(mention: _Mention) -> tuple[bool, bool, bool]:
    return mention.role == "back", mention.role in _ENDS, mention.kind == "length"


def _days(mention: _Mention, today: date, since: date) -> tuple[date, date]:
    """Its first day, and the day after its last. Names mean the next such day after `since`."""
    parts = {name: _number(name, word) for name, word in mention.found.groupdict().items() if word}
    days = mention.number * parts.get("count", 1) * _DAY
    monday = today - today.weekday() * _DAY + 7 * days
    match mention.kind:
        case "length":
            return since, since + days
        case "week" if "weekday" not in parts:
            return monday, monday + 7 * _DAY
        case "weekend":
            return monday + 5 * _DAY, monday + 7 * _DAY
        case "month":
            return _month(today, mention.number), _month(today, mention.number + 1)
        case "week":
            first = monday + parts["weekday"] * _DAY
        case "weekday":
            first = since + ((parts["weekday"] - since.weekday() - 1) % 7 + 1) * _DAY
        case "day":
            first = today + days
        case _ if "month" in parts:
            has_passed = (parts["month"], parts["day"]) < (since.month, since.day)
            first = date(parts.get("year", since.year + has_passed), parts["month"], parts["day"])
        case _:
            first = _month(since, parts["day"] <= since.day).replace(day=parts["day"])
    last = parts.get("last", first.day)
    return first, _month(first, last < first.day).replace(day=last) + _DAY


def _month(day: date, ahead: int) -> date:
    years, month = divmod(day.month - 1 + ahead, 12)
    return date(day.year + years, month + 1, 1)


def read_hours(text: str) -> tuple[time, time] | None:
    text = _tidy(text)
    found = next(filter(None, (form.fullmatch(text) for _, form in _forms("hours"))), None)
    return _hours(found) if found else None


def hours_in(text: str) -> str:
    text = _without(_mentions(text := _tidy(text)), text)
    for found in (found for _, form in _forms("hours") for found in form.finditer(text)):
        # Small bare numbers are slots and seats.
        if (pair := _hours(found)) and (pair[0].hour > 5 or found["wakes_am"]):
            wakes, sleeps = pair
            is_bare = not (found["sleeps_am"] or found["sleeps_pm"])
            if is_bare and sleeps.hour <= 12 and (sleeps.hour - wakes.hour) % 24 < 8:
                sleeps = sleeps.replace(hour=(sleeps.hour + 12) % 24)
            return f"{wakes:%H:%M}-{sleeps:%H:%M}"
    return ""


def _hours(found: re.Match[str]) -> tuple[time, time] | None:
    wakes, sleeps = _time(found, "wakes"), _time(found, "sleeps")
    return (wakes, sleeps) if wakes and sleeps else None


def _time(found: re.Match[str], name: str, evening_before: int = 0) -> time | None:
    """A bare hour below `evening_before` is after noon."""
    hour, minute = _number("hour", found[f"{name}_hour"]), int(found[f"{name}_minute"] or 0)
    if (found[f"{name}_am"] or found[f"{name}_pm"]) and hour <= 12:
        hour = hour % 12 + 12 * bool(found[f"{name}_pm"])
    elif hour < evening_before and not found[f"{name}_hour"].startswith("0"):
        hour += 12
    return time(hour % 24, minute) if hour <= 24 and minute <= 59 else None


def _number(group: str, word: str) -> int:
    if word.isdecimal():
        return int(word)
    lists = [names for each in _names().values() for key, names in each.items() if group in key]
    return next(names[word] for names in lists if word in names)


@cache
def _names() -> dict[str, dict[str, dict[str, int]]]:
    """For each language, the lists of words that stand for numbers."""
    names: dict[str, dict[str, dict[str, int]]] = {}
    for code, words in data("days").items():
        lists = {key: dict(each) for key, each in words.get("numbers", {}).items()}
        locale = locales().get(code) or locales()[languages.SOURCE]
        for width in ("wide", "abbreviated"):
            lists[f"{width}_months"] = locale.months["format"][width]
            lists[f"{width}_weekdays"] = locale.days["format"][width]
        names[code] = {
            key: {fold(word): int(n) for n in each for word in languages.split(each[n])}
            for key, each in lists.items()
        }
    return names


@cache
def _forms(section: str) -> list[tuple[str, re.Pattern[str]]]:
    forms = [("date", each) for each in _IN_DIGITS if section == "forms"]
    for code, words in data("days").items():
        blanks = dict(words.get("blanks", {}))
        for name in ("wakes", "sleeps"):
            blanks[name] = blanks.get("time", "(?!)").replace("(?P<", f"(?P<{name}_")
        for key, names in _names()[code].items():
            blanks[key] = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        for key, listed in words.get(section, {}).items():
            forms += [(key, _fill(each, blanks)) for each in listed]
    return [(key, re.compile(rf"(?<![a-z\d/])(?:{form})(?![a-z\d/])")) for key, form in forms]


def _fill(form: str, blanks: dict[str, str]) -> str:
    return re.sub(r"\{([a-z_]+)\}", lambda name: f"(?:{_fill(blanks[name[1]], blanks)})", form)
