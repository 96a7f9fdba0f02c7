"""What every request needs: its reader's language and zone, limits, and pages for errors."""

import ipaddress
import re
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import render
from django.urls import is_valid_path
from django.utils import timezone
from django.utils.encoding import escape_uri_path
from django.utils.translation import gettext as _

from games.common.errors import UnreadableGame
from games.models import Game
from games.services import rate_limits
from games.services.clocks import faults
from games.views import cookies
from games.views.access import READER, holder_of, keep, reader_of

LARGEST_FORM = 256 * 1024


class ReaderMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if _is_too_large(request):
            return HttpResponse(_("That is more than this site takes at once."), status=413)
        try:
            response = self.get_response(request)
        finally:
            timezone.deactivate()
        key = getattr(request, "link_key", "")
        if key and key != request.COOKIES.get(READER) and READER not in response.cookies:
            keep(response, READER, key, "/")
        response.headers.setdefault("Cache-Control", "private, no-store")
        return response

    def process_view(self, request: HttpRequest, view: Any, args: Any, kwargs: Any) -> None:
        if not hasattr(view, "finds_its_reader"):
            is_in_a_game = request.path_info.startswith("/g/")
            reader_of(request, kwargs.get("slug", "") if is_in_a_game else "")

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, UnreadableGame):
            return None
        context = {"words": explain_broken_game(error)}
        return render(request, "errors/broken_game.html", context, status=503)


def _is_too_large(request: HttpRequest) -> bool:
    """Django's own limit is set high, since a webhook carries a whole mail."""
    length = str(request.META.get("CONTENT_LENGTH") or "")
    is_large = length.isdecimal() and int(length) > LARGEST_FORM
    return is_large and not request.path.startswith("/anymail/")


def signed_in(request: HttpRequest) -> dict[str, bool]:
    """Good enough for the menu, and it costs no query: only signing in makes a session."""
    return {"signed_in": settings.SESSION_COOKIE_NAME in request.COOKIES}


_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


def client_of(request: HttpRequest) -> str:
    """Each of our proxies appends the peer that it saw. What stands before is the client's word."""
    peer = request.META.get("REMOTE_ADDR", "")
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), peer]
    nearest = hops[-settings.TORTUGA_PROXIES - 1 :]
    return next(filter(None, map(_network, nearest)), "unknown")


def _network(text: str) -> str:
    text = text.strip()
    if match := _WITH_PORT.fullmatch(text):
        text = match[1] or match[2]
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return ""
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    # One home has a whole /64 to pick from.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class ClientMiddleware:
    """A good token is never refused: its 128 bits stop guessing, and many share one address."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with rate_limits.serving(client_of(request)):
            response = self.get_response(request)
            if _had_a_bad_token(request, response.status_code):
                try:
                    rate_limits.bad_token()
                except rate_limits.OverLimit as refusal:
                    response = _too_many(request, refusal, as_json=response.status_code == 401)
        # A page that is not found may stand at a mangled link.
        if "key" in _route(request) or response.status_code == 404:
            response["Referrer-Policy"] = "no-referrer"
        return response


def _route(request: HttpRequest) -> dict[str, object]:
    return request.resolver_match.kwargs if request.resolver_match else {}


def _had_a_bad_token(request: HttpRequest, status: int) -> bool:
    if status == 401:
        return request.headers.get("Authorization", "").lower().startswith("bearer ")
    if status == 403 and "number" in _route(request):
        slug = str(_route(request)["slug"])
        keys = cookies.link_keys(request, slug)
        return bool(keys) and not any(holder_of(key, slug) for key in keys)
    return status == 404 and "key" in _route(request)


def _too_many(
    request: HttpRequest, refusal: rate_limits.OverLimit, *, as_json: bool
) -> HttpResponse:
    response: HttpResponse
    if as_json:
        response = JsonResponse({"detail": str(refusal)}, status=429)
    else:
        response = render(request, "errors/too_many.html", {"refusal": refusal}, status=429)
    response["Retry-After"] = str(refusal.seconds)
    return response


FOR_PROGRAMS = ("/api/", "/anymail/")  # They are owed the true status.


class PostOnlyRedirectMiddleware:
    """A form's address can end up in a history or a bookmark. Opening it leads to a page."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        is_opened = request.method in ("GET", "HEAD") and not request.path.startswith(FOR_PROGRAMS)
        if is_opened and response.status_code == 405:
            return HttpResponseRedirect(escape_uri_path(_above(request.path)))
        return response


def _above(path: str) -> str:
    """The nearest route above: a seat for its forms, a lobby for its own, or the front page."""
    parent = path.rstrip("/").rpartition("/")[0] + "/"
    return parent if parent == "/" or is_valid_path(parent) else _above(parent)


def explain_broken_game(error: UnreadableGame) -> str:
    """For a game whose state cannot be read. A live one is set aside first, since nobody can
    answer while their clock runs."""
    game = Game.objects.get(pk=error.game_id)
    if game.is_over:
        return _("This game is over. A fault of ours keeps us from showing its table.")
    if not game.set_aside_at:
        with faults.contained(game.pk):
            raise error
    return _("The game met a fault of ours. Its clocks stand still.")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "errors/stale_form.html", status=403)
