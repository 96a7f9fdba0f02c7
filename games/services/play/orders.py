"""Giving and withdrawing orders. An order never answers a question that is open already."""

from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import gettext as _

import engine
from games.common.errors import Refusal
from games.common.text import fill, one_line
from games.models import OrderReport, Tenure
from games.orders import choosing
from games.orders.notation import (
    FollowUps,
    InvalidOrder,
    Jump,
    Kind,
    ParsedOrder,
    Queued,
    Steps,
    parse_order,
)
from games.presenters.text.reasons import why_not
from games.selectors import knowledge
from games.selectors.table import tenures_of
from games.services import checks
from games.services.locks import LockedGame, locked, needs_lock
from games.services.play import order_upkeep, presence


def give(tenure: Tenure, text: str) -> ParsedOrder:
    """It takes the place of the seat's order of the same kind. Raises `Refusal`."""
    order = _parse(text, text)
    with locked(tenure.game_id) as game:
        tenure = checks.holder(game, tenure, tenures_of(game))
        checks.live(game)
        view = knowledge.view(game, tenure.number)
        check(order, view)
        place(game, tenure, order, view)
        presence.count_order(game, tenure)
    return order


def add_fallback(tenure: Tenure, move: engine.Move | str) -> Queued:
    """Give the seat's next turn this fallback, in place of any other. All else about it stays."""
    fallback = parse_turn(str(move)).choices[0]
    with locked(tenure.game_id) as game:
        tenure = checks.holder(game, tenure, tenures_of(game))
        checks.live(game)
        if not (row := tenure.orders.filter(kind=Kind.QUEUE).first()):
            raise Refusal(
                _("No choice of yours is waiting, so there is nothing to fall back from.")
            )
        turn = parse_turn(row.text)
        turn = replace(turn, choices=(turn.choices[0], fallback))
        _check_distinct(turn)
        _check_plannable([fallback], knowledge.view(game, tenure.number))
        row.text = str(turn)
        row.save(update_fields=["text"])
    return turn


def parse_turn(text: str) -> Queued:
    """With or without the word `queue`. Raises `Refusal`."""
    turn = _parse(f"queue {text.removeprefix('queue ')}", text)
    assert isinstance(turn, Queued)
    return turn


def _parse(text: str, typed: str) -> ParsedOrder:
    try:
        return parse_order(text)
    except InvalidOrder:
        raise Refusal(fill(_("“{text}” is not an order."), text=one_line(typed[:80]))) from None


def _check_distinct(turn: Queued) -> None:
    """Whatever rules an action out rules it out as a fallback too."""
    if len({steps[0] for steps in turn.choices}) < len(turn.choices):
        raise Refusal(_("That is your first choice already. Pick another as the fallback."))


def _check_plannable(choices: Iterable[Steps], view: engine.View) -> None:
    turn = choosing.as_if_asked(view)
    for move in (engine.parse_move(steps[0]) for steps in choices):
        if engine.why_not(turn, move):
            raise Refusal(f"{move}: {why_not(move, turn)}")


def withdraw(tenure: Tenure, kind: Kind | None = None) -> int:
    """One order, or all. Returns how many there were."""
    with locked(tenure.game_id):
        return (tenure.orders.filter(kind=kind) if kind else tenure.orders.all()).delete()[0]


def check(order: ParsedOrder, view: engine.View) -> None:
    """Raises what `give` would refuse it with."""
    if isinstance(order, Queued) and view.decision and view.decision.kind == "action":
        raise Refusal(_("It is your turn now. Play it first, and then queue the next."))
    _check_fit(order, view)


def _check_fit(order: ParsedOrder, view: engine.View) -> None:
    assert view.me
    if isinstance(order, Queued):
        _check_distinct(order)
        _check_plannable(order.choices, view)
    elif isinstance(order, Jump):
        if "atlantis" not in view.me.holds:
            raise Refusal(_("You do not hold the Atlantis map."))
        if order.before > len(view.players):
            raise Refusal(_("No player has that seat."))
    elif isinstance(order, FollowUps) and view.awaited[0].kind == "action":
        raise Refusal(_("No action is under way, so there is nothing to follow up."))


@needs_lock
def place(game: LockedGame, tenure: Tenure, order: ParsedOrder, view: engine.View) -> None:
    _check_fit(order, view)
    if isinstance(order, Queued):
        _report_replaced(game, tenure, order)
        store(game, tenure, order, order_upkeep.post_of(view, tenure.number), list(view.score))
    else:
        store(game, tenure, order)


def _report_replaced(game: LockedGame, tenure: Tenure, turn: Queued) -> None:
    """A new turn replaces the last one whole, its fallback too."""
    for text in tenure.orders.filter(kind=Kind.QUEUE).values_list("text", flat=True):
        if not set(parse_turn(text).choices) <= set(turn.choices):
            replaced = OrderReport.Outcome.REPLACED
            order_upkeep.report(game, tenure, Kind.QUEUE, text, replaced, is_quiet=True)


@needs_lock
def store(
    game: LockedGame,
    tenure: Tenure,
    order: ParsedOrder,
    post: list[str] | None = None,
    score: list[int] | None = None,
) -> None:
    fields = {"text": str(order), "post": post or [], "score": score, "needs_post": False}
    game.orders.update_or_create(tenure=tenure, kind=order.kind, defaults=fields)
