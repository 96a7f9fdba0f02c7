"""The few secrets that change a player's game. None of this is for a lock screen."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from engine import events as e
from engine.cards import EventCard, Nation
from engine.views import View
from games.common.text import fill
from games.presenters.text.briefing import a_tie, goal
from games.presenters.text.terms import Names, nation_name


class Moment(NamedTuple):
    title: str
    lines: list[str]
    nation: Nation | None = None


def big_moments(
    events: Iterable[e.Event], view: View, names: Names, before: Nation | None = None
) -> list[Moment]:
    """Those that still hold. `before` is the reader's loyalty before these events.

    Without it or the first deal, Cabin Fever tells the loyalty but not whether it changed.
    """
    loyalty = armada = None
    other = ""
    for event in events:
        if view.seat is None or view.winner or not event.seen_by(view.seat):
            continue
        match event:
            case e.Dealt():
                loyalty, before = _first_loyalty(event.loyalty, view), event.loyalty
            case e.LoyaltiesShuffled():
                other = names[event.target if event.seat == view.seat else event.seat]
            case e.LoyaltyDealt():
                loyalty, before = _after_fever(before, event.loyalty, other), event.loyalty
            case e.Saw() if EventCard.SPANISH_ARMADA in event.cards:
                armada = _armada(view)
    return [moment for moment in (loyalty, armada) if moment]


def _first_loyalty(loyalty: Nation, view: View) -> Moment:
    allies = len(view.players) // 2 - 1
    if loyalty is Nation.DUTCH or not allies:
        company = _("Nobody else is on your side, and nobody knows it.")
    else:
        company = ngettext(
            "One other player is on your side, but you are not told who.",
            "{count} other players are on your side, but you are not told who.",
            allies,
        )
    if len(view.players) == 2:
        known = _("Your rival serves the other nation, and knows your side.")
        return Moment(_title(loyalty), [goal(loyalty), known], loyalty)
    secret = f"{fill(company, count=allies)} {a_tie(view)}".strip()
    return Moment(_title(loyalty), [goal(loyalty), secret], loyalty)


def _title(loyalty: Nation) -> str:
    return fill(_("You are {loyalty}"), loyalty=nation_name(loyalty))


def _after_fever(before: Nation | None, loyalty: Nation, other: str) -> Moment:
    lines = [goal(loyalty)]
    if before is None:
        title = _("After Cabin Fever you are {loyalty}")
    elif before is loyalty:
        title = _("You are still {loyalty}")
    else:
        title = _("You changed sides: you are now {loyalty}")
        if other:
            text = _("{who} has your old loyalty, so is now {old}.")
            lines.append(fill(text, who=other, old=nation_name(before)))
    return Moment(fill(title, loyalty=nation_name(loyalty)), lines, loyalty)


def _armada(view: View) -> Moment | None:
    """None once the row has been shuffled again."""
    slot = next((each.slot for each in view.row if each.card is EventCard.SPANISH_ARMADA), None)
    if slot is None:
        return None
    where = fill(_("It is in slot {slot}. Whoever reveals it has the chests counted."), slot=slot)
    return Moment(_("You found the Spanish Armada"), [where, _prospect(view)])


def _prospect(view: View) -> str:
    british, french = view.score
    if british != french:
        wins = view.loyalty is (Nation.BRITISH if british > french else Nation.FRENCH)
    elif len(view.players) % 2:
        wins = view.loyalty is Nation.DUTCH
    elif view.sudden_death:
        return _("The nations are tied, so revealing it now would end the game in a draw.")
    else:
        return _("The nations are tied, so revealing it now would start sudden death.")
    if wins:
        text = _("At British {british}, French {french}, you would win if it were revealed now.")
    else:
        text = _("At British {british}, French {french}, you would lose if it were revealed now.")
    return fill(text, british=british, french=french)
