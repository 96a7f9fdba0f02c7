"""The answer to a mail that asked for a turn before it had come."""

from django.utils.translation import gettext as _

import engine
from engine import events as e
from games.common.errors import NotOpen
from games.common.text import fill
from games.models import Move, Tenure
from games.orders.notation import Queued
from games.orders.safeguards import has_fever, nears_the_end
from games.selectors import knowledge
from games.selectors.since_asked import since_asked
from games.services import checks
from games.services.locks import locked
from games.services.play import orders
from games.services.play.submit import submit


def answer_ahead(tenure: Tenure, text: str, version: int, via: Move.Via) -> Move | None:
    """Keep this choice, or play it if its turn has come. `version` is the mail's.

    Raises `NotOpen` if the mail is out of date, and else any other `Refusal`.
    """
    turn = orders.parse_turn(text)
    with locked(tenure.game_id) as game:
        tenure = checks.holder(game, tenure)
        checks.live(game)
        check_current(tenure, turn, version)
        view, legal = knowledge.sight(game, tenure.number)
        if not (view.decision and view.decision.kind == "action"):
            orders.choose_early(tenure, text)
            return None
        possible = (steps for steps in turn.choices if engine.parse_move(steps[0]) in legal)
        steps = next(possible, turn.choices[0])  # Playing it says why not.
        return submit(tenure, " then ".join(steps), view.decision.id, via)


def check_current(tenure: Tenure, turn: Queued, version: int) -> None:
    """What would have dropped the choice, had it been made at once, refuses it now."""
    is_played, events = since_asked(tenure, version)
    if is_played:
        raise NotOpen(played_already())
    if nears_the_end(events) or has_fever(events, tenure.number):
        raise NotOpen(_("Much has changed since that mail. Look at the table, and choose again."))
    named = {slot for steps in turn.choices for slot in engine.parse_move(steps[0]).slots}
    for event in events:
        if isinstance(event, e.Revealed) and event.slot in named:
            sentence = _("Card {slot} has been replaced since that mail. Please choose again.")
            raise NotOpen(fill(sentence, slot=event.slot))


def played_already() -> str:
    return _("That turn has been played already, so nothing was changed.")
