"""The read-backs of the commands that take text. Each reads it as its handler does."""

from django.utils.translation import gettext as _

from games import languages
from games.common.text import fill
from games.models import Game
from games.presenters.text.orders import order_line, title
from games.reader import orders as reading
from games.replies import commands, orders, presence
from games.replies.context import Context
from games.selectors.presence import is_last_person


def say(context: Context, text: str) -> str:
    return fill(_("Tell the table: “{words}”"), words=text)


def _order(context: Context, typed: str, notation: str | None) -> str:
    line = order_line(orders.parsed(context, typed, notation), context.situation.names)
    return fill(_("Give a secret order. {order}."), order=line)


def queue(context: Context, text: str) -> str:
    return _order(context, text, reading.read_queue(text, context.situation))


def always(context: Context, text: str) -> str:
    return _order(context, text, reading.read_standing(text))


def jump(context: Context, text: str) -> str:
    return _order(context, text, reading.read_jump(text, context.situation))


def pin_queue(context: Context, text: str) -> str:
    """With seat numbers, since a name can change hands."""
    order = reading.read_queue(text, context.situation)
    pinned = (order or "").removeprefix("queue ")
    return pinned if order and reading.read_queue(pinned, context.situation) == order else text


def pin_jump(context: Context, text: str) -> str:
    order = reading.read_jump(text, context.situation)
    return order.split()[-1] if order else text


def cancel(context: Context, text: str) -> str:
    kind = reading.read_kind(text)
    if kind is None or kind == "all":
        return _("Withdraw all your orders.")
    return fill(_("Withdraw your order “{title}”."), title=title(kind))


def away(context: Context, text: str) -> str:
    absence = presence.absence_of(context, text)
    if absence.leaves_on and absence.stop_clock:
        sentence = _("Stop your clock from {since} until {when}.")
    elif absence.leaves_on:
        sentence = _("Let a bot stand in for you from {since} until {when}.")
    elif absence.stop_clock:
        sentence = _("Stop your clock until {when}, starting now.")
    elif is_last_person(context.seat):
        sentence = _("Let the game sleep until {when}, since only bots are left.")
    else:
        sentence = _("Let a bot stand in for you until {when}, starting now.")
    return presence.with_dates(sentence, context, absence)


def pin_away(context: Context, text: str) -> str:
    return str(presence.absence_of(context, text))


def hours(context: Context, text: str) -> str:
    wakes, sleeps = presence.hours_of(text)
    sentence = _("Set your waking hours to {wakes} to {sleeps}.")
    return fill(sentence, wakes=f"{wakes:%H:%M}", sleeps=f"{sleeps:%H:%M}")


def leave(context: Context, text: str) -> str:
    if context.game and context.game.status == Game.Status.LOBBY:
        return _("Sit this game out.")
    if commands.leaving_ends_the_game(context):
        return _("Leave the game. You are its last person, so it ends without a result.")
    return _("Leave the game, and give your seat to a bot for good.")


def timezone(context: Context, text: str) -> str:
    return fill(_("Set your time zone to {zone}."), zone=commands.zone_of(text))


def language(context: Context, text: str) -> str:
    name = languages.BY_CODE[commands.language_of(text)].name
    return fill(_("Get your mail in {language}."), language=name)


def receipts(context: Context, text: str) -> str:
    if commands.switch_of(text):
        return _("Get a receipt for each move.")
    return _("Get a receipt only when something needs your attention.")


def digest(context: Context, text: str) -> str:
    return _("Get a digest each morning.") if commands.switch_of(text) else _("Get no digest.")
