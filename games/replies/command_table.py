"""Every command of a reply, declared once. `help` and the guide list them in this order.

grammar/commands.py explains the fields that say how a command is written.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games import languages
from games.notices.help import Line, Topic
from games.replies import (
    alias,
    commands,
    early_choices,
    explaining,
    levels,
    orders,
    presence,
    whispers,
    wordings,
)
from games.replies.context import Context
from games.replies.grammar.commands import ANY_NUMBER, WHISPER, Commands, Syntax
from games.replies.grammar.early import DROP, FALLBACK
from games.replies.grammar.orders import read_kind
from games.replies.grammar.questions import EXPLAIN, MOST_TERMS, read_topics

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class When(Enum):
    FIRST = auto()  # so that the whole receipt is in the language just chosen
    BEFORE_TALK = auto()  # since only those who have joined may talk
    BEFORE_THE_MOVE = auto()  # so that the next mail has the talk, and the move can fire an order
    AFTER_THE_MOVE = auto()


@dataclass(frozen=True, kw_only=True)
class Declaration(Syntax):
    handler: Callable[[Context, str], None]  # Gets the command's text, and may raise `Refusal`.
    # What it would do, for a read-back: a sentence, or a function like the handler.
    describe: "StrOrPromise | Callable[[Context, str], str]"
    pin: Callable[[Context, str], str] | None = None  # Its text, with nothing relative in it.
    when: When = When.BEFORE_THE_MOVE
    help: Sequence[Line] = ()


TABLE, LOBBY, ANYWHERE, ORDERS = Topic.TABLE, Topic.LOBBY, Topic.ANYWHERE, Topic.ORDERS
_SET_LANGUAGE = format_lazy(
    _("Set your language: {languages}"), languages=languages.CODES_AND_NAMES
)

_DECLARED = [
    Declaration(
        name="help",
        english="help, commands, ?, help ?",
        may_take_back=True,
        describe=_("Send you the list of commands."),
        handler=commands.show("help"),
        is_always_done=True,
    ),
    Declaration(
        name="join",
        english="join, i'm in, count me in, i'll join, i will join, i am in, im in, sign me up",
        takes_flourish=True,
        describe=_("Join the game."),
        handler=commands.join,
        when=When.BEFORE_TALK,
        help=[Line(LOBBY, pgettext_lazy("to type", "join"), _("Take your seat"))],
    ),
    Declaration(
        name="decline",
        english="decline, i decline",
        may_take_back=True,
        takes_flourish=True,
        describe=_("Sit this game out."),
        handler=commands.decline,
        help=[Line(LOBBY, pgettext_lazy("to type", "decline"), _("Sit this game out"))],
    ),
    Declaration(
        name="start",
        english="start, start the game, start game, let's start, lets start, let's start the game",
        takes_flourish=True,
        describe=_("Start the game."),
        handler=commands.start,
    ),
    Declaration(
        name="status",
        english="status",
        describe=_("Send you the state of the game."),
        handler=commands.show("status", needs_game=True),
        is_always_done=True,
        help=[
            Line(
                TABLE,
                pgettext_lazy("to type", "status"),
                _("The table, your secrets and what you are asked"),
            ),
            Line(LOBBY, pgettext_lazy("to type", "status"), _("Who has joined")),
        ],
    ),
    Declaration(
        name="log",
        english="log, history",
        describe=_("Send you what has happened so far."),
        handler=commands.show("log", needs_game=True),
        is_always_done=True,
        help=[Line(TABLE, pgettext_lazy("to type", "log"), _("What has happened so far"))],
    ),
    Declaration(
        name="gazette",
        english="gazette",
        describe=_("Send you the gazette now."),
        handler=commands.show("gazette", needs_game=True),
        is_always_done=True,
        help=[Line(TABLE, pgettext_lazy("to type", "gazette"), _("The last day, as a story"))],
    ),
    Declaration(
        name="say",
        english="say",
        describe=wordings.say,
        handler=commands.say,
        most_words=ANY_NUMBER,
        is_talk=True,
        help=[
            Line(
                TABLE,
                pgettext_lazy("to type", "say Ahoy!"),
                _("Talk to the whole table. It may go with a move"),
            ),
            Line(LOBBY, pgettext_lazy("to type", "say Ahoy!"), _("Talk to those in the lobby")),
        ],
    ),
    Declaration(
        name=WHISPER,
        english="whisper",
        describe=whispers.describe,
        pin=whispers.pin,
        handler=whispers.whisper,
        most_words=ANY_NUMBER,
        is_talk=True,
        help=[
            Line(
                TABLE,
                pgettext_lazy("to type", "whisper 2 Trust me"),
                _("To one player, by name or seat, if the host has turned whispers on"),
            )
        ],
    ),
    Declaration(
        name="orders",
        english="orders, my orders",
        describe=_("Send you your orders."),
        handler=commands.show("orders", needs_game=True),
        is_always_done=True,
        help=[
            Line(TABLE, pgettext_lazy("to type", "orders"), _("Your orders, and how to give them"))
        ],
    ),
    Declaration(
        name="away",
        english="away",
        describe=wordings.away,
        pin=wordings.pin_away,
        handler=presence.away,
        is_absence=True,
        most_words=9,
        in_signatures=True,
        when=When.AFTER_THE_MOVE,
        help=[
            Line(
                TABLE,
                pgettext_lazy("to type", "away until 2027-01-31"),
                _("A bot stands in. Add “pause” to stop your clock instead"),
            )
        ],
    ),
    Declaration(
        name="back",
        english="back, i'm back, i am back",
        may_take_back=True,
        describe=_("Take your seat back."),
        handler=presence.back,
        help=[Line(TABLE, pgettext_lazy("to type", "back"), _("Take your seat back"))],
    ),
    Declaration(
        name="wake",
        english="wake, wake up",
        describe=_("Wake the game."),
        handler=commands.wake,
    ),
    Declaration(
        name="pause",
        english="pause game, pause the game",
        may_take_back=True,
        describe=_("Pause the game for everyone."),
        handler=commands.pause,
        when=When.AFTER_THE_MOVE,
        help=[
            Line(
                TABLE,
                pgettext_lazy("to type", "pause game"),
                _("For the host: stop every clock, until “resume game”"),
            )
        ],
    ),
    Declaration(
        name="unpause",
        english="resume game, resume the game, unpause",
        describe=_("Resume the game."),
        handler=commands.unpause,
    ),
    Declaration(
        name="leave",
        english="leave, leave the game, leave game",
        may_take_back=True,
        describe=wordings.leave,
        handler=commands.leave,
        when=When.AFTER_THE_MOVE,
        help=[
            Line(TABLE, pgettext_lazy("to type", "leave"), _("Give your seat to a bot, for good"))
        ],
    ),
    Declaration(
        name="rematch",
        english="rematch",
        describe=_("Play again with the same people."),
        handler=commands.play_again,
    ),
    Declaration(
        name="rules",
        english="rules",
        describe=_("Send you the rules."),
        handler=commands.show("rules"),
        is_always_done=True,
        help=[Line(ANYWHERE, pgettext_lazy("to type", "rules"), _("The rules and every card"))],
    ),
    Declaration(
        name=EXPLAIN,
        english="explain",
        describe=lambda context, text: explaining.describe(context, ",".join(read_topics(text))),
        handler=lambda context, text: explaining.explain(context, ",".join(read_topics(text))),
        most_words=MOST_TERMS,
        accepts=read_topics,
        is_always_done=True,
        when=When.AFTER_THE_MOVE,
        help=[
            Line(
                ANYWHERE,
                pgettext_lazy("to type", "explain pistol"),
                _("What a card or a role does. Or just ask"),
            )
        ],
    ),
    Declaration(
        name="timezone",
        english="timezone, time zone, time-zone, tz",
        describe=wordings.timezone,
        handler=commands.timezone,
        most_words=3,
        in_signatures=True,
        help=[
            Line(ANYWHERE, pgettext_lazy("to type", "timezone Asia/Seoul"), _("Set your time zone"))
        ],
    ),
    Declaration(
        name="hours",
        english="hours, waking hours",
        describe=wordings.hours,
        handler=presence.hours,
        most_words=5,
        in_signatures=True,
        help=[Line(ANYWHERE, pgettext_lazy("to type", "hours 7-22"), _("Set your waking hours"))],
    ),
    Declaration(
        name="language",
        english="language, lang",
        describe=wordings.language,
        handler=commands.language,
        most_words=1,
        in_signatures=True,
        when=When.FIRST,
        help=[Line(ANYWHERE, f"language {languages.ALL[-1].code}", _SET_LANGUAGE)],
    ),
    Declaration(
        name="name",
        english="name, call me",
        describe=alias.describe,
        handler=alias.set_alias,
        most_words=2,
        accepts=alias.could_be_a_name,
        in_signatures=True,
        help=[
            Line(
                ANYWHERE,
                pgettext_lazy("to type", "name Minsu"),
                _("How your name is written in another script"),
            )
        ],
    ),
    Declaration(
        name="receipts",
        english="receipts, receipt",
        describe=wordings.receipts,
        handler=commands.receipts,
        most_words=1,
        help=[
            Line(
                ANYWHERE,
                pgettext_lazy("to type", "receipts off"),
                _("No receipts for your moves, or “on” to have them"),
            )
        ],
    ),
    Declaration(
        name="early",
        english="ask early, early asks",
        describe=early_choices.describe_switch,
        handler=early_choices.switch,
        most_words=1,
        accepts=early_choices.could_be_a_switch,
        help=[
            Line(
                ANYWHERE,
                pgettext_lazy("to type", "ask early off"),
                _("Be asked only when your turn has come, or “on” to choose ahead"),
            )
        ],
    ),
    Declaration(
        name="digest",
        english="digest",
        describe=wordings.digest,
        handler=levels.digest,
        most_words=1,
        help=[
            Line(
                ANYWHERE,
                pgettext_lazy("to type", "digest on"),
                _("A daily digest too, or “off” for mail only when needed"),
            )
        ],
    ),
    Declaration(
        name="mail",
        english="mail, mail level",
        describe=levels.describe,
        pin=levels.pin,
        handler=levels.set_level,
        most_words=1,
        accepts=levels.could_be_a_wish,
        in_signatures=True,
        help=[
            Line(
                ANYWHERE,
                pgettext_lazy("to type", "mail less"),
                _("Or “more”, or a level: needed, daily or everything"),
            )
        ],
    ),
    Declaration(
        name="one gazette",
        english="one gazette",
        describe=_("Get one gazette for all your games."),
        handler=levels.gazettes(one=True),
        help=[
            Line(
                ANYWHERE,
                pgettext_lazy("to type", "one gazette"),
                _("One for all your games, until “separate gazettes”"),
            )
        ],
    ),
    Declaration(
        name="separate gazettes",
        english="separate gazettes",
        describe=_("Get a gazette for each game."),
        handler=levels.gazettes(one=False),
    ),
    Declaration(
        name="stop",
        english="stop, unsubscribe, stop mail",
        may_take_back=True,
        describe=_("Stop all mail, in all your games."),
        handler=commands.stop,
        is_always_done=True,
        help=[
            Line(
                ANYWHERE,
                pgettext_lazy("to type", "stop"),
                _("No more mail. Your games go on, and “resume” undoes it"),
            )
        ],
    ),
    Declaration(
        name="resume",
        english="resume, resume mail",
        describe=_("Get mail again."),
        handler=commands.resume,
    ),
    Declaration(
        name="queue",
        english="queue",
        describe=wordings.queue,
        pin=wordings.pin_queue,
        handler=orders.queue,
        is_secret=True,
        most_words=ANY_NUMBER,
        takes_steps=True,
        called_off_by="cancel",
        when=When.AFTER_THE_MOVE,
        help=[
            Line(
                ORDERS,
                pgettext_lazy("to type", "queue attack else look 1 2"),
                _("Your next turn, with a fallback"),
            ),
            Line(
                ORDERS,
                pgettext_lazy("to type", "queue mutiny unless spoken to"),
                _("Dropped if someone mentions you"),
            ),
        ],
    ),
    Declaration(
        name=FALLBACK,
        english="fallback",
        describe=early_choices.describe_fallback,
        pin=wordings.pin_queue,
        handler=early_choices.fallback,
        is_secret=True,
        most_words=ANY_NUMBER,
        when=When.AFTER_THE_MOVE,
        help=[
            Line(
                ORDERS,
                pgettext_lazy("to type", "fallback look 1 2"),
                _("If the turn that you have chosen is no longer possible"),
            )
        ],
    ),
    Declaration(
        name=DROP,
        english="drop my choice",
        may_take_back=True,
        describe=_("Drop the turn that you have chosen."),
        handler=early_choices.drop,
        is_secret=True,
    ),
    Declaration(
        name="always",
        english="always",
        describe=wordings.always,
        handler=orders.always,
        is_secret=True,
        most_words=8,
        in_signatures=True,
        help=[
            Line(
                ORDERS,
                pgettext_lazy("to type", "always vote cannon torch"),
                _("Or skull, wheel, british, french"),
            ),
            Line(
                ORDERS,
                pgettext_lazy("to type", "always stow british"),
                _("Which hold your chests go in"),
            ),
            Line(
                ORDERS,
                pgettext_lazy("to type", "always reveal safest"),
                _("Of two forced cards. Or seen, unseen, or cards"),
            ),
            Line(
                ORDERS,
                pgettext_lazy("to type", "always fountain"),
                _("Or “always accept”, to keep the map"),
            ),
        ],
    ),
    Declaration(
        name="jump",
        english="atlantis before",
        describe=wordings.jump,
        pin=wordings.pin_jump,
        handler=orders.jump,
        is_secret=True,
        most_words=4,
        help=[
            Line(
                ORDERS,
                pgettext_lazy("to type", "atlantis before me"),
                _("Or before another player’s action"),
            )
        ],
    ),
    Declaration(
        name="cancel",
        english="cancel, withdraw",
        may_take_back=True,
        describe=wordings.cancel,
        handler=orders.cancel,
        is_secret=True,
        most_words=2,
        accepts=read_kind,  # "cancel that" takes back the move above it.
        help=[
            Line(
                ORDERS,
                pgettext_lazy("to type", "cancel queue"),
                _("Or attack, mutiny, brawl, stow, reveal, or all"),
            )
        ],
    ),
]

COMMANDS = {each.name: each for each in _DECLARED}
KNOWN = Commands(_DECLARED)
