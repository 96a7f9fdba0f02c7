"""The time zones that a player can choose."""

import re
from functools import cache
from zoneinfo import available_timezones

_REGIONS = {"Africa", "America", "Antarctica", "Arctic", "Asia", "Atlantic", "Australia"}
_REGIONS |= {"Europe", "Indian", "Pacific"}
# A word that is meant as a zone, with any brackets around it.
ZONE_IN_TEXT = re.compile(
    rf"(?<![^\s,;])\(?((?:{'|'.join(sorted(_REGIONS))})/[\w/-]+|UTC)\)?(?![^\s,;])", re.IGNORECASE
)


@cache
def zone_names() -> list[str]:
    places = (name for name in available_timezones() if name.partition("/")[0] in _REGIONS)
    return ["UTC", *sorted(places)]
