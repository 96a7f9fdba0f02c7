"""Choosing a turn early on the seat's page: the ask, the picker, the choice and its fallback."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

import engine
from games.models import Move, Tenure
from games.notices import topics
from games.notices.announcements import title_of
from games.orders import choosing
from games.orders.notation import Kind, Queued
from games.presenters.text import order_suggestions
from games.presenters.text.early_choices import ask_line, outcome_line
from games.presenters.text.moves import label
from games.presenters.text.orders import order_text
from games.selectors.early_choices import is_between_turns, is_near
from games.selectors.forecast import next_turn
from games.selectors.table import Table
from games.services.locks import locked
from games.services.play import early_choices, orders
from games.views.access import seat_view
from games.views.form_posts import showing_refusals
from games.views.table.orders import check_shown

EARLY = "early"  # In an address, it opens the picker. In a form, it is the version that was shown.


def is_picking(request: HttpRequest, table: Table) -> bool:
    is_wanted = EARLY in request.GET or EARLY in request.POST
    return is_wanted and is_between_turns(table.game, table.tenure, table.view)


def next_turn_of(table: Table) -> tuple[engine.View, list[engine.Move]]:
    """What the picker works on."""
    return choosing.as_if_asked(table.view), choosing.plannable(table.view)


def stamp(version: int) -> dict[str, Any]:
    """It makes a move's form keep the move for the first turn after this version."""
    return {"is_early": True, "early_version": version}


def picker(table: Table) -> dict[str, Any]:
    """What differs from a real turn's."""
    words = {"title": title_of(topics.Ahead()), "question": _ask(table)}
    return stamp(table.game.version) | words


def card(table: Table) -> dict[str, Any]:
    turn, view, names = table.orders.get(Kind.QUEUE), table.view, table.names
    if not isinstance(turn, Queued):
        return {"early_ask": _ask(table)} if is_near(table.tenure, view) else {}
    can_choose = is_between_turns(table.game, table.tenure, view)
    found = order_suggestions.fallbacks(turn, view) if can_choose else []
    return {
        "early_choice": order_text(turn, names),
        "may_change_early": can_choose,
        "fallbacks": [(str(move), label(move, names)) for move in found],
    }


def _ask(table: Table) -> str:
    now, player = timezone.now(), table.tenure.player
    assert player
    return ask_line(next_turn(table, now), player.zone, now)


def keep(request: HttpRequest, tenure: Tenure, text: str, version: int) -> HttpResponse:
    with showing_refusals(request):
        played = early_choices.answer_ahead(tenure, text, version, Move.Via.PAGE)
        messages.success(request, outcome_line(is_played=bool(played)))
    return redirect(tenure)


@require_POST
@seat_view
def fallback(request: HttpRequest, tenure: Tenure) -> HttpResponse:
    with showing_refusals(request), locked(tenure.game_id):
        check_shown(request, tenure, Kind.QUEUE)
        orders.add_fallback(tenure, request.POST.get("fallback", ""))
        messages.success(request, _("Your fallback is kept."))
    return redirect(tenure)
