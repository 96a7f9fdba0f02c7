"""The commands that say when a player can play: absences and waking hours."""

from datetime import time

from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.common.parsing import days
from games.common.text import fill
from games.presenters.text.times import full_moment
from games.replies.context import Context
from games.selectors.presence import is_last_person, morning
from games.services.accounts import preferences
from games.services.play import presence


def absence_of(context: Context, text: str) -> days.Absence:
    zone = context.player.zone
    if not (absence := days.read_absence(text, timezone.now().astimezone(zone).date())):
        raise Refusal(_("Name the day on which you are back, as in “away until 2027-01-31”."))
    return absence


def with_dates(sentence: str, context: Context, absence: days.Absence) -> str:
    """Fills in {since}, if the absence begins later, and {when}."""
    player = context.player
    since, when = (
        full_moment(morning(player, day), player.zone)
        for day in (absence.leaves_on or absence.back_on, absence.back_on)
    )
    return fill(sentence, since=since, when=when)


def away(context: Context, text: str) -> None:
    leaves_on, back_on, stop_clock = absence = absence_of(context, text)
    presence.go_away(context.seat, back_on, stop_clock=stop_clock, leaves_on=leaves_on)
    if leaves_on and stop_clock:
        sentence = _(
            "Your clock will stand still from {since} until {when}. Reply “back” to call that off."
        )
    elif leaves_on:
        sentence = _(
            "A bot will stand in for you from {since} until {when}. Reply “back” to call that off."
        )
    elif stop_clock:
        sentence = _("Your clock stands still until {when}. Reply “back” if you return sooner.")
    elif is_last_person(context.seat):
        sentence = _(
            "Only bots are left, so the game sleeps until {when}. Reply “back” to wake it."
        )
    else:
        sentence = _("A bot stands in for you until {when}. Reply “back” if you return sooner.")
    context.receipt.tell(with_dates(sentence, context, absence))


def back(context: Context, text: str) -> None:
    had_plans = context.seat.leaves_at
    if not presence.come_back(context.seat) and had_plans:
        context.receipt.tell(_("Your time away is called off."))
    else:
        context.receipt.tell(_("Welcome back. The seat is yours."))
    context.receipt.show.append("status")


def hours_of(text: str) -> tuple[time, time]:
    if not (found := days.read_hours(text)):
        raise Refusal(_("Give two times, as in “hours 7-22” or “hours 09:30-01:00”."))
    return found


def hours(context: Context, text: str) -> None:
    found = hours_of(text)
    preferences.set_hours(context.player, *found)
    sentence = _("From your next decision on, your waking hours are {wakes} to {sleeps}.")
    context.receipt.tell(fill(sentence, wakes=f"{found[0]:%H:%M}", sleeps=f"{found[1]:%H:%M}"))
