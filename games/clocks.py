"""Clock arithmetic. Pure: times go in and a time comes out."""

from collections.abc import Iterable
from datetime import datetime, timedelta

Interval = tuple[datetime, datetime]


def runs_out(start: datetime, allowance: timedelta, pauses: Iterable[Interval]) -> datetime:
    """When `allowance` is used up, counting from `start`. Overlapping pauses count once."""
    now, left = start, allowance
    for begins, ends in sorted(pauses):
        if begins > now:
            if begins - now >= left:
                break
            left -= begins - now
        now = max(now, ends)
    return now + left
