"""Where one game's mail or page sends a person for their seat in another."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from games.models import Game, Seat
from games.services.rate_limits import OverLimit
from games.services.seating import seats
from games.views.access import who_is_asking


def door(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """It opens for a browser that has the seat. To others it reads alike whoever holds it."""
    if tenure := who_is_asking(request, slug, number).seat:
        return redirect(tenure)
    seat = get_object_or_404(Seat.objects.select_related("game"), game__slug=slug, number=number)
    if seat.game.status not in Game.LIVE:
        return redirect(seat.game.get_absolute_url() + "?watch")
    context: dict[str, object] = {"game": seat.game, "is_sent": "sent" in request.GET}
    if request.method != "POST":
        return render(request, "table/door.html", context)
    try:
        seats.mail_again(seat)
    except OverLimit as refusal:
        return render(request, "table/door.html", context | {"refusal": refusal}, status=429)
    return redirect(f"{request.path}?sent")
