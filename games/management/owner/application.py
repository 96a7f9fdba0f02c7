"""The owner's page as an application of its own, for a loopback port that no tunnel leads to."""

import secrets
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound

from games.management.owner.public_site import PublicSite
from games.management.owner.tasks import Task
from games.models.token import new_key
from games.views.site.dev_inbox import is_from_this_computer

_MIDDLEWARE = [
    f"{__name__}.KeyMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.locale.LocaleMiddleware",
]
_HEADERS = {
    "Referrer-Policy": "no-referrer",  # The key is in the address.
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
}


class OwnerApplication(WSGIHandler):
    """It needs no cookie and no CSRF token: whoever can write the address has the key."""

    def __init__(self, site: PublicSite) -> None:
        self.site, self.key = site, new_key()
        self.task: Task | None = None  # The last that was started.
        usual, settings.MIDDLEWARE = settings.MIDDLEWARE, _MIDDLEWARE
        try:
            super().__init__()
        finally:
            settings.MIDDLEWARE = usual

    def get_response(self, request: Any) -> Any:
        request.owner, request.urlconf = self, "games.management.owner.urls"
        return super().get_response(request)


class KeyMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: Any) -> HttpResponse:
        given = request.path.split("/")[1]
        has_key = secrets.compare_digest(given.encode(), request.owner.key.encode())
        if not (is_from_this_computer(request) and (has_key or given == "static")):
            return not_found(request)
        response = self.get_response(request)
        for name, value in _HEADERS.items():
            response[name] = value
        return response


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    words = "Open the address that Tortuga printed when it last started, on that computer."
    return HttpResponseNotFound(words, content_type="text/plain")
