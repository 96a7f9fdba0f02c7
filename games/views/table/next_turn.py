"""The seat page's part in choosing a turn early: the ask, the picker and the choice that waits."""

from typing import Any

from django.http import HttpRequest
from django.utils import timezone

import engine
from games.models import Tenure
from games.notices import topics
from games.notices.announcements import title_of
from games.orders import choosing
from games.orders.notation import Kind, Queued
from games.presenters.text import order_suggestions, orders
from games.presenters.text.early_choices import ask_line
from games.presenters.text.moves import label
from games.presenters.text.terms import Names
from games.selectors.early_choices import is_between_turns, is_near
from games.selectors.forecast import next_turn
from games.selectors.own import Own
from games.selectors.table import Table

EARLY = "early"  # In an address, it opens the picker. In a form, it is the version that was shown.


def is_picking(request: HttpRequest, tenure: Tenure, view: engine.View) -> bool:
    is_wanted = EARLY in request.GET or EARLY in request.POST
    return is_wanted and is_between_turns(tenure.game, tenure, view)


def sight(view: engine.View) -> tuple[engine.View, list[engine.Move]]:
    """What the picker works on."""
    return choosing.as_if_asked(view), choosing.plannable(view)


def stamp(version: int) -> dict[str, Any]:
    """It makes a move's form keep the move for the first turn after this version."""
    return {"is_early": True, "early_version": version}


def picker(tenure: Tenure) -> dict[str, Any]:
    """What differs from a real turn's."""
    words = {"title": title_of(topics.Ahead()), "question": _ask(tenure)}
    return stamp(tenure.game.version) | words


def card(tenure: Tenure, own: Own, view: engine.View, names: Names) -> dict[str, Any]:
    turn = own.orders.get(Kind.QUEUE)
    if isinstance(turn, Queued) and own.has_chosen_early:
        can_choose = is_between_turns(tenure.game, tenure, view)
        found = order_suggestions.fallbacks(turn, view) if can_choose else []
        return {
            "early_choice": orders.order_text(turn, names),
            "may_change_early": can_choose,
            "fallbacks": [(str(move), label(move, names)) for move in found],
        }
    return {"early_ask": _ask(tenure)} if not turn and is_near(tenure, view) else {}


def _ask(tenure: Tenure) -> str:
    game, now = tenure.game, timezone.now()
    at = next_turn(Table(game, tenure.number), now)
    assert tenure.player
    return ask_line(at, tenure.player.zone, now)
