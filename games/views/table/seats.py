"""Coming to a seat, being away from it, and leaving it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.common.errors import Refusal
from games.common.text import fill
from games.models import Tenure
from games.notices import topics
from games.selectors import links
from games.selectors.substitutes import open_offers
from games.services.play import presence
from games.services.seating import seats, substitutes
from games.views import facts, shown
from games.views.access import ask_to_switch, dead_link, enter_seat, gives_way, seat_view
from games.views.errors import showing_refusals
from games.views.table import manage
from games.views.table.forms import AwayForm, LeaveForm


def open_link(request: HttpRequest, key: str) -> HttpResponse:
    tenure = links.seat(key)
    if tenure and gives_way(request, tenure.player):
        return ask_to_switch(request)
    return enter_seat(tenure, key) if tenure else dead_link(request)


@require_POST
@seat_view
def come_back(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    """Takes the seat back from its stand-in, and wakes the game."""
    with showing_refusals(request):
        if tenure.away_until:  # Only a new absence is worth a second look.
            shown.check(request, facts.absence(tenure))
        presence.come_back(tenure, on_page=True)
    return redirect(tenure)


@require_POST
@seat_view
def away(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    form = AwayForm(request.POST)
    if form.is_valid():
        try:
            shown.check(request, facts.absence(tenure))
            presence.go_away(tenure, **form.cleaned_data)
            return redirect(tenure)
        except Refusal as refusal:
            form.add_error("back_on", str(refusal))
    return manage.show(request, tenure, away=form)


@seat_view
def leave(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    form = LeaveForm(request.POST if request.method == "POST" else None)
    try:
        if "withdraw" in request.POST:
            substitutes.withdraw(tenure)
            messages.success(request, _("The offer is withdrawn, and the seat stays yours."))
            return redirect(tenure)
        if form.is_valid() and (friend := form.cleaned_data["substitute"]):
            who = substitutes.offer_own_seat(tenure, friend).name_for(tenure.player)
            messages.success(request, fill(_(topics.OfferMade.text), who=who))
            return redirect(tenure)
        if form.is_valid():
            seats.leave(tenure)
            messages.success(request, _("You have left the game."))
            return redirect(tenure.game)
    except Refusal as refusal:
        form.add_error(None, str(refusal))
    context: dict[str, object] = {"tenure": tenure, "form": form}
    if (offer := open_offers(tenure.game).filter(tenure=tenure).first()) and offer.is_by_holder:
        context["offered_to"] = offer.name_for(tenure.player)
    return render(request, "account/leave.html", context)
