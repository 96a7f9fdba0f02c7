"""Who is asking. A link leaves its token in a cookie, so that no address bar holds a secret."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone, translation

from games.models import Game, Player, Tenure
from games.selectors import links

_COOKIE_LIFE = 365 * 24 * 3600
KNOWN_GAME = "game-"  # With a slug, names a cookie that lists a seat on the home screen's page.


def keep(response: HttpResponse, name: str, value: str, path: str) -> HttpResponse:
    response.set_cookie(
        name,
        value,
        max_age=_COOKIE_LIFE,
        path=path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def enter_seat(tenure: Tenure, key: str, to: str = "") -> HttpResponse:
    response = redirect(to or tenure)
    keep(response, KNOWN_GAME + tenure.game.slug, str(tenure.number), reverse("app"))
    return keep(response, f"seat-{tenure.number}", key, tenure.game.get_absolute_url())


def dead_link(request: HttpRequest, *, signin: bool = False) -> HttpResponse:
    return render(request, "errors/dead_link.html", {"signin": signin}, status=404)


def account_of(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def read_as(player: Player) -> None:
    translation.activate(player.language)
    timezone.activate(player.zone)


def seat_of(request: HttpRequest, slug: str, number: int) -> Tenure | None:
    """This seat, if the browser has its link or is signed in as its holder."""
    if key := request.COOKIES.get(f"seat-{number}"):
        tenure = links.seat(key)
        if tenure and (tenure.game.slug, tenure.number) == (slug, number):
            return tenure
    if player := account_of(request):
        seats = player.tenures.current().select_related("game")
        return next((each for each in seats.filter(game__slug=slug) if each.number == number), None)
    return None


def own_seat(request: HttpRequest, game: Game) -> Tenure | None:
    """The seat that this browser holds in a game, if any. Works below the game's address."""
    keys = (key for name, key in request.COOKIES.items() if name.startswith("seat-"))
    for tenure in map(links.seat, keys):
        if tenure and tenure.game_id == game.pk:
            return tenure
    player = account_of(request)
    return player.tenures.current().filter(game=game).first() if player else None


def seat_view(
    view: Callable[Concatenate[HttpRequest, Tenure, ...], HttpResponse],
) -> Callable[..., HttpResponse]:
    """For routes under `g/<slug>/seat/<int:number>/`: the view gets the tenure, in its language."""

    @wraps(view)
    def guarded(request: HttpRequest, slug: str, number: int, **rest: Any) -> HttpResponse:
        tenure = seat_of(request, slug, number)
        if not (tenure and tenure.player):
            return render(request, "errors/not_your_seat.html", {"slug": slug}, status=403)
        read_as(tenure.player)
        request.tenure = tenure  # type: ignore[attr-defined]  # For the footer's language switch.
        return view(request, tenure, **rest)

    guarded.finds_its_reader = True  # type: ignore[attr-defined]
    return guarded


def account_view(
    view: Callable[Concatenate[HttpRequest, Player, ...], HttpResponse],
) -> Callable[..., HttpResponse]:
    """The view gets the signed-in player. Anyone else signs in first, and then comes back."""

    @wraps(view)
    def guarded(request: HttpRequest, **rest: Any) -> HttpResponse:
        player = account_of(request)
        return view(request, player, **rest) if player else redirect_to_login(request.path)

    return guarded
