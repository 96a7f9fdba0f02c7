"""Who hears what a player says on the page. The choice stands until they change it."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse

from games.models import Tenure
from games.views import shown
from games.views.access import keep
from games.views.table.context import Tabletop

COOKIE = "listener"  # The seat last whispered to. Empty for the whole table.


def remember(response: HttpResponse, tenure: Tenure, to: int | None) -> HttpResponse:
    return keep(response, COOKIE, str(to or ""), tenure.get_absolute_url())


def picker(request: HttpRequest, top: Tabletop, refused: Mapping[str, Any]) -> dict[str, Any]:
    """Someone chosen stays in the list when they can no longer hear, so that words are refused
    rather than made public. A `refused` message brings its own choice, as `draft_to`.
    """
    if not top.game.has_whispers:
        return {}
    others = {each.seat: each for each in top.sitters if each.seat != top.seat}
    chosen = None
    if "draft_to" in refused:
        chosen = refused["draft_to"]
    elif not top.game.is_over:  # Then the whole table reads whispers too.
        chosen = {str(seat): seat for seat in others}.get(request.COOKIES.get(COOKIE, ""))
    listed = [
        each
        for each in others.values()
        if each.seat == chosen or not (each.is_bot or top.game.is_over)
    ]
    holders = {f"holder-{each.seat}": each.tenure_id for each in listed}
    return {
        "listener": chosen,
        "listeners": [(each.seat, each.name) for each in listed],
        "shown_listeners": shown.field_of(holders),
    }
