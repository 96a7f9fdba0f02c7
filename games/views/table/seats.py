"""Coming to a seat, being away from it, and leaving it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.common.errors import Refusal
from games.common.text import fill
from games.models import Game, Seat, Tenure
from games.notices import topics
from games.presenters.text.audit import offer_text
from games.selectors import links
from games.selectors.substitutes import offer_to, open_offers
from games.services.play import presence
from games.services.rate_limits import OverLimit
from games.services.seating import seats, substitutes
from games.views import form_facts, stale_forms
from games.views.access import (
    ask_to_switch,
    dead_link,
    enter_seat,
    gives_way,
    seat_view,
    way_in,
    who_is_asking,
)
from games.views.form_posts import showing_refusals
from games.views.forms import AwayForm, JoinForm, LeaveForm
from games.views.table import manage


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
        if tenure.away_until or tenure.leaves_at:  # Only a new absence is worth a second look.
            stale_forms.check(request, form_facts.absence(tenure))
        presence.come_back(tenure, on_page=True)
    return redirect(tenure)


@require_POST
@seat_view
def away(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    form = AwayForm(request.POST)
    if form.is_valid():
        try:
            stale_forms.check(request, form_facts.absence(tenure))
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


def open_seat(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """Where one game's mail or page sends a person for their seat in another.

    It opens for a browser that has the seat. Others may have its link mailed to its holder, and
    the page reads alike whoever that is.
    """
    if tenure := who_is_asking(request, slug, number).seat:
        return redirect(tenure)
    seat = get_object_or_404(Seat.objects.select_related("game"), game__slug=slug, number=number)
    if seat.game.status not in Game.LIVE:
        return redirect(seat.game.get_absolute_url() + "?watch")
    context: dict[str, object] = {"game": seat.game, "is_sent": "sent" in request.GET}
    if request.method != "POST":
        return render(request, "table/open_seat.html", context)
    try:
        seats.mail_again(seat)
    except OverLimit as refusal:
        return render(request, "table/open_seat.html", context | {"refusal": refusal}, status=429)
    return redirect(f"{request.path}?sent")


def substitute(request: HttpRequest, slug: str) -> HttpResponse:
    """Where a substitute accepts or declines a seat."""
    game = get_object_or_404(Game, slug=slug)
    player = who_is_asking(request, slug).player
    if not (player and (offer := offer_to(player, game))):
        if own_seat := way_in(request, game):
            return redirect(own_seat)
        return render(request, "lobby/offer.html", {"game": game})
    known = {"name": player.name or offer.name, "time_zone": player.time_zone}
    form = JoinForm(request.POST if request.method == "POST" else None, initial=known)
    with showing_refusals(request):
        if "decline" in request.POST:
            substitutes.decline(game, player)
            messages.success(request, _("You will not be in this game."))
            return redirect("seat_offer", slug)
        if form.is_valid():
            substitutes.accept(game, player, **form.cleaned_data)
            return redirect(game)
    context = {"game": game, "offer": offer_text(offer), "form": form}
    return render(request, "lobby/offer.html", context)
