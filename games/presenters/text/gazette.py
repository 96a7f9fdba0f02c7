"""A day's gazette for the page and the API."""

from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _

from games.common.clocks import DAY
from games.common.text import fill
from games.models import Tenure
from games.presenters.text import questions, story, times
from games.presenters.text.terms import Names
from games.selectors import knowledge
from games.selectors.forecast import next_turn
from games.selectors.gazette import a_day
from games.selectors.table import tenures_of

MOST_DAYS_AGO = 3650


class Edition(NamedTuple):
    headline: str
    parts: list[story.Part]
    names: Names
    until: datetime
    has_earlier: bool
    waiting: str  # This and `turn_at` are about now, whichever day is told.
    turn_at: datetime | None


def edition(tenure: Tenure, now: datetime, days_ago: int = 0) -> Edition:
    game, seat, until = tenure.game, tenure.number, now - days_ago * DAY
    tenures = tenures_of(game)
    names = {each.number: each.name for each in tenures}
    bots = [each.number for each in tenures if each.is_bot]
    view, (steps, talk) = knowledge.view(game, seat), a_day(tenure, until)
    return Edition(
        story.headline(steps, names, seat),
        story.story(steps, talk, names, seat, view.options, bots),
        names,
        until,
        has_earlier=bool(game.started_at and game.started_at <= until - DAY),
        waiting=questions.waiting_for(view, names) if game.is_live else "",
        turn_at=next_turn(game, tenures, seat, now),
    )


def forecast_line(at: datetime | None, zone: ZoneInfo, now: datetime) -> str:
    if not at:
        return ""
    return fill(_("Your turn should come around {when}."), when=times.short_moment(at, zone, now))
