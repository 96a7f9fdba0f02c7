"""Where a substitute accepts or declines a seat."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from games.models import Game
from games.presenters.text.audit import offer_text
from games.selectors.substitutes import offer_to
from games.services.seating import substitutes
from games.views.access import way_in, who_is_asking
from games.views.errors import showing_refusals
from games.views.forms import JoinForm


def page(request: HttpRequest, slug: str) -> HttpResponse:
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
