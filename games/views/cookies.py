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

from games.models import Game

YEAR = 365 * 24 * 3600
ERA = "era"
_ERA_LIFE = 400 * 24 * 3600  # It must outlast each cookie that it closes.
GAME_LINK = "link-"  # With a game's slug: the key of its link that was opened last.
_BY_KIND = re.compile(r"seat-\d|invitation|join|rematch")  # Browsers still hold keys under these.
_OF_A_LINK = re.compile(rf"(link|confirm|game)-\w+|practice|reader|link|{_BY_KIND.pattern}")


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


def link_keys(request: HttpRequest, slug: str) -> list[str]:
    """The key of the game's last link. Only a browser without one is known by its older cookies."""
    if key := request.COOKIES.get(GAME_LINK + slug):
        return [key]
    return [key for name, key in request.COOKIES.items() if key and _BY_KIND.fullmatch(name)]


def close_game(request: HttpRequest, response: HttpResponse, game: Game) -> None:
    for name in (GAME_LINK + game.slug, *filter(_BY_KIND.fullmatch, request.COOKIES)):
        response.delete_cookie(name, game.get_absolute_url())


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
