"""What every page needs: its reader's language and time zone, and no caching."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.views.access import account_of, read_as


class ReaderMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            response = self.get_response(request)
        finally:
            timezone.deactivate()
        response.headers.setdefault("Cache-Control", "private, no-store")
        return response

    def process_view(self, request: HttpRequest, view: Any, args: Any, kwargs: Any) -> None:
        if not hasattr(view, "finds_its_reader") and (player := account_of(request)):
            read_as(player)


def signed_in(request: HttpRequest) -> dict[str, bool]:
    """Good enough for the menu, and it costs no query: only signing in makes a session."""
    return {"signed_in": settings.SESSION_COOKIE_NAME in request.COOKIES}
