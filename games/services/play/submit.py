"""The one door for moves. Pages, the API, replies, bots and the clock all call `submit`."""

from django.utils import timezone
from django.utils.translation import gettext as _

import engine
from games.common.errors import BadMove, Refusal
from games.common.text import fill, one_line
from games.models import Move, OrderReport, Tenure
from games.orders.notation import (
    FollowUps,
    InvalidOrder,
    Kind,
    ParsedOrder,
    Steps,
    parse_order,
    parse_steps,
    split_at_next_action,
)
from games.selectors import knowledge
from games.selectors.table import decisions_of
from games.services.locks import LockedGame, locked
from games.services.play import bot_talk, moves, order_firing, order_upkeep, orders


def submit(tenure: Tenure, move: engine.Move | str, decision: int | None, via: Move.Via) -> Move:
    """Play a move with any follow-ups after `then`, and fire the orders that it sets off.

    Raises `NotOpen` unless `decision` is open for this seat (only Atlantis needs none), and
    `BadMove` if the rules refuse the move. Either way nothing has changed.
    """
    first, _then, rest = " ".join(str(move).lower().split()).partition(" then ")
    follow_ups, next_turn = _read_sealed(first, rest)
    with locked(tenure.game_id) as game:
        if follow_ups:
            orders.store(game, tenure, FollowUps(follow_ups))
        # A stand-in never speaks for the person whose seat it plays.
        may_speak = via == Move.Via.BOT and tenure.is_bot and _is_action(game, decision)
        played = moves.play(game, tenure, first, decision, via)
        if may_speak and played.move.decision is not None:  # Before any order can answer it.
            bot_talk.remark(game, tenure, played.move)
        if next_turn and game.is_live:
            _queue(game, tenure, next_turn)
        if played.orders_stand or next_turn:
            order_firing.fire(game.pk)
    return played.move


def _is_action(game: LockedGame, decision: int | None) -> bool:
    return any(each.number == decision and each.kind == "action" for each in decisions_of(game))


def _read_sealed(first: str, rest: str) -> tuple[Steps, ParsedOrder | None]:
    """The answers within this action, and the turn to queue after it."""
    if not rest:
        return (), None
    try:
        now, later = split_at_next_action(parse_steps(rest), engine.parse_move(first).verb)
        return now, parse_order("queue " + " then ".join(later)) if later else None
    except engine.InvalidMove:
        return (), None  # Playing it says why not.
    except InvalidOrder:
        sentence = _("Nothing was played: “{text}” cannot be sealed with a move.")
        raise BadMove(fill(sentence, text=one_line(rest[:80]))) from None


def _queue(game: LockedGame, tenure: Tenure, turn: ParsedOrder) -> None:
    try:
        orders.place(game, tenure, turn, knowledge.view(game, tenure.number))
    except Refusal:
        # The move stands: undoing it now would let a player try out a face-down card.
        order_upkeep.report(game, tenure, Kind.QUEUE, str(turn), OrderReport.Outcome.ILLEGAL)
    else:
        tenure.decisions.filter(kind="action").update(orders_at=timezone.now())
