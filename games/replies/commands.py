"""The handlers of the commands that command_table.py declares. ahead.py has the rest."""

from collections.abc import Callable

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from games import languages
from games.common.errors import Refusal
from games.common.parsing.tongues import read_language
from games.common.parsing.zones import read_zone
from games.common.text import fill
from games.models import Game
from games.presenters.text.clubs import call_news
from games.reader.words import value_of
from games.replies import clubs
from games.replies.context import Context, no_seat
from games.selectors.clubs import is_inside, row_of
from games.selectors.substitutes import offer_to
from games.services.accounts import preferences
from games.services.clocks import deadlines
from games.services.play import presence, talk
from games.services.seating import host, lobby, lobby_talk, seats, substitutes


def show(what: str, *, needs_game: bool = False) -> Callable[[Context, str], None]:
    def handler(context: Context, text: str) -> None:
        in_lobby = context.game and context.game.status == Game.Status.LOBBY
        if needs_game and not (context.tenure or in_lobby):
            raise Refusal(no_seat(context.game))
        context.receipt.show.append(what)
        context.receipt.always = True  # They asked for this one.

    return handler


def say(context: Context, text: str) -> None:
    if context.game and context.game.status == Game.Status.LOBBY:
        lobby_talk.say(context.game, context.player, text)
        context.receipt.secrets.append(fill(_("You told the lobby: {words}"), words=text))
        return
    said = talk.say(context.seat, text)
    context.receipt.lines.append(fill(_("You told the table: {words}"), words=text))
    if context.lobby.messages.filter(pk__gt=said.pk).exists():  # A bot has answered.
        context.receipt.show.append("missed")


def _is_for_the_club(context: Context) -> bool:
    """A yes or no that is about no lobby, and no seat in a game under way."""
    game = context.lobby
    if not game.club or game.status == Game.Status.LOBBY or offer_to(context.player, game):
        return False
    return game.is_over or not (context.tenure or is_inside(row_of(game.club, context.player)))


def join(context: Context, text: str) -> None:
    if _is_for_the_club(context):
        clubs.handler("join")(context, text)
        return
    if context.lobby.started_at:
        substitutes.accept(context.lobby, context.player)  # The seat's first mail is the answer.
        return
    place = lobby.join(context.lobby, context.player)
    player = context.player
    if context.lobby.club and not place.typed_address:
        place.refresh_from_db()  # It may have started, at one of several tables.
        context.receipt.tell(call_news(Game.objects.get(pk=place.game_id), player.zone))
        return
    context.receipt.tell(
        fill(_("You have joined as {name}. We will write when the game begins."), name=place.name)
    )
    context.receipt.tell(
        fill(
            _(
                "Your language is {language} and your time zone is {zone}. To change them, reply "
                "with lines such as “language en” or “timezone Asia/Seoul”. "
                "The languages are {languages}."
            ),
            language=dict(settings.LANGUAGES)[player.language],
            languages=languages.CODES_AND_NAMES,
            zone=player.zone.key,
        )
    )


def decline(context: Context, text: str) -> None:
    if _is_for_the_club(context) and context.lobby.is_over:
        clubs.handler("decline")(context, text)
        return
    if context.lobby.started_at:
        if context.tenure or not context.lobby.club or offer_to(context.player, context.lobby):
            substitutes.decline(context.lobby, context.player)
        context.receipt.tell(_("You will not be in this game."))
        return
    lobby.decline(context.lobby, context.player)
    context.receipt.tell(_("You have declined. Until the game starts, “join” undoes that."))


def start(context: Context, text: str) -> None:
    lobby.start(context.lobby, context.player)


def leaving_ends_the_game(context: Context) -> bool:
    if not (context.game and context.tenure) or context.game.is_over:
        return False
    people = context.game.tenures.current().filter(is_bot=False)
    return not people.exclude(pk=context.tenure.pk).exists()


def leave(context: Context, text: str) -> None:
    if not context.tenure and context.game and context.game.status == Game.Status.LOBBY:
        decline(context, text)
        return
    seats.leave(context.seat)
    context.receipt.tell(_("You have left the game, and a bot has your seat."))


def wake(context: Context, text: str) -> None:
    presence.wake(context.seat)
    context.receipt.tell(_("The game is awake."))


def pause(context: Context, text: str) -> None:
    host.pause(context.seat.game, context.player)


def unpause(context: Context, text: str) -> None:
    host.resume(context.seat.game, context.player)
    context.receipt.tell(_("The game goes on."))


def zone_of(text: str) -> str:
    if not (zone := read_zone(text)):
        sentence = _("We know no time zone “{text}”. Name one such as Asia/Seoul or Europe/Berlin.")
        raise Refusal(fill(sentence, text=text[:60]))
    return zone


def timezone(context: Context, text: str) -> None:
    is_first = not context.player.time_zone
    preferences.set_zone(context.player, zone := zone_of(text))
    if is_first and context.tenure:
        deadlines.apply_first_zone(context.tenure, context.player)
    context.receipt.tell(fill(_("Your time zone is now {zone}."), zone=zone))


def language_of(text: str) -> str:
    if not (language := read_language(text)):
        sentence = _("Write “language” and one of these codes: {languages}.")
        raise Refusal(fill(sentence, languages=languages.CODES_AND_NAMES))
    return language


def language(context: Context, text: str) -> None:
    preferences.set_language(context.player, language := language_of(text))
    translation.activate(language)  # The caller's override puts the old one back.
    name = languages.BY_CODE[language].name
    context.receipt.tell(fill(_("From now on we write to you in {language}."), language=name))


def switch_of(text: str) -> bool:
    if (wanted := value_of("switch", text)) is None:
        raise Refusal(_("Add “on” or “off”, as in “receipts off” or “digest on”."))
    return wanted == "on"


def receipts(context: Context, text: str) -> None:
    wanted = switch_of(text)
    preferences.change(context.player, wants_receipts=wanted)
    context.receipt.tell(
        _("Each of your moves will get a receipt.")
        if wanted
        else _("From now on you get a receipt only when something needs your attention.")
    )


def stop(context: Context, text: str) -> None:
    preferences.stop_mail(context.player)
    context.receipt.always = True
    context.receipt.tell(
        _(
            "We have stopped all mail to you. That does not stop your games: the clock moves for "
            "you when you do not answer. Reply “resume” to get mail again, or “leave” to give "
            "your seat to a bot."
        )
    )


def resume(context: Context, text: str) -> None:
    preferences.resume_mail(context.player)
    context.receipt.tell(_("You will get mail again."))
