"""The patterns and lists under one key of a data file, in every language together."""

import re
from functools import cache

from games import languages
from games.languages import data


@cache
def any_of(file: str, key: str, then: str = "") -> re.Pattern[str]:
    listed = [each[key] for each in data(file).values() if key in each]
    return re.compile(f"(?:{'|'.join(listed) or '(?!)'}){then}")


@cache
def listed(file: str, key: str) -> set[str]:
    return {word for each in data(file).values() for word in languages.split(each.get(key, ""))}


def is_beside(file: str, key: str, text: str, start: int, end: int) -> bool:
    """Whether `before_<key>` ends at `start`, or `after_<key>` begins at `end`."""
    before = any_of(file, f"before_{key}", "$").search(text, max(start - 40, 0), start)
    return bool(before or any_of(file, f"after_{key}").match(text, end, end + 40))
