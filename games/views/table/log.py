"""A game's history: the log, and the gazette a day at a time."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.common.clocks import DAY
from games.models import Game, Tenure
from games.presenters.html import log
from games.presenters.text import gazette, questions, talk, times
from games.selectors.forecast import next_turn
from games.selectors.log import steps
from games.selectors.story import Story, of_a_day
from games.selectors.table import Table
from games.views.access import seat_view
from games.views.table.context import frame_context, number_in

MOVES_A_PAGE = 40


@require_safe
@seat_view
def for_seat(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    return _show(request, Table(tenure.game, tenure.number))


@require_safe
def for_spectator(request: HttpRequest, slug: str) -> HttpResponse:
    return _show(request, Table(get_object_or_404(Game, slug=slug, started_at__isnull=False)))


def _show(request: HttpRequest, table: Table) -> HttpResponse:
    """The moves up to `?to=`, by default the latest."""
    latest = table.game.version
    last = min(number_in(request.GET, "to", latest), latest)
    first = last - MOVES_A_PAGE + 1
    story = Story(table, steps(table.game, table.seat or None, first, last))
    context = frame_context(table, "log") | {
        "lines": log.lines(story),
        "older": str(first - 1) if first > 0 else "",
        "newer": str(last + MOVES_A_PAGE) if last < latest else "",
    }
    return render(request, "table/log.html", context)


@require_safe
@seat_view
def gazette_page(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    asked, now = request.GET.get("days_ago", "0"), timezone.now()
    if not asked.isdecimal() or len(asked) > 4 or (days_ago := int(asked)) > gazette.MOST_DAYS_AGO:
        raise Http404(_("There is no gazette for that day."))
    table, until = Table(tenure.game, tenure.number), now - days_ago * DAY
    game, day = table.game, of_a_day(table, until)
    assert tenure.player and game.started_at
    context = frame_context(table, "log") | {
        "headline": gazette.headline(day),
        "until": times.moment_text(until),
        "parts": [
            (part, part.said and talk.quote(part.said, table.names, tenure.number))
            for part in gazette.parts(day)
        ],
        "days_ago": days_ago,
        "has_earlier": game.started_at <= until - DAY,
    }
    if game.is_live and not days_ago:
        context["waiting"] = questions.waiting_for(table.view, table.names)
        context["forecast"] = gazette.forecast_line(next_turn(table, now), tenure.player.zone, now)
    return render(request, "table/gazette.html", context)
