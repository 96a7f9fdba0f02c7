"""Tells `forms.js` when to drop a draft. Scripts read both cookies, which hold no secret."""

import secrets
from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import resolve_url

from games.views import cookies, once

_MASK = 16  # A form's CSRF token starts with a random mask, which names the page that it was on.


class DraftsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if request.method != "POST" or response.status_code not in (302, 303):
            return response
        if once.is_repeat(request):  # It gets the first answer's cookies.
            return response
        page = request.POST.get("csrfmiddlewaretoken", "")[:_MASK]
        if _is_leaving(response):
            _tell(response, "drafts-era", secrets.token_hex(4))
        elif page.isascii() and page.isalnum() and not _was_refused(request, response):
            _tell(response, "taken", page)
        return response


def _is_leaving(response: HttpResponse) -> bool:
    """They sign out, or close a seat on this browser."""
    dropped = (name for name, cookie in response.cookies.items() if not cookie.value)
    is_closed = any(name.startswith(cookies.GAME_LINK) for name in dropped)
    return is_closed or cookies.ERA in response.cookies


def _was_refused(request: HttpRequest, response: HttpResponse) -> bool:
    is_refused = once.has_said(request, messages.WARNING)
    return is_refused or response["Location"].startswith(f"{resolve_url(settings.LOGIN_URL)}?")


def _tell(response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(name, value, secure=settings.SESSION_COOKIE_SECURE, samesite="Lax")
