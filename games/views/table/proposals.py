"""A move that the page offers for confirming."""

from collections.abc import Sequence
from typing import Any

from django.http import QueryDict

import engine
from engine.moves import ACTIONS
from games.presenters.html.choices import known_rule
from games.presenters.text import follow_ups, moves, traps
from games.selectors.table import Table


def proposal(wish: engine.Move, view: engine.View, table: Table) -> dict[str, Any]:
    """`view` may be of a turn that has not come."""
    names = table.names
    return {
        "proposed": str(wish),
        "proposed_label": moves.label(wish, names),
        "follow_ups": follow_ups.asked(wish, view, table),
        "proposed_effect": moves.effect(wish, view, names),
        "proposed_rule": known_rule(wish, view),
        "proposed_warning": traps.warning(wish, view, names),
        # What it says of a card that only this player has seen is theirs to hide.
        "proposed_is_secret": bool(wish.cards)
        or (wish.verb == "reveal" and view.row[wish.slots[0] - 1].card is not None),
    }


def preselected(
    query: QueryDict, view: engine.View, legal: Sequence[engine.Move], table: Table
) -> dict[str, Any]:
    """`?verb=look` selects that action. One that needs nothing more is ready to confirm."""
    fitting = [move for move in legal if move.verb == query.get("verb") and move.verb in ACTIONS]
    if not (fitting and view.decision and view.decision.kind is engine.DecisionKind.ACTION):
        return {}
    ready = proposal(fitting[0], view, table) if len(fitting) == 1 else {}
    return {"chosen": QueryDict(f"verb={fitting[0].verb}"), **ready}


def follow_ups_in(form: QueryDict) -> list[str]:
    """The answers that were given in `table/follow_ups.html`."""
    steps = (*form.getlist("then"), form.get("then-1"), form.get("then-2"))
    return [step for step in steps if step]
