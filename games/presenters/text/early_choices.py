"""The words that ask for a turn before it has come."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _

from games.common.text import fill
from games.models import Game
from games.presenters.text import times

_NEEDS_NO_DAY = timedelta(hours=12)


def table_rule(game: Game) -> list[str]:
    text = _("You may be asked for your move before your turn, so that nobody waits.")
    return [text] if game.asks_early else []


def ask_line(at: datetime | None, zone: ZoneInfo, now: datetime) -> str:
    ask = _("Choose now, and nobody waits.")
    if not at:
        return " ".join((_("Your turn is near."), ask))
    is_soon = at - now <= _NEEDS_NO_DAY
    when = f"{at.astimezone(zone):%H:%M}" if is_soon else times.short_moment(at, zone, now)
    return " ".join((fill(_("Your turn should come around {when}."), when=when), ask))


def outcome_line(*, is_played: bool) -> str:
    if is_played:
        return _("Your turn had come, so your choice was played at once.")
    return _("Your choice is kept. It is played when your turn comes.")
