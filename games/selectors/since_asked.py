"""What has happened since a player was asked for their next turn. Public facts only."""

from typing import NamedTuple

from engine import events as e
from games.models import Move, Tenure
from games.selectors import knowledge


class Since(NamedTuple):
    is_played: bool  # That turn, by whoever played it.
    events: list[e.Event]


def since_asked(tenure: Tenure, version: int) -> Since:
    """The turn in question is the seat's first to begin after `version`."""
    moves = Move.objects.filter(game=tenure.game_id, number__gt=version)
    events: list[e.Event] = []
    has_begun = False
    for seat, decision, stored in moves.values_list("seat", "decision", "events"):
        if has_begun and seat == tenure.number and decision is not None:
            return Since(True, events)
        heard = knowledge.heard(stored, None)
        has_begun |= any(isinstance(x, e.TurnBegan) and x.seat == tenure.number for x in heard)
        events += heard
    return Since(False, events)
