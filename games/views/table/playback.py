"""The boards of the last few moves, for `playback.js`."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.models import Tenure
from games.presenters.svg.board import board_panels
from games.selectors.replays import past_views
from games.selectors.table import Table
from games.views.access import seat_view
from games.views.table.context import number_in

MOST_BOARDS = 24


@require_safe
@seat_view
def boards(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    """From the one after move `?since=`, as this seat saw them."""
    table = Table(tenure.game, tenure.number)
    since = max(number_in(request.GET, "since", 0), table.game.version - MOST_BOARDS)
    views = past_views(table.game, table.seat, since)
    drawn = [(version, board_panels(view, table.names)) for version, view in views.items()]
    return render(request, "table/boards.html", {"boards": drawn})
