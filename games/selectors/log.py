"""Stretches of a game's history, as one seat saw them."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from engine.events import Event
from games.models import AuditEntry, Game, Move, Tenure
from games.models.prepared import prepared
from games.selectors.knowledge import heard

ONLOOKER = 0  # A reader to whom nobody is "you", even in a secret.
_HANDOVERS = ("left", "replaced")


class Step(NamedTuple):
    """One move's public side and the events that the reader saw. Step 0 is the set-up."""

    version: int
    at: datetime
    events: list[Event]
    audit_entries: list[AuditEntry]  # What was done to the game after it.
    seat: int | None = None
    by_clock: bool = False
    by_bot: bool = False
    former: tuple[tuple[int, str], ...] = ()  # Seats and names of those who have left since.

    def names(self, current: Mapping[int, str]) -> Mapping[int, str]:
        """Who sat at the table then."""
        return {**current, **dict(self.former)} if self.former else current

    def reader(self, seat: int | None) -> int | None:
        """A substitute did not do what the seat did before they came."""
        return ONLOOKER if seat in dict(self.former) else seat


@prepared
def _moves(game: int, first: int, last: int) -> QuerySet[Move, tuple[int, datetime, Any, int, str]]:
    moves = Move.objects.filter(game=game, number__gte=first, number__lte=last)
    return moves.values_list("number", "at", "events", "seat", "via")


@prepared
def _audit_entries(game: int, first: int, last: int) -> QuerySet[AuditEntry]:
    wanted = Q(version__lte=last) | Q(kind__in=_HANDOVERS)
    return AuditEntry.objects.filter(wanted, game=game, version__gte=first)


def steps(game: Game, seat: int | None, first: int, last: int | None = None) -> list[Step]:
    """The steps from `first` to `last`, both included."""
    last = game.version if last is None else min(last, game.version)
    audit_entries: dict[int, list[AuditEntry]] = defaultdict(list)
    for entry in _audit_entries(game.pk, first, last):
        audit_entries[entry.version].append(entry)
    found = []
    if first <= 0 and game.started_at:
        found.append(Step(0, game.started_at, heard(game.opening, seat), audit_entries[0]))
    for number, at, events, mover, via in _moves(game.pk, first, last):
        # That an order made a move is its owner's secret, so `via` goes no further.
        by_clock, by_bot = via == Move.Via.CLOCK, via == Move.Via.BOT
        found.append(
            Step(number, at, heard(events, seat), audit_entries[number], mover, by_clock, by_bot)
        )
    if any(entry.kind in _HANDOVERS for each in audit_entries.values() for entry in each):
        return _with_former(game, found)
    return found


def _with_former(game: Game, found: list[Step]) -> list[Step]:
    tenures = Tenure.objects.filter(game=game.pk).order_by("pk")
    spans = list(tenures.values_list("seat__number", "name", "started_at", "ended_at"))
    for at, step in enumerate(found):
        # Someone who got their seat back spans those who held it meanwhile, and who came later.
        held: dict[int, str | None] = {}
        for seat, name, start, end in spans:
            if (not end or step.at < end) and (seat not in held or start < step.at):
                held[seat] = name if end else None
        former = tuple((seat, name) for seat, name in held.items() if name is not None)
        found[at] = step._replace(former=former)
    return found
