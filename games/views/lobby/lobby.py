"""A game that is gathering players, as its guests see it."""

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.common.errors import Refusal
from games.models import Game, Invitation, Player, Token
from games.models.game import FEWEST_SEATS, MOST_SEATS
from games.presenters.text.clubs import unreached_line, when_it_starts
from games.presenters.text.terms import listing
from games.presenters.text.times import span_text
from games.selectors import links, permissions
from games.selectors.lobby import (
    bots_for,
    estimate,
    may_read,
    note_for,
    others_in_lobby,
    said,
)
from games.services import tokens
from games.services.moderation import reports
from games.services.seating import lobby, lobby_talk, starting
from games.views.access import (
    ask_to_switch,
    dead_link,
    enter_game,
    gives_way,
    join_link,
    who_is_asking,
)
from games.views.account.signin import link_sent
from games.views.form_posts import showing_refusals
from games.views.forms import Form, JoinForm, StrangersJoinForm
from games.views.lobby.forms import InviteForm, LobbyTalkForm, NoteForm
from games.views.reports import report_form, thank
from games.views.site import dev_inbox
from games.views.table.context import number_in

SHOWN, ALL_SHOWN = 20, 1000  # Messages.


def open_link(request: HttpRequest, key: str, kind: Token.Kind, to: str = "game") -> HttpResponse:
    token = links.token(kind, key)
    if not (token and token.game):
        return dead_link(request)
    if gives_way(request, token.player):
        return ask_to_switch(request)
    address = reverse(to, args=[token.game.slug])
    if not token.player and token.game.started_at:
        address += "?watch"  # A join link names nobody, so it leads to nobody's seat.
    return enter_game(token.game, token.key, address)


def _visitor(request: HttpRequest, game: Game) -> tuple[Player | None, Invitation | None]:
    player = who_is_asking(request, game.slug).player
    return player, game.invitations.filter(player=player).first() if player else None


def page(request: HttpRequest, game: Game, **forms: Form) -> HttpResponse:
    """The page at a game's address until it starts. `forms` are bound ones with errors to show."""
    player, place = _visitor(request, game)
    joined = list(lobby.joined(game))
    context: dict[str, object] = {"game": game, "place": place, "joined": joined}
    bots = starting.bot_names(game, [each.name for each in joined])[: bots_for(game, len(joined))]
    context["bots"] = bots
    context["was_removed"] = player and permissions.was_removed(player, game)
    context["turn_time"] = span_text(game.turn_time) if game.turn_time else ""
    context["estimate"] = estimate(game, joined)
    if place and may_read(place):
        most = ALL_SHOWN if request.GET.get("talk") == "all" else SHOWN
        talk = said(place, most + 1)
        has_older = most == SHOWN and len(talk) > most
        context |= {"reads": True, "talk": talk[-most:], "older": has_older}
        others = list(others_in_lobby(place))
        context |= {"say": LobbyTalkForm(), "others": others, "report": report_form(others)}
    if permissions.is_host(player, game):
        context |= _hosting(request, game, len(joined), len(bots))
    if game.club_id and player and place:
        context |= {"when": when_it_starts(game, player.zone), "unreached": unreached_line(game)}
    link = join_link(request, game)
    if permissions.may_join(player, game, link) and place not in joined:
        form = JoinForm(initial=_known(player, place)) if player else StrangersJoinForm()
        if player and not player.time_zone:  # Their browser knows better than their host.
            form.fields["time_zone"].widget.attrs["data-is-guess"] = True
        context["join"] = form
    if may_read(place) or "join" in context:
        context["note"] = note_for(player, game)
    return render(request, "lobby/lobby.html", context | forms)


