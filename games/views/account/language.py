"""The language button at the foot of a page."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from games.models import Game, Player, Tenure
from games.services.accounts import preferences
from games.views.access import account_of, keep, local_address, read_as, reader_of, seat_view
from games.views.lobby import lobby
from games.views.lobby.forms import LobbyTalkForm
from games.views.table import talk
from games.views.table.context import number_in


@require_POST
def switch(request: HttpRequest, slug: str = "") -> HttpResponse:
    _choose(request, reader_of(request, slug))
    if slug and (draft := request.POST.get("draft")):
        game = get_object_or_404(Game, slug=slug)
        return _remember(request, lobby.page(request, game, say=LobbyTalkForm({"text": draft})))
    return _remember(request, _back(request))


@require_POST
@seat_view
def for_seat(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    _choose(request, tenure.player)
    if draft := request.POST.get("draft"):  # A refused message, which is stored nowhere.
        to = number_in(request.POST, "draft_to", 0) or None
        return _remember(request, talk.show(request, tenure, to, draft=draft))
    return _remember(request, _back(request))


def _code(request: HttpRequest) -> str:
    code = request.POST.get("language", "")
    return code if code in dict(settings.LANGUAGES) else ""


def _choose(request: HttpRequest, reader: Player | None) -> None:
    """The reader and the account differ only in a practice game."""
    if code := _code(request):
        for player in filter(None, {reader, account_of(request)}):
            preferences.set_language(player, code)
            read_as(player)


def _back(request: HttpRequest) -> HttpResponse:
    return redirect(local_address(request.POST.get("next", ""), "home"))


def _remember(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    code = _code(request)
    return keep(response, settings.LANGUAGE_COOKIE_NAME, code, "/") if code else response
