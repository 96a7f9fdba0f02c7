"""Who is asking: whoever is signed in, or else the holder of the game's link that was last opened.

A link leaves its token in a cookie, so that no address bar holds a secret. Each game has one such
cookie, so the next link of that game takes its place, whatever its kind and whoever it is for.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, NamedTuple

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.http import url_has_allowed_host_and_scheme

from games.models import Game, Player, Tenure, Token
from games.selectors import links
from games.selectors.readers import language_of
from games.views import cookies
from games.views.cookies import keep as keep

KNOWN_GAME = "game-"  # With a slug, names a cookie that lists a seat on the home screen's page.
READER = "reader"  # The last link used. Outside its game it sets the language and zone, no more.
WAITING_LINK = "link"  # One that waits for someone else to sign out.


class Asker(NamedTuple):
    player: Player | None = None
    seat: Tenure | None = None  # Only if it is open to them.
    key: str = ""  # Of the link by which we know them.


def local_address(address: str, otherwise: str) -> str:
    is_ours = address.startswith("/") and url_has_allowed_host_and_scheme(address, None)
    return address if is_ours else reverse(otherwise)


def enter_game(game: Game, key: str, to: str = "") -> HttpResponse:
    """From now on, this link says who is asking in this game."""
    response = redirect(to or game)
    keep(response, READER, key, "/")
    return keep(response, cookies.GAME_LINK + game.slug, key, game.get_absolute_url())


def enter_seat(tenure: Tenure, key: str, to: str = "") -> HttpResponse:
    response = enter_game(tenure.game, key, to or tenure.get_absolute_url())
    return keep(response, KNOWN_GAME + tenure.game.slug, str(tenure.number), reverse("app"))


def dead_link(request: HttpRequest, *, signin: bool = False) -> HttpResponse:
    return render(request, "errors/dead_link.html", {"signin": signin}, status=404)


def account_of(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def read_as(player: Player, game: Game | None = None) -> None:
    """Give `game` only for someone with no seat in it."""
    translation.activate(language_of(player, game))
    timezone.activate(player.zone)


def gives_way(request: HttpRequest, holder: Player | None) -> bool:
    """A link counts for nothing while someone else is signed in. A guest is nobody else."""
    account = account_of(request)
    return bool(account and holder and holder.email and holder != account)


def ask_to_switch(request: HttpRequest) -> HttpResponse:
    """For a link that gives way just as it is opened."""
    path = reverse("other_link")
    return keep(redirect(path), WAITING_LINK, request.path, path, life=15 * 60)


def who_is_asking(request: HttpRequest, slug: str, number: int | None = None) -> Asker:
    """In this game, on a page below its address. `number` is for a page of one seat."""
    account = account_of(request)
    if account:
        own = links.seat_of(account, slug)
        if own and number in (None, own.number):
            return Asker(account, own)
    for key in cookies.link_keys(request, slug):
        holder = holder_of(key, slug)
        if not holder or gives_way(request, holder.player):
            continue
        if number is None or (holder.seat and holder.seat.number == number):
            return holder._replace(player=holder.player or account)
    return Asker(account)


def holder_of(key: str, slug: str) -> Asker | None:
    """Whom a link names in this game. A join link names nobody. None if it is not valid here."""
    if seat := links.seat(key):
        if seat.game.slug == slug:
            return Asker(seat.player, seat, key)
        # It is known in its club's games, but opens no second seat: it may be in the wrong hands.
        is_known = seat.game.club and seat.game.club.games.filter(slug=slug).exists()
        return Asker(seat.player, None, key) if is_known else None
    if token := _token(Token.Kind.INVITATION, key, slug):
        return Asker(token.player, links.seat_by_invitation(token), key)
    return Asker(key=key) if _token(Token.Kind.JOIN, key, slug) else None


def _token(kind: Token.Kind, key: str, slug: str) -> Token | None:
    token = links.token(kind, key)
    return token if token and token.game and token.game.slug == slug else None


def join_link(request: HttpRequest, game: Game) -> Token | None:
    """The game's join link, if that is what this browser came by."""
    for key in cookies.link_keys(request, game.slug):
        if token := _token(Token.Kind.JOIN, key, game.slug):
            return token
    return None


def way_in(request: HttpRequest, game: Game) -> str:
    """Where a started game sends a player: their seat, or the page that mails its link."""
    player, seat, _key = who_is_asking(request, game.slug)
    if seat:
        return seat.get_absolute_url()
    shut = game.tenures.current().filter(player=player).first() if player else None
    return reverse("open_seat", args=[game.slug, shut.number]) if shut and game.is_live else ""


def reader_of(request: HttpRequest, slug: str = "") -> Player | None:
    """Sets the page's language and zone by whoever we take its reader for, and gives them."""
    asker = who_is_asking(request, slug) if slug else Asker(account_of(request))
    request.link_key = asker.key  # type: ignore[attr-defined]
    if asker.player:
        lobbies = Game.objects.filter(slug=slug)
        read_as(asker.player, lobbies.first() if slug and not asker.seat else None)
        return asker.player
    if asker.key or not (key := request.COOKIES.get(READER)):
        return None
    if (seat := links.seat(key)) and seat.player:
        read_as(seat.player)
        return seat.player
    if (token := links.token(Token.Kind.INVITATION, key)) and token.player:
        read_as(token.player, token.game)
        return token.player
    return None


def seat_view(
    view: Callable[Concatenate[HttpRequest, Tenure, ...], HttpResponse],
) -> Callable[..., HttpResponse]:
    """For routes under `g/<slug>/seat/<int:number>/`: the view gets the tenure, in its language."""

    @wraps(view)
    def guarded(request: HttpRequest, slug: str, number: int, **rest: Any) -> HttpResponse:
        player, tenure, key = who_is_asking(request, slug, number)
        if not (tenure and tenure.player):
            reader_of(request, slug)
            context = {"slug": slug, "player": player}
            return render(request, "errors/not_your_seat.html", context, status=403)
        read_as(tenure.player)
        request.link_key = key  # type: ignore[attr-defined]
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
