"""A turn chosen by reply before it has come: keeping it, its fallback, and dropping it."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.common.errors import NotOpen, Refusal
from games.common.text import fill
from games.models import Move
from games.orders.notation import Kind
from games.presenters.text.orders import order_text
from games.reader.orders import read_queue
from games.reader.plans import FALLBACK, Command
from games.replies import commands
from games.replies.context import Context
from games.replies.orders import parsed
from games.selectors.offers import played_already, since_asked
from games.services.accounts import preferences
from games.services.play import early_choices, orders


def choose(context: Context, steps: str, beside: Sequence[Command]) -> Move | None:
    """The move, if its turn had come. `beside` is the reply's other commands."""
    version = context.situation.ahead
    assert version is not None
    fallbacks = [_notation(context, each.text) for each in beside if each.name == FALLBACK]
    if len(fallbacks) > 1 or any(each.name == "queue" for each in beside):
        raise Refusal(_("Choose one action for your next turn, and at most one fallback."))
    text = " else ".join([steps, *fallbacks])
    made = early_choices.answer_ahead(context.seat, text, version, Move.Via.REPLY)
    if not made:
        context.receipt.show.append("early")
    return made


def is_too_late(context: Context) -> bool:
    """Whether the turn that the answered mail asked for has been played."""
    version = context.situation.ahead
    return version is not None and since_asked(context.seat, version).is_played


def _notation(context: Context, text: str) -> str:
    order = parsed(context, text, read_queue(text, context.situation))
    return str(order).removeprefix("queue ")


def fallback(context: Context, text: str) -> None:
    steps = _notation(context, text)
    if (version := context.situation.ahead) is not None:
        early_choices.check_current(context.seat, orders.parse_turn(steps), version)
    orders.add_fallback(context.seat, steps)
    context.receipt.show.append("early")


def describe_fallback(context: Context, text: str) -> str:
    turn = orders.parse_turn(_notation(context, text))
    return fill(_("Failing that: {order}."), order=order_text(turn, context.situation.names))


def drop(context: Context, text: str) -> None:
    if is_too_late(context):
        raise NotOpen(played_already())
    if not orders.withdraw(context.seat, Kind.QUEUE):
        raise Refusal(_("No choice of yours is waiting, so there is nothing to drop."))
    context.receipt.secrets.append(
        _("Your choice is dropped. Reply with another, or wait until we ask you.")
    )


def switch(context: Context, text: str) -> None:
    wanted = commands.switch_of(text)
    preferences.change(context.player, wants_early_asks=wanted)
    context.receipt.tell(
        _("In games that ask early, we will ask for your turn before it comes.")
        if wanted
        else _("We will ask for your turn only when it has come. “ask early on” undoes that.")
    )


def describe_switch(context: Context, text: str) -> str:
    if commands.switch_of(text):
        return _("Be asked for your turn before it comes.")
    return _("Be asked for your turn only when it has come.")
