"""Carries out what a reply asks for besides a move."""

from collections.abc import Callable

from django.conf import settings
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.common.text import fill
from games.models import Game
from games.replies import ahead
from games.replies.context import Context, no_seat
from games.replies.grammar.commands import Command
from games.replies.grammar.values import read_language, read_switch, read_zone
from games.services.accounts import preferences
from games.services.play import presence, talk
from games.services.seating import host, lobby, rematch, seats


def run(command: Command, context: Context) -> None:
    try:
        with transaction.atomic():
            if command.name in ("help", "rules", "status", "log", "orders"):
                _show(context, command.name)
            else:
                _HANDLERS[command.name](context, command.text)
    except Refusal as refusal:
        context.receipt.problems.append(str(refusal))


def _show(context: Context, what: str) -> None:
    in_lobby = context.game and context.game.status == Game.Status.LOBBY
    if what in ("status", "log", "orders") and not (context.tenure or in_lobby):
        raise Refusal(no_seat(context.game))
    context.receipt.show.append(what)
    context.receipt.always = True  # They asked for this one.


def _say(context: Context, text: str) -> None:
    talk.say(context.seat, text)
    context.receipt.lines.append(fill(_("You told the table: {words}"), words=text))


def _join(context: Context, text: str) -> None:
    place = lobby.join(context.lobby, context.player)
    player = context.player
    context.receipt.tell(
        fill(_("You have joined as {name}. We will write when the game begins."), name=place.name)
    )
    context.receipt.tell(
        fill(
            _(
                "Your language is {language} and your time zone is {zone}. To change them, reply "
                "with lines such as “language ko”, “language en” or “timezone Asia/Seoul”."
            ),
            language=dict(settings.LANGUAGES)[player.language],
            zone=player.zone.key,
        )
    )


def _decline(context: Context, text: str) -> None:
    lobby.decline(context.lobby, context.player)
    context.receipt.tell(_("You have declined. Until the game starts, “join” undoes that."))


def _start(context: Context, text: str) -> None:
    lobby.start(context.lobby, context.player)


def _leave(context: Context, text: str) -> None:
    if not context.tenure and context.game and context.game.status == Game.Status.LOBBY:
        _decline(context, text)
        return
    seats.leave(context.seat)
    context.receipt.tell(_("You have left the game, and a bot has your seat."))


def _wake(context: Context, text: str) -> None:
    presence.wake(context.seat)
    context.receipt.tell(_("The game is awake."))


def _pause(context: Context, text: str) -> None:
    host.pause(context.seat.game, context.player)


def _unpause(context: Context, text: str) -> None:
    host.resume(context.seat.game, context.player)
    context.receipt.tell(_("The game goes on."))


def _rematch(context: Context, text: str) -> None:
    rematch.rematch(context.seat)
    context.receipt.tell(_("You are in the rematch. We will write when it begins."))


def _timezone(context: Context, text: str) -> None:
    if not (zone := read_zone(text)):
        sentence = _("We know no time zone “{text}”. Name one such as Asia/Seoul or Europe/Berlin.")
        raise Refusal(fill(sentence, text=text[:60]))
    preferences.set_zone(context.player, zone)
    context.receipt.tell(fill(_("Your time zone is now {zone}."), zone=zone))


def _language(context: Context, text: str) -> None:
    if not (language := read_language(text)):
        raise Refusal(_("Write “language en” for English, or “language ko” for Korean."))
    preferences.set_language(context.player, language)
    translation.activate(language)  # The caller's override puts the old one back.
    context.receipt.tell(_("From now on we write to you in English."))


def _switch(text: str) -> bool:
    if (wanted := read_switch(text)) is None:
        raise Refusal(_("Add “on” or “off”, as in “receipts off” or “digest on”."))
    return wanted


def _receipts(context: Context, text: str) -> None:
    wanted = _switch(text)
    preferences.change(context.player, wants_receipts=wanted)
    context.receipt.tell(
        _("Each of your moves will get a receipt.")
        if wanted
        else _("From now on you get a receipt only when something needs your attention.")
    )


def _digest(context: Context, text: str) -> None:
    preferences.set_digest(context.player, wanted := _switch(text))
    context.receipt.tell(
        _("You will get a digest each morning, for each game in which something has happened.")
        if wanted
        else _("You will get mail only when you are needed.")
    )


def _stop(context: Context, text: str) -> None:
    preferences.stop_mail(context.player)
    context.receipt.always = True
    context.receipt.tell(
        _(
            "We have stopped all mail to you. That does not stop your games: the clock moves for "
            "you when you do not answer. Reply “resume” to get mail again, or “leave” to give "
            "your seat to a bot."
        )
    )


def _resume(context: Context, text: str) -> None:
    preferences.resume_mail(context.player)
    context.receipt.tell(_("You will get mail again."))


_HANDLERS: dict[str, Callable[[Context, str], None]] = {
    "say": _say,
    "join": _join,
    "decline": _decline,
    "start": _start,
    "leave": _leave,
    "wake": _wake,
    "pause": _pause,
    "unpause": _unpause,
    "rematch": _rematch,
    "timezone": _timezone,
    "language": _language,
    "receipts": _receipts,
    "digest": _digest,
    "stop": _stop,
    "resume": _resume,
    "hours": ahead.hours,
    "away": ahead.away,
    "back": ahead.back,
    "queue": ahead.queue,
    "always": ahead.always,
    "jump": ahead.jump,
    "cancel": ahead.cancel,
}
