"""What the control for notices posts to: from a seat for that seat, or from the account for all."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from games.channels.push import keys
from games.common.errors import Refusal
from games.models import Player, Tenure
from games.services.accounts import devices
from games.views.access import account_view, keep, seat_view

SESSION_KEY = "device"  # Signing out ends the notices that signing in allowed.
COOKIE = "device"  # This browser's subscription, by which it also ends those of seats.


@require_POST
@seat_view
def for_seat(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    assert tenure.player
    return _answer(request, tenure.player, tenure)


@require_POST
@account_view
def for_account(request: HttpRequest, player: Player) -> HttpResponse:
    return _answer(request, player, None)


def _answer(request: HttpRequest, player: Player, tenure: Tenure | None) -> HttpResponse:
    form = request.POST
    given = devices.Subscription(*(form.get(name, "") for name in devices.Subscription._fields))
    covering = devices.covering(player, tenure, given.endpoint)
    match form.get("wish"):
        case "key":
            return JsonResponse({"key": keys.public_key()})
        case "on":
            try:
                device = devices.subscribe(player, tenure, given, form.get("zone", ""))
            except Refusal as refusal:
                return JsonResponse({"detail": str(refusal)}, status=400)
            if not tenure:
                request.session[SESSION_KEY] = device.pk
        case "off":
            devices.unsubscribe(player, tenure, given.endpoint)
        case "seen" if tenure:
            devices.note_seen(covering, tenure)
    response = JsonResponse({"is_on": covering.exists()})
    if given.endpoint != request.COOKIES.get(COOKIE) and devices.at(given.endpoint).exists():
        keep(response, COOKIE, given.endpoint, "/")
    return response
