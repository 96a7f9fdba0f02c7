"""One game as one reader may see it."""

from collections.abc import Collection, Iterable
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple, Self

from django.db.models import OuterRef, QuerySet, Subquery

import engine
from games.models import AuditEntry, Decision, Game, Tenure
from games.models.prepared import prepared
from games.models.talk import Message, Notebook
from games.orders.notation import Kind, ParsedOrder
from games.selectors import knowledge
from games.selectors.log import Step, steps
from games.selectors.orders import orders_of
from games.selectors.talk import notebook


class Table:
    """Load it once for a request or a mail, and pass it down. Seat 0 is a spectator.

    It stands for one moment: after a move, load another. Each part is read when first asked for.
    """

    def __init__(self, game: Game, seat: int = 0) -> None:
        self.game, self.seat = game, seat
        self._steps: list[Step] = []
        self._first_step = game.version + 1

    @classmethod
    def for_holder(cls, game: Game, tenure_id: int) -> Self | None:
        """None if they have lost the seat. What can change without a move is read at once, so
        that under the game's lock it is all of one moment."""
        tenures = tenures_of(game)
        if not (holder := next((each for each in tenures if each.pk == tenure_id), None)):
            return None
        table = cls(game, holder.number)
        table.tenures, table.decisions = tenures, decisions_of(game)
        table.orders = orders_of(holder)
        return table

    # What is the same for everyone

    @cached_property
    def tenures(self) -> list[Tenure]:
        return tenures_of(self.game)

    @cached_property
    def names(self) -> dict[int, str]:
        return {each.number: each.name for each in self.tenures}

    @cached_property
    def bots(self) -> list[int]:
        """The seats that bots hold. A stand-in holds none."""
        return [each.number for each in self.tenures if each.is_bot]

    @cached_property
    def decisions(self) -> list[Decision]:
        return decisions_of(self.game)

    @property
    def deadlines(self) -> dict[int, datetime]:
        """Of each awaited seat whose clock runs."""
        if not self.game.is_live or self.game.turn_time is None:
            return {}
        return {each.seat: each.deadline for each in self.decisions if each.deadline}

    @cached_property
    def public_view(self) -> engine.View:
        return knowledge.view(self.game, None)

    # What is the reader's own

    @property
    def tenure(self) -> Tenure:
        assert self.seat, "a spectator has no tenure"
        return self.tenures[self.seat - 1]

    @property
    def decision(self) -> Decision | None:
        return next((each for each in self.decisions if each.seat == self.seat), None)

    @cached_property
    def view(self) -> engine.View:
        return knowledge.view(self.game, self.seat) if self.seat else self.public_view

    @cached_property
    def moves(self) -> list[engine.Move]:
        return knowledge.legal_moves(self.game, self.seat)

    @cached_property
    def orders(self) -> dict[Kind, ParsedOrder]:
        return orders_of(self.tenure) if self.seat else {}

    @cached_property
    def notebook(self) -> Notebook:
        return notebook(self.tenure) if self.seat else Notebook()

    def steps(self, first: int) -> list[Step]:
        """The game's history from this move on. Move 0 is the set-up."""
        if first < self._first_step:
            self._steps, self._first_step = steps(self.game, self.seat or None, first), first
        return [step for step in self._steps if step.version >= first]


@prepared
def _tenures(game: int) -> QuerySet[Tenure]:
    return Tenure.objects.filter(game=game).current()


def tenures_of(game: Game) -> list[Tenure]:
    """The current ones by seat, each with its seat, its player and this very game."""
    tenures = _tenures(game.pk)
    for tenure in tenures:
        tenure.game = game
    return tenures


@prepared
def _decisions(game: int) -> QuerySet[Decision]:
    return Decision.objects.filter(game=game)


def decisions_of(game: Game) -> list[Decision]:
    decisions = _decisions(game.pk)
    for decision in decisions:
        decision.game = game
    return decisions


class Freshness(NamedTuple):
    """Enough for an open page to tell whether it is out of date."""

    state: str  # The version and the status.
    latest: float  # When anything else last happened.


def _time_of_last(model: type[Message] | type[AuditEntry]) -> Subquery:
    return Subquery(model.objects.filter(game=OuterRef("pk")).order_by("-pk").values("at")[:1])


def _changes(games: QuerySet[Game]) -> QuerySet[Game, Any]:
    times = "stirred_at", _time_of_last(Message), _time_of_last(AuditEntry)
    return games.values_list("slug", "version", "status", *times)


@prepared
def _changes_of_one(slug: str) -> QuerySet[Game, Any]:
    return _changes(Game.objects.filter(slug=slug))


def _by_slug(rows: Iterable[Any]) -> dict[str, Freshness]:
    return {
        slug: Freshness(
            f"{version} {status}", max((at.timestamp() for at in times if at), default=0)
        )
        for slug, version, status, *times in rows
    }


def freshness(slug: str) -> Freshness | None:
    return _by_slug(_changes_of_one(slug)).get(slug)


def freshness_of(slugs: Collection[str]) -> dict[str, Freshness]:
    return _by_slug(_changes(Game.objects.filter(slug__in=slugs)))
