"""The gazette on the page, a day at a time."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.models import Tenure
from games.notices.news import quoted_for
from games.presenters.text import times
from games.presenters.text.gazette import MOST_DAYS_AGO, edition, forecast_line
from games.views.access import seat_view


@require_safe
@seat_view
def page(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    asked, now = request.GET.get("days_ago", "0"), timezone.now()
    if not asked.isdecimal() or len(asked) > 4 or (days_ago := int(asked)) > MOST_DAYS_AGO:
        raise Http404(_("There is no gazette for that day."))
    found = edition(tenure, now, days_ago)
    context = {
        "game": tenure.game,
        "tenure": tenure,
        "here": tenure.get_absolute_url(),
        "tab": "log",
        "edition": found,
        "until": times.moment_text(found.until),
        "parts": [
            (part, part.said and quoted_for(tenure.number, part.said, found.names))
            for part in found.parts
        ],
        "forecast": tenure.player and forecast_line(found.turn_at, tenure.player.zone, now),
        "days_ago": days_ago,
    }
    return render(request, "table/gazette.html", context)
