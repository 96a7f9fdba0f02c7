"""Coming to a seat, waking its game, and leaving it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.models import Tenure
from games.selectors import links
from games.services import seats, sleep
from games.views.access import dead_link, enter_seat, seat_view
from games.views.errors import showing_refusals


def open_link(request: HttpRequest, key: str) -> HttpResponse:
    tenure = links.seat(key)
    return enter_seat(tenure, key) if tenure else dead_link(request)


@require_POST
@seat_view
def wake(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    sleep.wake(tenure, on_page=True)
    return redirect(tenure)


@seat_view
def leave(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    if request.method != "POST":
        return render(request, "account/leave.html", {"tenure": tenure})
    with showing_refusals(request):
        seats.leave(tenure)
        messages.success(request, _("You have left the game."))
    return redirect(tenure.game)
