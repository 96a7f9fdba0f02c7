"""What each deed rests on, so that one opened before a change does nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.utils.translation import gettext as _

from games.common.text import fill
from games.models import Game, Player
from games.services.locks import locked
from games.views import facts
from games.views.shown import Fact


@contextmanager
def held(row: Any) -> Iterator[Any]:
    """A game stays as it is between the check and the deed."""
    if isinstance(row, Game):
        with locked(row.pk) as game:
            yield game
    else:
        yield row


def grounds(
    row: Any, name: str, *, fits: bool, chosen: dict[str, Any] | None = None
) -> dict[str, Fact]:
    """With the fields that were `chosen`, only the facts that bear on that choice."""
    found = {"fits": Fact(fits, _("That has been done already, or no longer applies."))}
    if isinstance(row, Player):
        news = fill(_("Their address is now {address}."), address=row.email)
        return found | {"address": Fact(row.email, news)}
    if not isinstance(row, Game):
        return found
    seat = chosen and chosen.get("seat")
    found |= facts.stage(row)
    if chosen is None or seat:
        found |= facts.holders(row, seat or None)
    if name in ("pause", "resume"):
        found |= facts.pause(row)
    elif name in ("extend", "time-out"):
        is_for_all = chosen is not None and not seat
        found |= facts.open_questions(row) if is_for_all else facts.questions(row, seat or None)
    elif name == "remove-note":
        found |= facts.note(row)
    return found
