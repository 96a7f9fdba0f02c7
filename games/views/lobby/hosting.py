"""What a host does before the game starts."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from games.channels.group_chat.channel import send_test
from games.common.errors import Forbidden, Refusal
from games.common.text import fill
from games.models import Game, Invitation, Player
from games.models.player import mailbox_of
from games.presenters.text.terms import listing
from games.selectors import permissions
from games.services import checks
from games.services.accounts import preferences
from games.services.seating import group_chat, lobby, note
from games.views import form_facts, stale_forms
from games.views.access import account_view, way_in, who_is_asking
from games.views.form_posts import refuse
from games.views.lobby import lobby as lobby_page
from games.views.lobby.forms import GameForm, HostForm, InviteForm, NoteForm
from games.views.table.context import number_in


@account_view
def new_game(request: HttpRequest, host: Player) -> HttpResponse:
    try:
        checks.may_host(host)
    except Refusal as refusal:
        refuse(request, str(refusal))
        return redirect("my_games")
    data = request.POST or None
    form, me, invite, words = GameForm(data), HostForm(data, host), InviteForm(data), NoteForm(data)
    if all([form.is_valid(), words.is_valid(), invite.is_valid(), me.is_valid()]):
        try:
            with transaction.atomic():
                preferences.change(host, **me.cleaned_data)
                game = lobby.create(host, form.game())
                note.write(game, host, words.cleaned_data["note"])
                _invite(game, host, invite)
            return redirect(game)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    first = [form["name"], *me.visible_fields(), invite["invitees"]]
    more = [field for each in (words, invite, form) for field in each if field not in first]
    context: dict[str, object] = {"form": form, "me": me, "first": first, "more": more}
    context["has_error_in_more"] = any(field.errors for field in more)
    return render(request, "lobby/new.html", context)


@transaction.atomic
def _invite(game: Game, host: Player, form: InviteForm) -> int:
    return sum(
        lobby.invite(game, host, people, language or host.language, zone)
        for (language, zone), people in form.groups().items()
    )


def _host_view(
    view: Callable[Concatenate[HttpRequest, Game, Player, ...], HttpResponse | None],
) -> Callable[..., HttpResponse]:
    """The view gets whoever is asking. Whether they may act is for the service to say."""

    @require_POST
    @wraps(view)
    def guarded(request: HttpRequest, /, slug: str, **rest: Any) -> HttpResponse:
        game = get_object_or_404(Game, slug=slug)
        if not (player := who_is_asking(request, slug).player) or player.banned_at:
            return redirect_to_login(game.get_absolute_url())
        try:
            return view(request, game, player, **rest) or redirect(game)
        except Forbidden:
            raise PermissionDenied from None
        except Refusal as refusal:
            refuse(request, str(refusal))
            return redirect(game)

    return guarded


@_host_view
def invite(request: HttpRequest, game: Game, host: Player) -> HttpResponse | None:
    form = InviteForm(request.POST)
    if form.is_valid():
        try:
            count = _invite(game, host, form)
        except Forbidden:
            raise
        except Refusal as refusal:
            form.add_error("invitees", str(refusal))
        else:
            _report_invitations(request, game, form, count)
            return None
    return lobby_page.page(request, game, invite=form)


def _report_invitations(request: HttpRequest, game: Game, form: InviteForm, count: int) -> None:
    named = {mailbox_of(each.person.address) for each in form.cleaned_data["invitees"]}
    if count or not named:
        sentence = ngettext("{count} new invitation.", "{count} new invitations.", count)
        messages.success(request, fill(sentence, count=count))
    if len(named) > count:
        messages.info(request, _("Those who were on the list already are not mailed again."))
    if count:
        _warn_of_the_unmailed(request, game.invitations.filter(player__mailbox__in=named))


def _warn_of_the_unmailed(request: HttpRequest, places: QuerySet[Invitation]) -> None:
    """Who takes no invitations is their own affair, so that much is said of everyone."""
    lost = places.exclude(player__bounced_at=None, player__mail_stopped_at=None)
    if names := list(lost.values_list("name", flat=True)):
        sentence = _("No mail goes to {names}. Send them the join link instead.")
        messages.warning(request, fill(sentence, names=listing(names)))
    messages.info(request, _("Anyone who has turned invitations off gets no mail."))


@_host_view
def write_note(request: HttpRequest, game: Game, host: Player) -> HttpResponse | None:
    checks.host(game, host)
    form = NoteForm(request.POST)
    if not form.is_valid():
        return lobby_page.page(request, game, note_form=form)
    try:
        with lobby.gathering(game, host) as current:
            stale_forms.check(request, form_facts.note(current))
            note.write(current, host, form.cleaned_data["note"])
    except stale_forms.Stale as stale:
        form.add_error("note", str(stale))
        return lobby_page.page(request, game, note_form=form)
    messages.success(
        request, _("Your note is saved. Invitations that have gone stay as they were.")
    )
    return None


@_host_view
def set_group_chat(request: HttpRequest, game: Game, host: Player) -> None:
    change_group_chat(request, game, host)


@_host_view
def resend(request: HttpRequest, game: Game, host: Player, pk: int) -> None:
    place = get_object_or_404(game.invitations, pk=pk)
    (lobby.take_back if "back" in request.POST else lobby.resend)(place, host)
    messages.success(request, fill(_("{name} is invited again."), name=place.name))
    _warn_of_the_unmailed(request, game.invitations.filter(pk=pk))


@_host_view
def remove(request: HttpRequest, game: Game, host: Player, pk: int) -> None:
    with lobby.gathering(game, host) as current:
        place = get_object_or_404(current.invitations, pk=pk)
        stale_forms.check(request, form_facts.place(place))
        lobby.remove(place, host)
    messages.success(request, fill(_("{name} is removed."), name=place.name))


@_host_view
def set_bots(request: HttpRequest, game: Game, host: Player) -> None:
    with lobby.gathering(game, host) as current:
        stale_forms.check(request, form_facts.crew(current))
        lobby.set_bots(current, host, number_in(request.POST, "bots", 0))


@_host_view
def start(request: HttpRequest, game: Game, host: Player) -> HttpResponse:
    if not game.started_at:  # A double click just goes to the seat.
        with lobby.gathering(game, host) as current:
            stale_forms.check(request, form_facts.crew(current))
            lobby.start(current, host)
    game.refresh_from_db()
    if not who_is_asking(request, game.slug).seat:  # They came by the link of an earlier seat.
        messages.success(request, _("The game has started. Its first mail opens your new seat."))
        return redirect("club", game.slug) if game.club_id else redirect(game)
    return redirect(way_in(request, game))


@_host_view
def cancel(request: HttpRequest, game: Game, host: Player) -> None:
    lobby.cancel(game, host)


def change_group_chat(request: HttpRequest, game: Game, host: Player) -> None:
    """In the lobby and at the table. It never shows the address. Raises `Refusal`."""
    if permissions.is_host(host, game):  # Anyone else is refused by the service.
        stale_forms.check(request, form_facts.group_chat(game))
    if "remove" in request.POST:
        group_chat.remove(game, host)
        done = _("The group chat is off, and we have forgotten its address.")
    elif "test" in request.POST:
        send_test(game, host)
        done = _("The chat service took the test message. Look for it in your chat.")
    else:
        group_chat.connect(game, host, request.POST.get("webhook", ""))
        done = _("The group chat is on. Send a test message to see that it works.")
    messages.success(request, done)
