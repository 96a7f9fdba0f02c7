"""A call to play live: in words, and as a calendar file."""

from collections.abc import Iterable
from datetime import datetime
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.text import fill
from games.models import Game
from games.presenters.text import times
from games.selectors.calls import SITTING

FILE_NAME = "tortuga.ics"


def in_each_zone(at: datetime, own: ZoneInfo, others: Iterable[ZoneInfo]) -> str:
    """The reader's first. Zones that show the same time count as one."""
    now, zones = timezone.now(), {at.astimezone(own).utcoffset(): own}
    for zone in others:
        zones.setdefault(at.astimezone(zone).utcoffset(), zone)
    return " · ".join(
        f"{times.short_moment(at, zone, min(at, now))} ({times.zone_name(zone)})"
        for zone in zones.values()
    )


def calendar_file(game: Game, at: datetime, address: str) -> str:
    """Calendars are often shared, so `address` must hold no key. A later call replaces this one."""
    from icalendar import Alarm, Calendar, Event  # Few sites ever need it.

    title = fill(_("Tortuga: {game}"), game=game.name)
    event = Event(uid=f"call.{game.slug}@tortuga", summary=title)
    for name, value in [("dtstamp", timezone.now()), ("dtstart", at), ("dtend", at + SITTING)]:
        event.add(name, value)
    event.add("sequence", int((game.stirred_at or at).timestamp()) // 60)
    event.add("url", address)
    alarm = Alarm(action="DISPLAY", description=title)
    alarm.add("trigger", -SITTING / 12)
    event.add_component(alarm)
    calendar = Calendar(prodid="-//Tortuga//EN", version="2.0")
    calendar.add_component(event)
    return str(calendar.to_ical().decode())
