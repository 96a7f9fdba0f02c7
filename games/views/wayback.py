"""A form's address can end up in a history or a bookmark. Opening it leads to a page."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils.encoding import escape_uri_path

FOR_PROGRAMS = ("/api/", "/anymail/")  # They are owed the true status.


class WayBackMiddleware:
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
