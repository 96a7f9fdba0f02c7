"""Moments and lengths of time, in the reader's language."""

from datetime import date, datetime, time, timedelta
from functools import cache, lru_cache
from zoneinfo import ZoneInfo

from babel import Locale, UnknownLocaleError
from babel.dates import format_date, format_skeleton, format_timedelta, get_timezone_location
from django.utils import timezone
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from games import languages
from games.common.text import fill


def _locale() -> str:
    return _babel_name(get_language() or languages.SOURCE)


@cache
def _babel_name(code: str) -> str:
    """Django's pt-br is Babel's pt_BR. A language that Babel lacks gets English dates."""
    language = languages.BY_CODE.get(code)
    try:
        return str(Locale.parse((language and language.date_locale) or code.replace("-", "_")))
    except (UnknownLocaleError, ValueError):
        return _babel_name(languages.SOURCE)


def moment_text(moment: datetime, *, zone: bool = False) -> str:
    """Short, in the page's time zone."""
    local = timezone.localtime(moment)
    text = f"{_day(local.date(), _locale())}, {local.hour:02}:{local.minute:02}"
    return f"{text} {local.tzname()}" if zone else text


@lru_cache(maxsize=512)
def _day(day: date, locale: str) -> str:
    return format_skeleton("MMMEd", datetime.combine(day, time()), locale=locale)


def full_moment(moment: datetime, zone: ZoneInfo) -> str:
    """For a mail, which may be read days later and anywhere."""
    local = moment.astimezone(zone)
    return f"{format_date(local.date(), 'full', _locale())}, {local:%H:%M} ({zone.key})"


def short_moment(moment: datetime, zone: ZoneInfo, now: datetime) -> str:
    """The weekday alone for the six days to come, and the date for any other."""
    local = moment.astimezone(zone)
    if 0 <= (local.date() - now.astimezone(zone).date()).days <= 6:
        # Translators: EEE gives "Sat", and EEEE gives "Saturday".
        day = format_date(local.date(), pgettext("a weekday before a time", "EEE"), _locale())
        return f"{day} {local:%H:%M}"
    return f"{_day(local.date(), _locale())}, {local:%H:%M}"


def zone_name(zone: ZoneInfo) -> str:
    """Seoul time. A zone without a city goes by its offset or its own name."""
    if zone.key.startswith("Etc/") or "/" not in zone.key:
        name = datetime.now(zone).tzname() or zone.key
        return f"UTC{name}" if name[0] in "+-" else name
    city = get_timezone_location(zone, locale=_locale(), return_city=True)
    return fill(_("{city} time"), city=city)


def span_text(span: timedelta) -> str:
    """In the largest unit that is exact. Up to three days are given in hours."""
    seconds = int(span.total_seconds())
    units = (86400, 3600, 60, 1) if span > timedelta(days=3) else (3600, 60, 1)
    size = next(unit for unit in units if not seconds % unit)
    # The threshold keeps Babel from rounding up to the next unit.
    return format_timedelta(span, threshold=seconds / size, locale=_locale())


def absence_ahead(since: datetime, until: datetime) -> str:
    sentence = _("You will be away from {since} until {when}.")
    return fill(sentence, since=moment_text(since), when=moment_text(until, zone=True))
