"""Asking on a page for what follows a move: `table/follow_ups.html`, and reading it back."""

from django.http import QueryDict

import engine
from games.models import Game
from games.presenters.text import follow_ups
from games.presenters.text.terms import Names
from games.selectors.orders import orders_of


def asked(
    move: engine.Move, view: engine.View, names: Names, game: Game
) -> list[follow_ups.Question]:
    """For the template's `follow_ups`. Practice games take one step at a time."""
    if game.is_practice or not follow_ups.questions(move, view, names, {}):
        return []
    given = orders_of(game.tenures.current().get(seat__number=view.seat or 0))
    is_early = move.verb in follow_ups.CALLS and not (view.decision and view.decision.id)
    return follow_ups.questions(move, view, names, given, is_early=is_early)


def sealed(move: str, form: QueryDict) -> str:
    """The move, with the answers that the form gave after `then`."""
    steps = (*form.getlist("then"), form.get("then-1"), form.get("then-2"))
    return " then ".join([move, *filter(None, steps)])
