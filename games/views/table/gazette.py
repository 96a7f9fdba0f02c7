"""The gazette on the page, a day at a time."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.common.clocks import DAY
from games.models import Tenure
from games.notices.news import quoted_for
from games.presenters.text import gazette, questions, times
from games.selectors.forecast import next_turn
from games.selectors.story import of_a_day
from games.selectors.table import Table
from games.views.access import seat_view


@require_safe
@seat_view
def page(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    asked, now = request.GET.get("days_ago", "0"), timezone.now()
    if not asked.isdecimal() or len(asked) > 4 or (days_ago := int(asked)) > gazette.MOST_DAYS_AGO:
        raise Http404(_("There is no gazette for that day."))
    table, until = Table(tenure.game, tenure.number), now - days_ago * DAY
    game, day = table.game, of_a_day(table, until)
    assert tenure.player and game.started_at
    context = {
        "game": game,
        "tenure": tenure,
        "here": tenure.get_absolute_url(),
        "tab": "log",
        "headline": gazette.headline(day),
        "until": times.moment_text(until),
        "parts": [
            (part, part.said and quoted_for(tenure.number, part.said, table.names))
            for part in gazette.parts(day)
        ],
        "days_ago": days_ago,
        "has_earlier": game.started_at <= until - DAY,
    }
    if game.is_live and not days_ago:
        context["waiting"] = questions.waiting_for(table.view, table.names)
        context["forecast"] = gazette.forecast_line(next_turn(table, now), tenure.player.zone, now)
    return render(request, "table/gazette.html", context)
