"""The players as a list: all that their pawns on the board show, and their clocks."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from engine.views import View
from games.common.text import fill
from games.presenters.html import pieces
from games.presenters.text import terms
from games.presenters.text.table import marks
from games.presenters.text.times import moment_text
from games.selectors.table import Sitter


class Entry(NamedTuple):
    sitter: Sitter
    pawn: str
    facts: str
    badge: str
    loyalty: str  # Once it is public.
    guess: str


def roster(view: View, sitters: Sequence[Sitter], guesses: Mapping[str, str]) -> list[Entry]:
    entries = []
    for sitter, player in zip(sitters, view.players, strict=True):
        facts = [terms.place_name(player.place), *map(terms.role_name, player.roles)]
        badge = ""
        if sitter.is_bot or sitter.stand_in_since:
            badge = _("bot") if sitter.is_bot else _("stand-in")
        is_open = view.winner or view.seat is None
        guess = guesses.get(str(sitter.seat))
        entries.append(
            Entry(
                sitter,
                pieces.pawn(sitter.seat),
                " · ".join(facts + marks(player)),
                badge,
                pieces.flag(player.loyalty) if is_open and player.loyalty else "",
                pieces.flag(guess) if guess else "",
            )
        )
    return entries


def clocks(view: View, names: terms.Names, deadlines: Mapping[int, datetime | None]) -> list[str]:
    """Until when each of the others is awaited, and who has already answered."""
    by_time: dict[str, list[int]] = {}
    for seat, deadline in deadlines.items():
        if deadline and seat != view.seat:
            by_time.setdefault(moment_text(deadline, zone=True), []).append(seat)
    found = [
        fill(_("{who}: until {when}"), who=terms.people(seats, names), when=when)
        for when, seats in by_time.items()
    ]
    if view.answered:
        found.append(fill(_("Answered: {who}"), who=terms.people(view.answered, names)))
    return found
