"""Time as the site has lived it, for what must not trust the system clock.

A clock that leaps ahead looks like an outage, so a span that leaves outages out leaves leaps out.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.models import Game, Heartbeat, Pause
from games.models.prepared import prepared

# After a gap, the date is believed once the site has run this long with it.
SETTLING = timedelta(hours=1)
_NOTICED, _LATELY = timedelta(minutes=5), timedelta(days=7)


class Gap(NamedTuple):
    starts_at: datetime
    ends_at: datetime


@prepared
def _heartbeats() -> QuerySet[Heartbeat, tuple[str, datetime]]:
    return Heartbeat.objects.values_list("part", "at")


def heartbeats() -> dict[str, datetime]:
    return dict(_heartbeats())


def last_heartbeat() -> datetime | None:
    return max(heartbeats().values(), default=None)


@prepared
def _outages() -> QuerySet[Pause, tuple[datetime, datetime | None]]:
    """The latest first."""
    ended = Pause.objects.filter(game=None, ends_at__isnull=False)
    return ended.order_by("-ends_at").values_list("starts_at", "ends_at")


def latest_moment() -> datetime:
    """Now, or the last heartbeat if the clock has gone back. A player's time starts no earlier."""
    now = timezone.now()
    return max(now, last_heartbeat() or now)


def ago(span: timedelta) -> datetime:
    """The moment since which the site has worked for `span`."""
    moment = _last_known()
    for starts_at, ends_at in _outages():
        assert ends_at
        worked = max(moment - ends_at, timedelta())
        if worked >= span:
            break
        span, moment = span - worked, min(moment, starts_at)
    # Again, since a leap may have been undone between the two reads.
    return min(moment, _last_known()) - span


def worked_since(moment: datetime) -> timedelta:
    """The time since then, less outages."""
    until, worked = _last_known(), timedelta()
    outages = Pause.objects.filter(game=None, ends_at__gt=moment, starts_at__lt=until)
    for starts_at, ends_at in outages.order_by("starts_at").values_list("starts_at", "ends_at"):
        assert ends_at
        worked += max(starts_at - moment, timedelta())
        moment = max(moment, ends_at)
    return worked + max(until - moment, timedelta())


def gaps_in_play() -> list[Gap]:
    """The last week's outages that kept a real game waiting, the latest first."""
    under_way = Game.objects.filter(
        Q(ended_at=None) | Q(ended_at__gt=OuterRef("starts_at")),
        started_at__lt=OuterRef("ends_at"),
        is_practice=False,
    )
    outages = Pause.objects.filter(
        Exists(under_way), game=None, ends_at__gt=timezone.now() - _LATELY
    )
    gaps: list[Gap] = []
    for starts_at, ends_at in outages.order_by("starts_at").values_list("starts_at", "ends_at"):
        assert ends_at
        if gaps and starts_at <= gaps[-1].ends_at:  # Each part of the site records its own.
            gaps[-1] = Gap(gaps[-1].starts_at, max(gaps[-1].ends_at, ends_at))
        else:
            gaps.append(Gap(starts_at, ends_at))
    return [each for each in reversed(gaps) if each.ends_at - each.starts_at >= _NOTICED]


def settled_now() -> datetime:
    """Now, but for a while after a gap, what it would be without the gap."""
    return ago(SETTLING) + SETTLING


def _last_known() -> datetime:
    """Every gap before this moment is on record."""
    heartbeat, now = last_heartbeat(), timezone.now()
    return min(now, heartbeat or now)
