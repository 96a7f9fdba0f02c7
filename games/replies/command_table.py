"""Every command of a reply, declared once. `help` and the guide list them in this order.

How each is written is in the languages' templates.yaml.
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
from games.reader.plans import EXPLAIN, FALLBACK, WHISPER
from games.replies import (
    alias,
    clubs,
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

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class When(Enum):
    FIRST = auto()  # so that the whole receipt is in the language just chosen
    BEFORE_TALK = auto()  # since only those who have joined may talk
    BEFORE_THE_MOVE = auto()  # so that the next mail has the talk, and the move can fire an order
    AFTER_THE_MOVE = auto()


@dataclass(frozen=True, kw_only=True)
class Declaration:
    name: str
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


def _club(act: str, example: "StrOrPromise", label: "StrOrPromise") -> Declaration:
    return Declaration(
        name=f"club-{act}",
        describe=lambda context, text: f"{label}: {text}." if text else f"{label}.",
        handler=clubs.handler(act),
        help=[Line(Topic.CLUB, example, label)],
    )


_DECLARED = [
    Declaration(
        name="help",
        describe=_("Send you the list of commands."),
        handler=commands.show("help"),
    ),
    Declaration(
        name="join",
        describe=_("Join the game."),
        handler=commands.join,
        when=When.BEFORE_TALK,
        help=[Line(LOBBY, pgettext_lazy("to type", "join"), _("Take your seat"))],
    ),
    Declaration(
        name="decline",
        describe=_("Sit this game out."),
        handler=commands.decline,
        help=[Line(LOBBY, pgettext_lazy("to type", "decline"), _("Sit this game out"))],
    ),
    Declaration(
        name="start",
        describe=_("Start the game."),
        handler=commands.start,
    ),
    Declaration(
        name="status",
        describe=_("Send you the state of the game."),
        handler=commands.show("status", needs_game=True),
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
        describe=_("Send you what has happened so far."),
        handler=commands.show("log", needs_game=True),
        help=[Line(TABLE, pgettext_lazy("to type", "log"), _("What has happened so far"))],
    ),
    Declaration(
        name="talk",
        describe=_("Send you all that has been said."),
        handler=commands.show("talk", needs_game=True),
        help=[Line(TABLE, pgettext_lazy("to type", "talk"), _("All that has been said"))],
    ),
    Declaration(
        name="gazette",
        describe=_("Send you the gazette now."),
        handler=commands.show("gazette", needs_game=True),
        help=[Line(TABLE, pgettext_lazy("to type", "gazette"), _("The last day, as a story"))],
    ),
    Declaration(
        name="say",
        describe=wordings.say,
        handler=commands.say,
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
        describe=whispers.describe,
        pin=whispers.pin,
        handler=whispers.whisper,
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
        describe=_("Send you your orders."),
        handler=commands.show("orders", needs_game=True),
        help=[
            Line(TABLE, pgettext_lazy("to type", "orders"), _("Your orders, and how to give them"))
        ],
    ),
    Declaration(
        name="away",
        describe=wordings.away,
        pin=wordings.pin_away,
        handler=presence.away,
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
        describe=_("Take your seat back."),
        handler=presence.back,
        help=[Line(TABLE, pgettext_lazy("to type", "back"), _("Take your seat back"))],
    ),
    Declaration(
        name="wake",
        describe=_("Wake the game."),
        handler=commands.wake,
    ),
    Declaration(
        name="pause",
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
        describe=_("Resume the game."),
        handler=commands.unpause,
    ),
    Declaration(
        name="leave",
        describe=wordings.leave,
        handler=commands.leave,
        when=When.AFTER_THE_MOVE,
        help=[
            Line(TABLE, pgettext_lazy("to type", "leave"), _("Give your seat to a bot, for good"))
        ],
    ),
    Declaration(
        name="rematch",
        describe=clubs.describe_rematch,
        handler=clubs.play_again,
        help=[
            Line(
                Topic.CLUB,
                pgettext_lazy("to type", "rematch on Friday"),
                _("Ask every member to a game that starts by itself"),
            )
        ],
    ),
    Declaration(
        name="standings",
        describe=_("Send you the club’s standings."),
        handler=clubs.show_standings,
        help=[Line(Topic.CLUB, pgettext_lazy("to type", "standings"), _("Wins and ratings"))],
    ),
    Declaration(
        name="club",
        describe=_("Send you the club’s members and commands."),
        handler=clubs.show_club,
        help=[Line(TABLE, pgettext_lazy("to type", "club"), _("Your club, and its commands"))],
    ),
    _club("invite", pgettext_lazy("to type", "club invite jo@example.org"), _("Bring a friend")),
    _club("sit-out", pgettext_lazy("to type", "sit out until 2027-01-31"), _("Take a break")),
    _club("join", pgettext_lazy("to type", "join club"), _("Join, or end your break")),
    _club("leave", pgettext_lazy("to type", "leave club"), _("Leave the club")),
    _club(
        "every",
        pgettext_lazy("to type", "club every 3 days"),
        _("For the keeper: a new game so long after each ends, or “off”"),
    ),
    _club(
        "remove", pgettext_lazy("to type", "club remove Jo"), _("For the keeper: remove someone")
    ),
    _club(
        "keeper", pgettext_lazy("to type", "club keeper Jo"), _("For the keeper: pass the role on")
    ),
    _club(
        "chat",
        pgettext_lazy("to type", "club chat off"),
        _("For the keeper: a Discord or Slack webhook’s address, or “off”"),
    ),
    _club(
        "end-season", pgettext_lazy("to type", "end season"), _("For the keeper: end the season")
    ),
    Declaration(
        name="rules",
        describe=_("Send you the rules."),
        handler=commands.show("rules"),
        help=[Line(ANYWHERE, pgettext_lazy("to type", "rules"), _("The rules and every card"))],
    ),
    Declaration(
        name=EXPLAIN,
        describe=explaining.describe,
        handler=explaining.explain,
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
        describe=wordings.timezone,
        handler=commands.timezone,
        help=[
            Line(ANYWHERE, pgettext_lazy("to type", "timezone Asia/Seoul"), _("Set your time zone"))
        ],
    ),
    Declaration(
        name="hours",
        describe=wordings.hours,
        handler=presence.hours,
        help=[Line(ANYWHERE, pgettext_lazy("to type", "hours 7-22"), _("Set your waking hours"))],
    ),
    Declaration(
        name="language",
        describe=wordings.language,
        handler=commands.language,
        when=When.FIRST,
        help=[Line(ANYWHERE, f"language {languages.ALL[-1].code}", _SET_LANGUAGE)],
    ),
    Declaration(
        name="name",
        describe=alias.describe,
        handler=alias.set_alias,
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
        describe=wordings.receipts,
        handler=commands.receipts,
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
        describe=early_choices.describe_switch,
        handler=early_choices.switch,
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
        describe=wordings.digest,
        handler=levels.digest,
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
        describe=levels.describe,
        pin=levels.pin,
        handler=levels.set_level,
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
        describe=_("Get a gazette for each game."),
        handler=levels.gazettes(one=False),
    ),
    Declaration(
        name="stop",
        describe=_("Stop all mail, in all your games."),
        handler=commands.stop,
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
        describe=_("Get mail again."),
        handler=commands.resume,
    ),
    Declaration(
        name="queue",
        describe=wordings.queue,
        pin=wordings.pin_queue,
        handler=orders.queue,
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
        describe=early_choices.describe_fallback,
        pin=wordings.pin_queue,
        handler=early_choices.fallback,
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
        name="drop",
        describe=_("Drop the turn that you have chosen."),
        handler=early_choices.drop,
    ),
    Declaration(
        name="always",
        describe=wordings.always,
        handler=orders.always,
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
        describe=wordings.jump,
        pin=wordings.pin_jump,
        handler=orders.jump,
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
        describe=wordings.cancel,
        handler=orders.cancel,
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
