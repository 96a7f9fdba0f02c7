"""What every page needs: its reader's language and time zone, and no caching."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.views.access import account_of, read_as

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
        response.headers.setdefault("Cache-Control", "private, no-store")
        return response

    def process_view(self, request: HttpRequest, view: Any, args: Any, kwargs: Any) -> None:
        if not hasattr(view, "finds_its_reader") and (player := account_of(request)):
            read_as(player)


def _is_too_large(request: HttpRequest) -> bool:
    """Django's own limit is set high, since a webhook carries a whole mail."""
    length = str(request.META.get("CONTENT_LENGTH") or "")
    is_large = length.isdecimal() and int(length) > LARGEST_FORM
    return is_large and not request.path.startswith("/anymail/")


def signed_in(request: HttpRequest) -> dict[str, bool]:
    """Good enough for the menu, and it costs no query: only signing in makes a session."""
    return {"signed_in": settings.SESSION_COOKIE_NAME in request.COOKIES}
