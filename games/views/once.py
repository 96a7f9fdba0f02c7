"""Every form acts once, however often it is posted.

Each page masks the CSRF token anew, so the token, the path and the data name one press of one
button. A browser drops the first answer to a double tap, so a repeat gets that answer whole.
"""

import json
import logging
import time
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render

from games.services.form_posts import Claim

logger = logging.getLogger(__name__)

PATIENCE = 10.0  # Seconds for which a repeat waits for the first post's answer.
_LOOK_EVERY = 0.05
# Routes that only read, or that a page's script posts to again and again.
REPEATABLE = {
    "seat_review",
    "seat_hint",
    "language",
    "game_language",
    "seat_language",
    "veil",
    "seat_push",
    "account_push",
    "renew_push",
}
_CLAIM, _COOKIES = "once.claim", "once.cookies"  # In `request.META`.


def outcome(response: HttpResponse) -> HttpResponse:
    """Marks a page that reports an act. Any other page is taken to say that nothing was done."""
    response.is_outcome = True  # type: ignore[attr-defined]
    return response


def has_said(request: HttpRequest, level: int) -> bool:
    """This request has left a message of at least that level. Asking does not use it up."""
    said = getattr(messages.get_messages(request), "_queued_messages", ())
    return any(each.level >= level for each in said)


def is_repeat(request: HttpRequest) -> bool:
    return _COOKIES in request.META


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
    is_refused = has_said(request, messages.ERROR)
    # Someone may be signed in, and then refused the game that they came for.
    return not is_refused or settings.SESSION_COOKIE_NAME in response.cookies


def _again(answer: dict[str, Any]) -> HttpResponse:
    return HttpResponseRedirect(answer["to"]) if answer["to"] else HttpResponse(answer["page"])


def _answer(response: HttpResponse) -> dict[str, object]:
    return {
        "to": response.get("Location"),
        "page": response.content.decode(),
        "cookies": [(name, each.value, dict(each)) for name, each in response.cookies.items()],
    }
