"""Time zones, by their names, offsets and places. languages/en/zones.yaml explains the data."""

import re
from functools import cache
from importlib.resources import files

from babel.core import get_global

from games import languages
from games.common.parsing.text import fold
from games.common.parsing.tongues import locales
from games.common.parsing.word_lists import any_of, is_beside, listed
from games.languages import data

_WORD = re.compile(r"(?:utc|gmt) ?[+-] ?\d+(?:[:.]\d+)?|[^\W_]+")
_OFFSET = re.compile(r"(?:utc|gmt) ?([+-]) ?0?(\d\d?)(?::00)?")
_REGIONS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
# Each is the zone of nearly everyone in a country that has several.
_MAIN = """Asia/Shanghai Europe/Berlin Europe/Madrid Europe/Lisbon Europe/Kyiv Pacific/Auckland
Asia/Kuala_Lumpur America/Santiago America/Guayaquil America/Argentina/Buenos_Aires Asia/Almaty
America/Sao_Paulo America/Mexico_City Asia/Ulaanbaatar Asia/Tashkent Asia/Nicosia Asia/Hebron"""


def read_zone(text: str) -> str | None:
    text = " ".join(fold(text).split())
    if zone := _place(_key(text)) or _names().get(text.replace(" / ", "/").replace(" ", "_")):
        return zone
    zones = {_place(_key(part)) for part in any_of("zones", "around").sub(" ", text).split(",")}
    return zones.pop() if len(zones) == 1 else None


def zones_in(text: str) -> list[tuple[int, int, str]]:
    """`text` is folded. A place that it denies is left out."""
    words, found, end = list(_WORD.finditer(text)), [], 0
    endings, longest = any_of("zones", "endings", "$"), _longest()
    for at, word in enumerate(words):
        for count in range(longest.get(word[0][:2], 0) if word.start() >= end else 0, 0, -1):
            run = words[at : at + count]
            name = " ".join([each[0] for each in run])
            stem = name if name.isascii() or name in _places() else endings.sub("", name)
            if zone := _place(stem):
                start, end = word.start(), run[-1].end() - len(name) + len(stem)
                if _is_meant(stem, text, start, end):
                    found.append((start, end, zone))
                break
    return found


def _is_meant(name: str, text: str, start: int, end: int) -> bool:
    if name in listed("zones", "everyday") or is_beside("zones", "denial", text, start, end):
        return False
    return name not in listed("zones", "doubtful") or is_beside("zones", "place", text, start, end)


def _key(name: str) -> str:
    return " ".join(_WORD.findall(fold(name)))


def _place(key: str) -> str | None:
    if offset := _OFFSET.fullmatch(key):  # These zones' names have the opposite sign.
        return _names().get(f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}")
    return _places().get(key)


@cache
def _names() -> dict[str, str]:
    names = (files("tzdata") / "zones").read_text().split()
    return {name.lower(): name for name in names if name != "Factory"}


@cache
def _places() -> dict[str, str]:
    zones = [name for name in sorted(_names().values()) if name.startswith(_REGIONS)]
    places = {name: zone for zone in zones for name in (zone, zone.rpartition("/")[2])}
    for locale in locales().values():
        cities, countries = locale.time_zones, locale.territories
        places |= {cities[zone].get("city", zone): zone for zone in zones if zone in cities}
        for country, its in get_global("territory_zones").items():
            if main := [zone for zone in its if len(its) == 1 or zone in _MAIN]:
                places[countries.get(country, main[0])] = main[0]
    for each in data("zones").values():
        for zone, names in each.get("places", {}).items():
            places |= dict.fromkeys(languages.split(names), zone)
    keys = {_key(name): zone for name, zone in places.items()}
    keys = {key: zone for key, zone in keys.items() if key not in listed("zones", "unclear")}
    return {key.replace(" ", ""): zone for key, zone in keys.items()} | keys


@cache
def _longest() -> dict[str, int]:
    """The most words in a name that begins with these two letters."""
    return {name[0][:2]: len(name) for name in sorted(map(str.split, _places()), key=len)}
