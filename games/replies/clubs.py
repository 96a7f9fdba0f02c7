"""What can be done to a club, from a person's words to ours: by reply, on its page or by API."""

from collections.abc import Callable
from datetime import date, datetime
from typing import TYPE_CHECKING

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.addresses import parse_addresses
from games.common.errors import Refusal
from games.common.parsing import days
from games.common.parsing.names import Players
from games.common.parsing.text import bare
from games.common.text import fill
from games.models import Club, Game, Member, Player, Tenure
from games.presenters.text import clubs as words
from games.presenters.text.terms import listing
from games.presenters.text.times import full_moment
from games.reader.words import value_of
from games.selectors.clubs import may_see_standings
from games.selectors.links import tidy
from games.selectors.presence import morning
from games.services.clubs import calls, roster
from games.services.locks import locked
from games.services.seating import lobby, substitutes

if TYPE_CHECKING:
    from games.replies.context import Context

LONGEST = 2000  # Characters.


def _today(player: Player) -> date:
    return timezone.now().astimezone(player.zone).date()


def start_of(text: str, player: Player) -> datetime | None:
    """A day with no hour means this time of day, when its writer is evidently about."""
    if not text.strip():
        return None
    start, rest = days.start_in(text[:LONGEST], _today(player))
    if not start or rest:
        raise Refusal(_("Name one day, as in “rematch on Friday” or “rematch in 3 days at 19:00”."))
    at = start.at or timezone.now().astimezone(player.zone).time().replace(second=0, microsecond=0)
    return datetime.combine(start.day, at, player.zone)


def rematch_from(seat: Tenure, text: str) -> Game:
    assert seat.player
    return calls.rematch(seat, start_of(text, seat.player))


def _rematch(club: Club, player: Player, text: str) -> str:
    name = roster.insider(club, player).name
    return words.call_news(calls.call(club, player, name, start_of(text, player)), player.zone)


def _join(club: Club, player: Player, text: str) -> str:
    game = roster.join(club, player)
    if game:
        return words.call_news(game, player.zone)
    sentence = _("You are in the club “{club}”. We will write when its next game is called.")
    return fill(sentence, club=club.name)


def _decline(club: Club, player: Player, text: str) -> str:
    if club.members.filter(player=player, status=Member.Status.INVITED).exists():
        return _leave(club, player, text)
    if game := club.call:
        lobby.release(game, player)
    return _("You will not be in this game.")


def _take_seat(club: Club, player: Player, text: str) -> str:
    if not (game := club.games.filter(slug=tidy(text)).first()):
        raise Refusal(_("The club has no such game."))
    substitutes.accept(game, player)
    return _("The seat is yours. Its first mail has your link, and the story so far.")


def _invite(club: Club, player: Player, text: str) -> str:
    if not (friends := parse_addresses(text)):
        raise Refusal(_("Give your friend’s email address."))
    for friend in friends:
        roster.invite(club, player, friend)
    sentence = _("We are asking {names}. They are in the club once they accept.")
    return fill(sentence, names=listing([each.called for each in friends]))


def _sit_out(club: Club, player: Player, text: str) -> str:
    absence = days.read_absence(text, _today(player))
    if not absence or absence.leaves_on:
        raise Refusal(_("Name the day on which you are back, as in “sit out until 2027-01-31”."))
    roster.sit_out(club, player, until := morning(player, absence.back_on))
    sentence = _("You are asked to no game that starts before {when}. Games under way go on.")
    return fill(sentence, when=full_moment(until, player.zone))


def _leave(club: Club, player: Player, text: str) -> str:
    roster.leave(club, player)
    return _("You are not in the club, and get no more of its calls. Games under way go on.")


def _member(club: Club, player: Player, text: str) -> Member:
    roster.insider(club, player)
    listed = {each.pk: each for each in club.members.on_the_roster()}
    found = [pk for pk, each in listed.items() if each.name == text]
    found = found or list(Players({pk: e.name for pk, e in listed.items()}).seats(bare(text)))
    if len(found) != 1:
        sentence = _("Give one member’s whole name. “{text}” fits none, or more than one.")
        raise Refusal(fill(sentence, text=text[:60]))
    return listed[found[0]]


def _remove(club: Club, player: Player, text: str) -> str:
    roster.remove(club, player, member := _member(club, player, text))
    return fill(_("{who} is no longer in the club."), who=member.name)


def _keeper(club: Club, player: Player, text: str) -> str:
    roster.pass_on(club, player, member := _member(club, player, text))
    return fill(_("{who} is the club’s keeper now."), who=member.name)


def _every(club: Club, player: Player, text: str) -> str:
    is_off = text == "0" or value_of("switch", text) == "off"
    length = days.read_length(text) or days.read_length(f"1 {text}")  # As in “every week”.
    roster.set_rhythm(club, player, 0 if is_off else length or -1)
    return words.rhythm(club)


def _end_season(club: Club, player: Player, text: str) -> str:
    roster.end_season(club, player)
    return _("The season is over, and every member gets its last table.")


def _chat(club: Club, player: Player, text: str) -> str:
    is_off = value_of("switch", text) == "off"
    roster.set_chat(club, player, "" if is_off else text or "?")
    if is_off:
        return _("The group chat is off, and we have forgotten its address.")
    return _("The public news of the club’s games now goes to that chat.")


ACTS: dict[str, Callable[[Club, Player, str], str]] = {
    "rematch": _rematch,
    "join": _join,
    "decline": _decline,
    "take-seat": _take_seat,
    "invite": _invite,
    "sit-out": _sit_out,
    "leave": _leave,
    "remove": _remove,
    "keeper": _keeper,
    "every": _every,
    "end-season": _end_season,
    "chat": _chat,
}


def do(act: str, club: Club, player: Player, text: str) -> str:
    """Returns what came of it, or raises `Refusal` and changes nothing."""
    if len(text) > LONGEST:
        raise Refusal(fill(_("That is longer than {most} characters."), most=LONGEST))
    game = club.call  # Games are locked before anything else.
    with locked(game.pk) if game else transaction.atomic():
        return ACTS[act](club, player, text.replace("\0", "").strip())


# By reply


def club_of(context: "Context") -> Club:
    if not (context.game and context.game.club):
        raise Refusal(_("This game is in no club. Once it is over, “rematch” begins one."))
    return context.game.club


def handler(act: str) -> Callable[["Context", str], None]:
    def handle(context: "Context", text: str) -> None:
        context.receipt.tell(do(act, club_of(context), context.player, text))

    return handle


def play_again(context: "Context", text: str) -> None:
    if not context.tenure and context.game and context.game.club:
        handler("rematch")(context, text)
    else:
        context.receipt.tell(words.call_news(rematch_from(context.seat, text), context.player.zone))


def describe_rematch(context: "Context", text: str) -> str:
    if not (at := start_of(text, context.player)):
        return _("Play again with the same people.")
    return fill(_("Call the next game for {when}."), when=full_moment(at, context.player.zone))


def show_standings(context: "Context", text: str) -> None:
    club = club_of(context)
    if not may_see_standings(context.lobby, context.player):
        roster.insider(club, context.player)
    context.receipt.show.append("standings")
    context.receipt.always = True


def show_club(context: "Context", text: str) -> None:
    roster.insider(club_of(context), context.player)
    context.receipt.show.append("club")
    context.receipt.always = True
