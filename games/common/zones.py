"""The time zones that a player can choose."""

from functools import cache
from zoneinfo import available_timezones

_REGIONS = {"Africa", "America", "Antarctica", "Arctic", "Asia", "Atlantic", "Australia"}
_REGIONS |= {"Europe", "Indian", "Pacific"}


@cache
def zone_names() -> list[str]:
    places = (name for name in available_timezones() if name.partition("/")[0] in _REGIONS)
    return ["UTC", *sorted(places)]
