"""Giving and withdrawing orders. An order never answers a question that is open already."""

from django.utils.translation import gettext as _

import engine
from games.common.errors import Refusal
from games.common.text import fill, one_line
from games.models import Tenure
from games.orders import choosing
from games.orders.notation import (
    FollowUps,
    InvalidOrder,
    Jump,
    Kind,
    ParsedOrder,
    Queued,
    parse_order,
)
from games.presenters.text.reasons import why_not
from games.selectors import knowledge
from games.services import checks
from games.services.locks import LockedGame, locked, needs_lock
from games.services.play import order_upkeep, presence


def give(tenure: Tenure, text: str) -> ParsedOrder:
    """It takes the place of the seat's order of the same kind. Raises `Refusal`."""
    try:
        order = parse_order(text)
    except InvalidOrder:
        raise Refusal(fill(_("“{text}” is not an order."), text=one_line(text[:80]))) from None
    with locked(tenure.game_id) as game:
        tenure = checks.holder(game, tenure)
        checks.live(game)
        view = knowledge.sight(game, tenure.number).view
        if isinstance(order, Queued) and view.decision and view.decision.kind == "action":
            raise Refusal(_("It is your turn now. Play it first, and then queue the next."))
        place(game, tenure, order, view)
        presence.count_order(game, tenure)
    return order


def withdraw(tenure: Tenure, kind: Kind | None = None) -> int:
    """One order, or all. Returns how many there were."""
    with locked(tenure.game_id):
        return (tenure.orders.filter(kind=kind) if kind else tenure.orders.all()).delete()[0]


@needs_lock
def place(game: LockedGame, tenure: Tenure, order: ParsedOrder, view: engine.View) -> None:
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
    store(game, tenure, order, order_upkeep.post_of(view, tenure.number))


@needs_lock
def store(
    game: LockedGame, tenure: Tenure, order: ParsedOrder, post: list[str] | None = None
) -> None:
    fields = {"text": str(order), "post": post or []}
    game.orders.update_or_create(tenure=tenure, kind=order.kind, defaults=fields)
