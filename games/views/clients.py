"""Which client a request comes from, and what becomes of those whose tokens keep failing."""

import ipaddress
import re
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from games.selectors import links
from games.services import limits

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
        with limits.serving(client_of(request)):
            response = self.get_response(request)
            if _had_a_bad_token(request, response.status_code):
                try:
                    limits.bad_token()
                except limits.OverLimit as refusal:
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
    if status == 403 and (key := request.COOKIES.get(f"seat-{_route(request).get('number')}")):
        return not links.seat(key)
    return status == 404 and "key" in _route(request)


def _too_many(request: HttpRequest, refusal: limits.OverLimit, *, as_json: bool) -> HttpResponse:
    response: HttpResponse
    if as_json:
        response = JsonResponse({"detail": str(refusal)}, status=429)
    else:
        response = render(request, "errors/too_many.html", {"refusal": refusal}, status=429)
    response["Retry-After"] = str(refusal.seconds)
    return response
