"""The commands that set how much mail a player gets."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.common.text import fill
from games.models import Player
from games.presenters.text.levels import LEVELS
from games.reader.words import value_of
from games.replies.commands import switch_of
from games.replies.context import Context
from games.services.accounts import preferences

_STEPS = {"less": -1, "more": 1}


def pin(context: Context, text: str) -> str:
    """The level that is meant."""
    if not (wish := value_of("level", text)):
        raise Refusal(_("Write “mail less” or “mail more”."))
    if wish not in _STEPS:
        return wish
    levels = Player.Level.values
    at = levels.index(context.player.mail_level) + _STEPS[wish]
    return levels[min(max(at, 0), len(levels) - 1)]


def describe(context: Context, text: str) -> str:
    return fill(_("Set your mail to “{level}”."), level=LEVELS[pin(context, text)])


def set_level(context: Context, text: str) -> None:
    preferences.set_level(context.player, level := pin(context, text))
    context.receipt.tell(fill(_("Your mail is now set to “{level}”."), level=LEVELS[level]))


def digest(context: Context, text: str) -> None:
    player, wanted = context.player, switch_of(text)
    if wanted != player.follows_games:
        preferences.set_level(player, Player.Level.DAILY if wanted else Player.Level.NEEDED)
    elif wanted != bool(player.gazette_at):
        preferences.set_gazette(player, wanted)
    context.receipt.tell(
        _("You will get a digest each morning, for each game in which something has happened.")
        if wanted
        else _("You will get mail only when you are needed.")
    )


def gazettes(*, one: bool) -> Callable[[Context, str], None]:
    def handler(context: Context, text: str) -> None:
        preferences.change(context.player, one_gazette=one)
        context.receipt.tell(
            _("One gazette will cover all your games.")
            if one
            else _("Each game will have a gazette of its own.")
        )

    return handler
