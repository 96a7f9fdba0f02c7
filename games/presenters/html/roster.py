"""The players as a list: all that their pawns on the board show, and their clocks."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from engine.views import View
from games.common.text import fill
from games.models import Tenure
from games.presenters.html import pieces
from games.presenters.text import terms
from games.presenters.text.table import marks
from games.presenters.text.times import moment_text


class Entry(NamedTuple):
    seat: int
    name: str
    profile: str  # The slug of their page.
    pawn: str
    facts: str
    badge: str
    loyalty: str  # Once it is public.
    guess: str  # The reader's secret.


def roster(
    view: View, tenures: Sequence[Tenure], names: terms.Names, guesses: Mapping[str, str]
) -> list[Entry]:
    entries = []
    for tenure, player in zip(tenures, view.players, strict=True):
        seat, badge, loyalty, guess = player.seat, "", "", ""
        facts = [terms.place_name(player.place), *map(terms.role_name, player.roles)]
        if tenure.is_bot:
            badge = _("bot")
        elif tenure.stand_in_since:
            badge = _("stand-in")
        if player.loyalty and (view.winner or view.seat is None):
            loyalty = pieces.flag(player.loyalty)
        elif guessed := guesses.get(str(seat)):
            guess = pieces.flag(guessed)
        profile = tenure.player.slug if tenure.player else ""
        line = " · ".join(facts + marks(player))
        entries.append(
            Entry(seat, names[seat], profile, pieces.pawn(seat), line, badge, loyalty, guess)
        )
    return entries


def clocks(view: View, names: terms.Names, deadlines: Mapping[int, datetime]) -> list[str]:
    """Until when each of the others is awaited, and who has already answered."""
    by_time: dict[str, list[int]] = {}
    for seat, deadline in deadlines.items():
        if seat != view.seat:
            by_time.setdefault(moment_text(deadline, zone=True), []).append(seat)
    found = [
        fill(_("{who}: until {when}"), who=terms.people(seats, names), when=when)
        for when, seats in by_time.items()
    ]
    if view.answered:
        found.append(fill(_("Answered: {who}"), who=terms.people(view.answered, names)))
    return found
