"""The commands that say when a player can play: absences and waking hours."""

from datetime import time

from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.common.text import fill
from games.presenters.text.times import full_moment
from games.replies.context import Context
from games.replies.grammar import values
from games.selectors.presence import is_last_person
from games.services.accounts import preferences
from games.services.play import presence


def absence_of(context: Context, text: str) -> values.Absence:
    zone = context.player.zone
    if not (absence := values.read_absence(text, timezone.now().astimezone(zone).date())):
        raise Refusal(_("Name the day on which you are back, as in “away until 2027-01-31”."))
    return absence


def away(context: Context, text: str) -> None:
    absence, zone = absence_of(context, text), context.player.zone
    until = presence.go_away(context.seat, absence.back_on, stop_clock=absence.stop_clock)
    if absence.stop_clock:
        sentence = _("Your clock stands still until {when}. Reply “back” if you return sooner.")
    elif is_last_person(context.seat):
        sentence = _(
            "Only bots are left, so the game sleeps until {when}. Reply “back” to wake it."
        )
    else:
        sentence = _("A bot stands in for you until {when}. Reply “back” if you return sooner.")
    context.receipt.tell(fill(sentence, when=full_moment(until, zone)))


def back(context: Context, text: str) -> None:
    presence.come_back(context.seat)
    context.receipt.tell(_("Welcome back. The seat is yours."))
    context.receipt.show.append("status")


def hours_of(text: str) -> tuple[time, time]:
    if not (found := values.read_hours(text)):
        raise Refusal(_("Give two times, as in “hours 7-22” or “hours 09:30-01:00”."))
    return found


def hours(context: Context, text: str) -> None:
    found = hours_of(text)
    preferences.set_hours(context.player, *found)
    sentence = _("From your next decision on, your waking hours are {wakes} to {sleeps}.")
    context.receipt.tell(fill(sentence, wakes=f"{found[0]:%H:%M}", sleeps=f"{found[1]:%H:%M}"))
