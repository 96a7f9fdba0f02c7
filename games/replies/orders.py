"""The commands that give and withdraw orders."""

from django.utils.translation import gettext as _

from engine import parse_move
from games.common.errors import Refusal
from games.common.text import fill, one_line
from games.models import Game
from games.orders.choosing import comes_too_late
from games.orders.notation import InvalidOrder, Jump, Kind, ParsedOrder, Queued, parse_order
from games.presenters.text.orders import order_line, still_asked
from games.reader import orders as reading
from games.replies.context import Context, no_seat
from games.selectors import knowledge
from games.selectors.offers import why_stale
from games.services.play import orders


def _no_order(typed: str) -> Refusal:
    return Refusal(fill(_("“{text}” is not an order."), text=one_line(typed[:80])))


def parsed(context: Context, typed: str, notation: str | None) -> ParsedOrder:
    """An order that can be put into words. Whether it can be given is for the service to say."""
    if not context.tenure:
        raise Refusal(no_seat(context.game))
    try:
        order = parse_order(notation or "")
    except InvalidOrder:
        raise _no_order(typed) from None
    if not _seats_in(order) <= {None, *context.situation.names}:
        raise Refusal(_("No player has that seat."))
    return order


def _seats_in(order: ParsedOrder) -> set[int | None]:
    if isinstance(order, Queued):
        steps = (step for steps in order.choices for step in steps)
        return {parse_move(step).target for step in steps if not step.startswith("vote")}
    return {order.before} if isinstance(order, Jump) else set()


def _give(context: Context, typed: str, order: str | None) -> None:
    seat = context.seat
    if not order:
        context.receipt.show.append("orders")
        raise _no_order(typed)
    given = orders.give(seat, order)
    line = order_line(given, context.situation.names)
    context.receipt.secrets.append(fill(_("Order taken. {order}."), order=line))
    game = Game.objects.get(pk=seat.game_id)  # A move earlier in this reply may have answered.
    if comes_too_late(given, knowledge.view(game, seat.number)):
        context.receipt.secrets.append(still_asked())


def queue(context: Context, text: str) -> None:
    _give(context, text, reading.read_queue(text, context.situation))


def always(context: Context, text: str) -> None:
    if order := reading.read_standing(text):
        _check_offer(context, order)
    _give(context, text, order)


def _check_offer(context: Context, text: str) -> None:
    """An order that the mail asked for is refused in words whenever its button would be."""
    try:
        order = parse_order(text)
    except InvalidOrder:
        return  # Giving it says why not.
    if not (mail := context.answered):
        return
    offers = (each for each in mail.offered if each.startswith("always "))
    asked = [*mail.question.votes, *(parse_order(each).kind for each in offers)]
    if order.kind in asked and (
        stale := why_stale(context.seat, mail.version or 0, order.kind, order)
    ):
        context.receipt.show.append("missed")
        raise Refusal(stale)


def jump(context: Context, text: str) -> None:
    _give(context, text, reading.read_jump(text, context.situation))


def cancel(context: Context, text: str) -> None:
    kind = reading.read_kind(text)
    if not orders.withdraw(context.seat, None if kind in (None, "all") else Kind(str(kind))):
        raise Refusal(_("You have no such order. It may have fired already."))
    context.receipt.secrets.append(_("Withdrawn."))
