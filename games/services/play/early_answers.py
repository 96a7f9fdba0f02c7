"""The answer to a mail that asked for a turn before it had come."""

import engine
from games.common.errors import NotOpen
from games.models import Move, OrderReport, Tenure
from games.orders.notation import Queued
from games.selectors import knowledge
from games.selectors.since_asked import why_stale
from games.services import checks
from games.services.locks import locked
from games.services.play import order_upkeep, orders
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
        view = knowledge.view(game, tenure.number)
        legal = knowledge.legal_moves(game, tenure.number)
        if not (view.decision and view.decision.kind == "action"):
            orders.choose_early(tenure, text)
            return None
        possible = (steps for steps in turn.choices if engine.parse_move(steps[0]) in legal)
        steps = next(possible, turn.choices[0])  # Playing it says why not.
        if steps != turn.choices[0]:
            order_upkeep.report_lost_choice(game, tenure, turn, steps, OrderReport.Outcome.ILLEGAL)
        return submit(tenure, " then ".join(steps), view.decision.id, via)


def check_current(tenure: Tenure, turn: Queued, version: int) -> None:
    if stale := why_stale(tenure, version, turn.kind, turn):
        raise NotOpen(stale)
