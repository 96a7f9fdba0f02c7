"""The day on which someone is back, however they name it."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from games import languages
from games.replies.grammar.words import any_folded, fold, fold_pattern

Reader = Callable[[re.Match[str], date], date]

_MONTHS = [
    (re.compile(fold_pattern(name)), number)
    for each in languages.ALL
    for number, name in enumerate(each.values.months, 1)
]
_COUNTS = {fold(word): int(n) for word, n in languages.meanings(lambda each: each.values.counts)}
_COUNT = "|".join([r"\d{1,3}", *map(re.escape, sorted(_COUNTS, key=len, reverse=True))])
_TOMORROW = any_folded(lambda each: each.values.tomorrow)
_NEXT_WEEK = any_folded(lambda each: each.values.next_week)
_MONTH = rf"(?P<name>{any_folded(lambda each: '|'.join(each.values.months))})\.?"
_DAY = rf"(?P<day>\d\d?)(?:{any_folded(lambda each: each.script.ordinal)}|\.)?"
_YEAR = r"(?:,? (?P<year>\d{4}))?"
_OF = rf" ?(?:{any_folded(lambda each: each.values.around_dates)} )?"


def _after(days: int, found: re.Match[str], today: date) -> date:
    count = found.groupdict().get("count") or "1"
    return today + timedelta(days=days * (_COUNTS.get(count) or int(count)))


def _from_monday(days: int, found: re.Match[str], today: date) -> date:
    return today + timedelta(days=days - today.weekday())


def _weekday(number: int, found: re.Match[str], today: date) -> date:
    return today + timedelta(days=(number - today.weekday() - 1) % 7 + 1)


def _next_month(found: re.Match[str], today: date) -> date:
    return (today.replace(day=1) + timedelta(days=32)).replace(day=1)


def _date(found: re.Match[str], today: date) -> date:
    """With no year or no month, it is the next day of that name."""
    parts = found.groupdict()
    day = int(parts["day"])
    if "name" in parts:
        month = next(number for name, number in _MONTHS if name.fullmatch(parts["name"]))
    elif "month" in parts:
        month = int(parts["month"])
    else:
        return (today if day > today.day else _next_month(found, today)).replace(day=day)
    has_passed = (month, day) < (today.month, today.day)
    return date(int(parts.get("year") or today.year + has_passed), month, day)


def _forms() -> list[tuple[str, Reader]]:
    # 3/4 is left out on purpose: it is March to some and April to others.
    forms: list[tuple[str, Reader]] = [
        (_TOMORROW, partial(_after, 1)),
        (r"(?P<year>\d{4})[-./] ?(?P<month>\d{1,2})[-./] ?(?P<day>\d{1,2})\.?", _date),
        (r"(?P<day>\d{1,2})\.(?P<month>\d{1,2})\.(?P<year>\d{4})", _date),
        (r"(?P<month>\d{1,2})/(?P<day>1[3-9]|[23]\d)", _date),
        (r"(?P<day>1[3-9]|[23]\d)/(?P<month>\d{1,2})", _date),
        (rf"{_DAY}{_OF}{_MONTH}{_YEAR}", _date),
        (rf"{_MONTH}{_OF}{_DAY}{_YEAR}", _date),
        (any_folded(lambda each: each.values.next_month), _next_month),
    ]
    for values in (each.values for each in languages.ALL):
        for number, name in enumerate(map(fold_pattern, values.weekdays)):
            forms.append((name, partial(_weekday, number)))
            next_week = rf"{_NEXT_WEEK} ?(?:{name})|(?:{name}) {_NEXT_WEEK}"
            forms.append((next_week, partial(_from_monday, 7 + number)))
        for days, words in values.from_monday.items():
            forms.append((fold_pattern(words), partial(_from_monday, days)))
        for days, words in values.lengths.items():
            counted = fold_pattern(words).replace("{count}", f"(?P<count>{_COUNT})")
            forms.append((counted, partial(_after, days)))
        forms += [(fold_pattern(words), _date) for words in values.dates]
    return forms


_FORMS = [(re.compile(rf"(?<![a-z\d/])(?:{form})(?![a-z\d/])"), read) for form, read in _forms()]
_ANY_DAY = date(2028, 1, 1)  # Its month and its year have every day that there can be.


def read_day(text: str, today: date) -> date | None:
    """`text` is folded, and names the day and nothing else."""
    for form, read in _FORMS:
        if found := form.fullmatch(text):
            try:
                return read(found, today)
            except ValueError:
                return None
    return None


def find_day(text: str) -> str | None:
    """The words for the last day that folded prose names."""
    found = [match for form, _ in _FORMS for match in form.finditer(text)]
    # A weekday beside a date only adorns it.
    best = max(found, key=lambda match: (match.end(), -match.start()), default=None)
    overlapping = [each for each in found if best and each.end() >= best.start() - 2]
    dated = [each for each in overlapping if "day" in each.groupdict() and len(each[0]) > 4]
    best = max(dated, key=lambda match: len(match[0]), default=best)
    return best[0] if best and read_day(best[0], _ANY_DAY) else None


def is_tomorrow(text: str) -> bool:
    return bool(re.fullmatch(_TOMORROW, text))


def is_length(text: str) -> bool:
    """As "three days" is, and "Monday" is not."""
    return any("count" in form.groupindex and form.fullmatch(text) for form, _ in _FORMS)
