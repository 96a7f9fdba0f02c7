"""What becomes of a posted form: it acts once however often it is sent, and then drops its draft.

A view that redirects has acted, unless it called `refuse`. One that answers with a page has not,
unless it marked that page with `outcome`.

Each page masks the CSRF token anew, so the token, the path and the data name one press of one
button. A browser drops the first answer to a double tap, so a repeat gets that answer whole.
"""

import json
import logging
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render, resolve_url

from games.common.errors import Refusal
from games.services.form_posts import Claim
from games.views import cookies

logger = logging.getLogger(__name__)

PATIENCE = 10.0  # Seconds for which a repeat waits for the first post's answer.
_LOOK_EVERY = 0.05
# Routes that only read, or that a page's script posts to again and again.
REPEATABLE = {
    "seat_review",
    "seat_hint",
    "seat_here",
    "language",
    "game_language",
    "seat_language",
    "hide_secrets",
    "seat_push",
    "account_push",
    "renew_push",
}
# In `request.META`.
_CLAIM, _COOKIES, _REFUSED = "form_posts.claim", "form_posts.cookies", "form_posts.refused"


def outcome(response: HttpResponse) -> HttpResponse:
    """Marks a page that reports what was done. Any other page says that nothing was."""
    response.is_outcome = True  # type: ignore[attr-defined]
    return response


def refuse(request: HttpRequest, why: str, level: int = messages.ERROR) -> None:
    """For a view that redirects with nothing done. The next page says why, the form keeps its
    draft, and it may be sent again."""
    request.META[_REFUSED] = True
    messages.add_message(request, level, why)


@contextmanager
def showing_refusals(request: HttpRequest) -> Iterator[None]:
    """A service's refusal ends the block, and is the form's outcome."""
    try:
        yield
    except Refusal as refusal:
        refuse(request, str(refusal))


class ClaimMiddleware:
    """Stands last, so that only a post that has passed the CSRF check is given an answer."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_view(
        self, request: HttpRequest, view: Any, args: Any, kwargs: Any
    ) -> HttpResponse | None:
        if not (claim := _claim_of(request, view)):
            return None
        until = time.monotonic() + PATIENCE
        while not claim.take():
            if answer := claim.answer():
                request.META[_COOKIES] = answer["cookies"]
                return _again(answer)
            if time.monotonic() >= until:
                return render(request, "errors/still_working.html", status=409)
            time.sleep(_LOOK_EVERY)
        request.META[_CLAIM] = claim
        return None


def _claim_of(request: HttpRequest, view: Any) -> Claim | None:
    if request.method != "POST" or getattr(view, "csrf_exempt", False):
        return None
    if request.resolver_match and request.resolver_match.url_name in REPEATABLE:
        return None
    token = request.POST.get("csrfmiddlewaretoken")
    browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
    if not token or token == browser:  # A program that sends the bare cookie has no page.
        return None
    return Claim(browser, json.dumps([request.get_full_path(), sorted(request.POST.lists())]))


class AnswerMiddleware:
    """Stands before all that set cookies, so that it sees the session's and the messages' too."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        for name, value, attributes in request.META.pop(_COOKIES, ()):
            response.cookies[name] = value
            response.cookies[name].update(attributes)
        if claim := request.META.pop(_CLAIM, None):
            try:
                if _has_acted(request, response):
                    claim.settle(_answer(response))
                else:
                    claim.free()
            except DatabaseError:  # The act stands, and so must its answer.
                logger.warning("A form's answer could not be kept.", exc_info=True)
        return response


def _has_acted(request: HttpRequest, response: HttpResponse) -> bool:
    if "Location" not in response:
        return hasattr(response, "is_outcome")
    # Someone may be signed in, and then refused the game that they came for.
    return _REFUSED not in request.META or settings.SESSION_COOKIE_NAME in response.cookies


def _again(answer: dict[str, Any]) -> HttpResponse:
    return HttpResponseRedirect(answer["to"]) if answer["to"] else HttpResponse(answer["page"])


def _answer(response: HttpResponse) -> dict[str, object]:
    return {
        "to": response.get("Location"),
        "page": response.content.decode(),
        "cookies": [(name, each.value, dict(each)) for name, each in response.cookies.items()],
    }


_MASK = 16  # A form's CSRF token starts with a random mask, which names the page that it was on.


class DraftsMiddleware:
    """Tells `forms.js` when to drop a draft. Scripts read both cookies, which hold no secret."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if request.method != "POST" or response.status_code not in (302, 303):
            return response
        if _COOKIES in request.META:  # A repeat gets the first answer's cookies.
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
    must_sign_in = response["Location"].startswith(f"{resolve_url(settings.LOGIN_URL)}?")
    return must_sign_in or _REFUSED in request.META


def _tell(response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(name, value, secure=settings.SESSION_COOKIE_SECURE, samesite="Lax")
