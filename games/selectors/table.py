"""The public facts about who sits at a table, read cheaply: every game page needs them."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import OuterRef, Subquery

from games.models import Act, Decision, Game, Tenure
from games.models.talk import Message


class Sitter(NamedTuple):
    seat: int
    name: str
    tenure_id: int
    is_bot: bool
    stand_in_since: datetime | None
    profile: str | None


class Freshness(NamedTuple):
    """Enough for an open page to tell whether it is out of date."""

    version: int
    status: str
    last_message: datetime | None
    last_act: datetime | None


# A seat has one open decision at most, so the join adds no rows.
_SEATED = Tenure.objects.filter(ended_at=None).values_list(
    "seat__number", "name", "pk", "is_bot", "stand_in_since", "player__slug", "decisions__deadline"
)
_FRESHNESS = Game.objects.values_list(
    "version",
    "status",
    *(
        Subquery(model.objects.filter(game=OuterRef("pk")).order_by("-pk").values("at")[:1])
        for model in (Message, Act)
    ),
)


def seating(game: Game) -> tuple[list[Sitter], dict[int, datetime]]:
    """In one query: who sits where, and the deadline of each seat whose clock runs."""
    rows = sorted(_SEATED.filter(game=game.pk), key=lambda row: row[0])
    is_timed = game.is_live and game.turn_time is not None
    due = {row[0]: row[-1] for row in rows if row[-1] and is_timed}
    return [Sitter(*row[:-1]) for row in rows], due


def sitters(game: Game) -> list[Sitter]:
    return seating(game)[0]


def names(game: Game) -> dict[int, str]:
    return {sitter.seat: sitter.name for sitter in sitters(game)}


def deadlines(game: Game) -> dict[int, datetime | None]:
    """By awaited seat; None while its clock does not run."""
    if not game.is_live or game.turn_time is None:
        return {}
    return dict(Decision.objects.filter(game=game.pk).values_list("seat", "deadline"))


def freshness(slug: str) -> Freshness | None:
    return next((Freshness(*row) for row in _FRESHNESS.filter(slug=slug)), None)
