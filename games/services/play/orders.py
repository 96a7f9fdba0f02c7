"""Giving and withdrawing orders. An order never answers a question that is open already."""

from django.utils import timezone
from django.utils.translation import gettext as _

import engine
from games.common.errors import BadMove, Refusal
from games.common.text import fill, one_line
from games.models import Game, Move, Tenure
from games.orders import choosing
from games.orders.notation import (
    FollowUps,
    InvalidOrder,
    Jump,
    Kind,
    ParsedOrder,
    Queued,
    parse_order,
    parse_steps,
    split_at_next_action,
)
from games.presenters.text.reasons import why_not
from games.selectors import knowledge
from games.services.locks import locked
from games.services.play import order_firing, order_upkeep
from games.services.play.moves import play


def give(tenure: Tenure, text: str) -> ParsedOrder:
    """It takes the place of the seat's order of the same kind. Raises `Refusal`."""
    try:
        order = parse_order(text)
    except InvalidOrder:
        raise Refusal(fill(_("“{text}” is not an order."), text=one_line(text[:80]))) from None
    with locked(tenure.game_id) as game:
        view = _view_of(game, tenure)
        if isinstance(order, Queued) and view.decision and view.decision.kind == "action":
            raise Refusal(_("It is your turn now. Play it first, and then queue the next."))
        _place(game, tenure, order, view)
        Tenure.objects.filter(pk=tenure.pk, stand_in_since=None).update(missed=0)
    return order


def withdraw(tenure: Tenure, kind: Kind | None = None) -> int:
    """One order, or all. Returns how many there were."""
    with locked(tenure.game_id):
        return (tenure.orders.filter(kind=kind) if kind else tenure.orders.all()).delete()[0]


def play_sealed(tenure: Tenure, text: str, decision: int | None, via: Move.Via) -> Move:
    """A person's move with any follow-ups after `then`: all of it, or on a refusal none.

    The orders that it sets off have fired when this returns.
    """
    first, _then, rest = " ".join(text.lower().split()).partition(" then ")
    with locked(tenure.game_id) as game:
        made = _play_with(game, tenure, first, rest, decision, via) if rest else None
        made = made or play(tenure, first, decision, via, game)
        if made.sets_off_orders:
            order_firing.fire(game.pk)
    return made


def _play_with(
    game: Game, tenure: Tenure, first: str, rest: str, decision: int | None, via: Move.Via
) -> Move:
    try:
        now, next_turn = split_at_next_action(parse_steps(rest), engine.parse_move(first).verb)
        queued = parse_order("queue " + " then ".join(next_turn)) if next_turn else None
    except engine.InvalidMove:
        return play(tenure, first, decision, via, game)  # Which says why not.
    except InvalidOrder:
        sentence = _("Nothing was played: “{text}” cannot be sealed with a move.")
        raise BadMove(fill(sentence, text=one_line(rest[:80]))) from None
    if now:
        _store(game, tenure, FollowUps(now))
    made = play(tenure, first, decision, via, game)
    if queued and game.is_live:
        view = _view_of(game, tenure)
        try:
            _place(game, tenure, queued, view)
        except Refusal:
            # The move stands: undoing it now would let a player try out a face-down card.
            order_upkeep.report(game, tenure, Kind.QUEUE, str(queued), order_upkeep.Outcome.ILLEGAL)
        else:
            opened = tenure.decisions.filter(kind="action").update(orders_at=timezone.now())
            made.sets_off_orders |= bool(opened)
    return made


def _view_of(game: Game, tenure: Tenure) -> engine.View:
    if not Tenure.objects.filter(pk=tenure.pk, ended_at=None).exists():
        raise Refusal(_("This seat is no longer yours."))
    if not game.is_live:
        raise Refusal(_("The game is over."))
    return knowledge.sight(game, tenure.number).view


def _place(game: Game, tenure: Tenure, order: ParsedOrder, view: engine.View) -> None:
    assert view.me
    if isinstance(order, Queued):
        turn = choosing.as_if_asked(view)
        for move in (engine.parse_move(steps[0]) for steps in order.choices):
            if engine.why_not(turn, move):
                raise Refusal(f"{move}: {why_not(move, turn)}")
    elif isinstance(order, Jump):
        if "atlantis" not in view.me.holds:
            raise Refusal(_("You do not hold the Atlantis map."))
        if order.before > len(view.players):
            raise Refusal(_("No player has that seat."))
    elif isinstance(order, FollowUps) and view.awaited[0].kind == "action":
        raise Refusal(_("No action is under way, so there is nothing to follow up."))
    _store(game, tenure, order, order_upkeep.post_of(view, tenure.number))


def _store(game: Game, tenure: Tenure, order: ParsedOrder, post: list[str] | None = None) -> None:
    fields = {"text": str(order), "post": post or []}
    game.orders.update_or_create(tenure=tenure, kind=order.kind, defaults=fields)