def _hosting(request: HttpRequest, game: Game, people: int, bots: int) -> dict[str, object]:
    return {
        "hosting": list(game.invitations.select_related("player")),
        "unanswered": listing([each.name for each in game.invitations.unanswered()]),
        "is_too_few": people + bots < FEWEST_SEATS,
        "has_room": people + bots < MOST_SEATS,
        "most_sends": lobby.MOST_SENDS,
        "join_link": links.base_url() + reverse("join_link", args=[tokens.for_joining(game)]),
        "is_mail_only": settings.TORTUGA_MAIL_ONLY,  # So nobody else could open it.
        "invite": InviteForm(),
        "note_form": NoteForm(initial={"note": note_for(None, game)}),
        "mailbox": dev_inbox.is_open_to(request),
    }


def left_out_page(request: HttpRequest, game: Game) -> HttpResponse | None:
    """For someone who had a place in the lobby of a game that is under way without them."""
    player, place = _visitor(request, game)
    if not (place and game.is_live) or game.tenures.filter(player=player).exists():
        return None
    return render(request, "lobby/left_out.html", {"game": game})


def _known(player: Player, place: Invitation | None) -> dict[str, str]:
    return {
        "name": player.name or (place.name if place else ""),
        "time_zone": player.time_zone or (place.time_zone if place else ""),
    }


@require_POST
def join(request: HttpRequest, slug: str) -> HttpResponse:
    game = get_object_or_404(Game, slug=slug)
    player, place = _visitor(request, game)
    with showing_refusals(request):
        link = join_link(request, game)
        known = _known(player, place) if player else {}
        form = (JoinForm if player else StrangersJoinForm)(request.POST, initial=known)
        if not form.is_valid():
            lobby.check_may_join(game, player, link)  # Or they would mend the form in vain.
            return page(request, game, join=form)
        if not player:
            address = form.cleaned_data.pop("address")
            lobby.ask_to_join(game, address, link=link, **form.cleaned_data)
            return link_sent(request, address)
        lobby.join(game, player, link=link, **form.cleaned_data)
        game.refresh_from_db()
        if game.started_at:
            messages.success(request, _("The rematch has started. We are mailing its players."))
        elif player.takes_mail:
            messages.success(request, _("You are in. We will mail you when the game starts."))
        else:
            messages.warning(
                request,
                _("You are in, but you get no mail from us. Watch this page for the start."),
            )
    return redirect(game)


def _reader(request: HttpRequest, slug: str) -> Invitation:
    """The place of someone who may read the lobby's talk."""
    _player, place = _visitor(request, get_object_or_404(Game, slug=slug))
    if not (place and may_read(place)):
        raise PermissionDenied
    return place


@require_POST
def say(request: HttpRequest, slug: str) -> HttpResponse:
    place = _reader(request, slug)
    game, player = place.game, place.player
    form = LobbyTalkForm(request.POST)
    if form.is_valid():
        try:
            lobby_talk.say(game, player, form.cleaned_data["text"])
            return redirect(game.get_absolute_url() + "#talk")
        except Refusal as refusal:
            form.add_error("text", str(refusal))
    return page(request, game, say=form)


@require_POST
def mute(request: HttpRequest, slug: str) -> HttpResponse:
    place, muted = _reader(request, slug), "mute" in request.POST
    with showing_refusals(request):
        speaker = number_in(request.POST, "mute" if muted else "unmute", 0)
        lobby_talk.mute(place, speaker, muted=muted)
    return redirect(place.game.get_absolute_url() + "#talk")


@require_POST
def report(request: HttpRequest, slug: str) -> HttpResponse:
    place = _reader(request, slug)
    game, others = place.game, others_in_lobby(place)
    form = report_form(others, request)
    if form.is_valid():
        accused = others.filter(pk=form.cleaned_data["accused"] or 0).first()
        try:
            reports.file(game, place.player, form.cleaned_data["text"], accused)
            thank(request, game)
            return redirect(game)
        except Refusal as refusal:
            form.add_error("text", str(refusal))
    return page(request, game, report=form)


@require_POST
def decline(request: HttpRequest, slug: str) -> HttpResponse:
    game = get_object_or_404(Game, slug=slug)
    player, place = _visitor(request, game)
    if player and place:
        with showing_refusals(request):
            lobby.decline(game, player)
            messages.success(request, _("You will not be in this game."))
    return redirect(game)
