"""What the control for notices posts to: from a seat for that seat, or from the account for all."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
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


@require_POST
@csrf_exempt  # The service worker has no page. No other site can make a post carry the cookie.
def renew(request: HttpRequest) -> HttpResponse:
    """Moves what this browser was subscribed to. Without a new subscription it gives the key."""
    old, given = request.COOKIES.get(COOKIE, ""), _given(request)
    if not devices.at(old).exists():
        return JsonResponse({}, status=404)
    if not given.endpoint:
        return JsonResponse({"key": keys.public_key()})
    try:
        devices.renew(old, given)
    except Refusal as refusal:
        return JsonResponse({"detail": str(refusal)}, status=400)
    return keep(JsonResponse({}), COOKIE, given.endpoint, "/")


def _given(request: HttpRequest) -> devices.Subscription:
    fields = (request.POST.get(name, "") for name in devices.Subscription._fields)
    return devices.Subscription(*fields)


def _answer(request: HttpRequest, player: Player, tenure: Tenure | None) -> HttpResponse:
    old, given = request.COOKIES.get(COOKIE, ""), _given(request)
    covering = devices.covering(player, tenure, given.endpoint)
    match request.POST.get("wish"):
        case "key":
            has_lapsed = devices.has_lapsed(given.endpoint)
            return JsonResponse({"key": keys.public_key(), "has_lapsed": has_lapsed})
        case "on":
            try:
                if devices.has_lapsed(old):
                    devices.renew(old, given)
                device = devices.subscribe(player, tenure, given, request.POST.get("zone", ""))
            except Refusal as refusal:
                return JsonResponse({"detail": str(refusal)}, status=400)
            if not tenure:
                request.session[SESSION_KEY] = device.pk
        case "off":
            devices.unsubscribe(player, tenure, given.endpoint)
        case "seen" if tenure:
            devices.note_seen(covering, tenure)
    facts = {"is_on": covering.filter(lapsed_at=None).exists()}
    if not facts["is_on"] and devices.covering(player, tenure, old).exists():
        facts["must_renew"] = True  # Nobody turned it off: the service or the browser dropped it.
    response = JsonResponse(facts)
    if given.endpoint != old and devices.at(given.endpoint).exists():
        keep(response, COOKIE, given.endpoint, "/")
    return response
