"""What the players have claimed in public about their own sides and the row, and still stands."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import QuerySet

from engine import events as e
from engine.board import SLOTS
from games.models import Message
from games.models.prepared import prepared
from games.selectors.log import Step
from games.selectors.table import Table

_MOST_MESSAGES = 60


class Claimed(NamedTuple):
    seat: int
    code: str  # Such as `i-am french` or `slot 3 safe`.
    message: int

    @property
    def slot(self) -> int:
        return int(self.code.split()[1]) if self.code.startswith("slot ") else 0


@prepared
def _latest(game: int) -> QuerySet[Message, Any]:
    found = Message.objects.filter(game=game, hidden_at=None).exclude(heard=[]).order_by("-pk")
    return found.values_list("pk", "seat", "tenure_id", "version", "heard")[:_MOST_MESSAGES]


def standing(table: Table) -> list[Claimed]:
    """Each player's last word on their side, and on each card that still lies where it did."""
    if not (table.seat and table.game.is_live and (rows := _latest(table.game.pk))):
        return []
    speakers = {each.pk for each in table.tenures} - set(table.notebook.muted)
    last: dict[tuple[int, int], tuple[Claimed, int]] = {}
    for message, seat, tenure, version, codes in reversed(rows):
        for code in codes if tenure in speakers and version is not None else ():
            if code.startswith(("i-am ", "slot ")):
                claim = Claimed(seat, code, message)
                last[seat, claim.slot] = claim, version
    oldest = min((at for claim, at in last.values() if claim.slot), default=table.game.version)
    steps = table.steps(oldest + 1)
    return sorted(
        claim for claim, at in last.values() if claim.slot not in changed_since(at, steps)
    )


def changed_since(version: int, steps: Iterable[Step]) -> set[int]:
    """The slots that were turned up, refilled or shuffled after that move."""
    changed: set[int] = set()
    for event in (each for step in steps if step.version > version for each in step.events):
        if isinstance(event, e.Revealed | e.Refilled):
            changed.add(event.slot)
        elif isinstance(event, e.ArmadaSighted | e.SuddenDeathBegan):
            changed.update(SLOTS)
    return changed
