"""What has happened since a mail or a page offered a choice. Public facts only."""

from typing import NamedTuple

from django.utils.translation import gettext as _

import engine
from engine import events as e
from games.common.text import fill
from games.models import Move, Tenure
from games.orders.choosing import has_fever, nears_the_end
from games.orders.notation import Kind, ParsedOrder, Queued, is_action
from games.selectors import knowledge
from games.selectors.log import steps

_LONGEST_TURN = 60  # In moves.


class Since(NamedTuple):
    is_played: bool  # The seat's next action, by whoever played it. A forced card is none.
    events: list[e.Event]


def since_asked(tenure: Tenure, version: int) -> Since:
    moves = Move.objects.filter(game=tenure.game_id, number__gt=version)
    events: list[e.Event] = []
    is_played = False
    for seat, text, stored in moves.values_list("seat", "text", "events"):
        if not is_played and seat == tenure.number and is_action(text):
            is_played = seat == (_last_to_begin(events) or _turn_at(tenure, version))
        events += knowledge.heard(stored, None)
    return Since(is_played, events)


def why_stale(tenure: Tenure, version: int, kind: Kind, order: ParsedOrder | None) -> str:
    """What would have ended the order, had it been given at `version`, refuses it now.

    `order` is None for a withdrawal. Empty while the offer holds.
    """
    is_played, events = since_asked(tenure, version)
    if is_played and kind in (Kind.QUEUE, Kind.THEN):
        return played_already()
    if order and has_fever(events, tenure.number):
        return _("Cabin Fever has struck you since that mail, so look at your side first.")
    if not isinstance(order, Queued):
        return ""
    if nears_the_end(events):
        return _("The row has been shuffled since that mail, and the end is near.")
    named = {slot for each in order.choices for slot in engine.parse_move(each[0]).slots}
    for event in events:
        if isinstance(event, e.Revealed) and event.slot in named:
            sentence = _("Card {slot} has been replaced since that mail. Please choose again.")
            return fill(sentence, slot=event.slot)
    return ""


def played_already() -> str:
    return _("That turn has been played already, so nothing was changed.")


def _last_to_begin(events: list[e.Event]) -> int | None:
    return next((each.seat for each in reversed(events) if isinstance(each, e.TurnBegan)), None)


def _turn_at(tenure: Tenure, version: int) -> int | None:
    recent = steps(tenure.game, None, version - _LONGEST_TURN)
    return _last_to_begin([x for step in recent if step.version <= version for x in step.events])
