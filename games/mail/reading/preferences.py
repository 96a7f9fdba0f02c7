"""The values that follow `timezone`, `language`, `receipts` and `digest`."""

import re
from functools import cache
from zoneinfo import available_timezones

from games.mail.reading.words import fold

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
