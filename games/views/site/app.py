"""The site on a home screen: its manifest, its service worker and the page that it opens with."""

import re
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import Resolver404, resolve, reverse
from django.utils.translation import gettext as _

from games.models import Game
from games.views.access import KNOWN_GAME, account_of

_LINKS = {"seat_link", "choice_link", "confirm_link", "signin_link", "invitation_link", "join_link"}


def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"games/{name}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for name, size, purpose in (
            ("icon-192", 192, "any"),
            ("icon-512", 512, "any"),
            ("icon-maskable", 512, "maskable"),
        )
    ]
    facts = {
        "id": reverse("home"),
        "name": _("Tortuga"),
        "start_url": reverse("app"),
        "scope": reverse("home"),
        "display": "standalone",
        "background_color": "#f5eedd",
        "theme_color": "#12303c",
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }
    return JsonResponse(facts, content_type="application/manifest+json")


def worker(request: HttpRequest) -> HttpResponse:
    """Not a static file, since a worker only serves the pages below its own address."""
    return render(request, "push/worker.js", content_type="text/javascript; charset=utf-8")


def start(request: HttpRequest) -> HttpResponse:
    """An iPhone opens mailed links in Safari, whose cookies the app lacks. So one can be pasted."""
    if path := _mailed_path(request.POST.get("link", "")):
        return redirect(path)
    known = {
        name.removeprefix(KNOWN_GAME): int(value)
        for name, value in request.COOKIES.items()
        if re.fullmatch(rf"{KNOWN_GAME}\w+", name, re.ASCII) and re.fullmatch("[1-9]", value)
    }
    seats = known.copy()
    if player := account_of(request):
        seats.update(player.tenures.current().values_list("game__slug", "seat__number"))
    games = Game.objects.filter(slug__in=seats, status__in=Game.LIVE).only("slug", "name")
    live = {game.slug: game.name for game in games.order_by("-pk")}
    links = [(name, reverse("open_seat", args=[slug, seats[slug]])) for slug, name in live.items()]
    is_wrong = request.method == "POST"
    context = {"links": links, "is_wrong": is_wrong}
    response = render(request, "push/start.html", context, status=400 if is_wrong else 200)
    for slug in known.keys() - live.keys():
        response.delete_cookie(KNOWN_GAME + slug, request.path)
    return response


def _mailed_path(link: str) -> str:
    try:
        found = resolve(urlsplit(link.strip(" \t\r\n<>")).path)
    except (Resolver404, ValueError):
        return ""
    is_mailed = found.url_name in _LINKS and found.kwargs["key"].isalnum()
    kwargs = {name: value for name, value in found.kwargs.items() if name != "kind"}
    return reverse(found.view_name, kwargs=kwargs) if is_mailed else ""
