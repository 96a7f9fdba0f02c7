"""Keeping a game moving. Only turning cards up ends it, and who is behind would rather not."""

from collections.abc import Sequence

from engine.bots.outlook import CARDS
from engine.events import Event, TurnBegan
from engine.moves import Move, Verb
from engine.views import View

GRACE = 6  # turns
TURNS_A_CARD = 2.5
RESHUFFLED = 12  # about as many cards come back for sudden death


def overdue(view: View, history: Sequence[Event]) -> float:
    """By how many turns the table is behind the pace of a game of about 55."""
    # The count of questions asked stands in where the history is missing.
    turns = max(sum(type(event) is TurnBegan for event in history), view.awaited[0].id // 4)
    turned = CARDS - view.deck_size - len(view.filled_slots)
    if view.sudden_death:
        turned += RESHUFFLED
    return max(0, turns - GRACE - TURNS_A_CARD * turned)


def turns_a_card(move: Move) -> bool:
    return move.verb in (Verb.REVEAL, Verb.FORCE)
