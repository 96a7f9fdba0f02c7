"""The cookies that links leave, and how signing out closes them all.

Most are sent only below their own game's address, so signing out cannot see them to delete them.
It begins a new era instead, in one cookie for the whole site. A link's cookie is stamped with the
era in which it was set, and views see only those of the present one. The first era has no stamp.
"""

import re
import secrets
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

YEAR = 365 * 24 * 3600
ERA = "era"
_ERA_LIFE = 400 * 24 * 3600  # It must outlast each cookie that it closes.
_OF_A_LINK = re.compile(r"(seat|confirm|game)-\w+|invitation|join|rematch|practice|reader|link")


def keep(
    response: HttpResponse, name: str, value: str, path: str, life: int = YEAR
) -> HttpResponse:
    response.set_cookie(
        name,
        value,
        max_age=life,
        path=path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def close_all(response: HttpResponse) -> HttpResponse:
    return keep(response, ERA, secrets.token_hex(4), "/", _ERA_LIFE)


class EraMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        era = request.COOKIES.get(ERA, "")
        for name in list(filter(_OF_A_LINK.fullmatch, request.COOKIES)):
            value, _, stamp = request.COOKIES.pop(name).partition("~")
            if stamp == era:
                request.COOKIES[name] = value
        response = self.get_response(request)
        if ERA in response.cookies:
            era = response.cookies[ERA].value
        for name in list(filter(_OF_A_LINK.fullmatch, response.cookies)):
            if era and (value := response.cookies[name].value):
                response.cookies[name] = f"{value}~{era}"
                keep(response, ERA, era, "/", _ERA_LIFE)
        return response
