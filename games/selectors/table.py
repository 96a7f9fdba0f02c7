"""The public facts about who sits at a table, read cheaply: every game page needs them."""

from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery

from games.models import Act, Decision, Game, Tenure
from games.models.talk import Message
from games.selectors.prepared import prepared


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


@prepared
def _sitters(game: int) -> QuerySet[Any, Any]:
    columns = ("seat__number", "name", "pk", "is_bot", "stand_in_since", "player__slug")
    return Tenure.objects.filter(game=game, ended_at=None).values_list(*columns)


def sitters(game: Game) -> list[Sitter]:
    return sorted(Sitter(*row) for row in _sitters(game.pk))


def names(game: Game) -> dict[int, str]:
    return {sitter.seat: sitter.name for sitter in sitters(game)}


@prepared
def _deadlines(game: int) -> QuerySet[Any, Any]:
    return Decision.objects.filter(game=game).values_list("seat", "deadline")


def deadlines(game: Game) -> dict[int, datetime | None]:
    """By awaited seat; None while its clock does not run."""
    if not game.is_live or game.turn_time is None:
        return {}
    return dict(_deadlines(game.pk))


@prepared
def _freshness(slug: str) -> QuerySet[Any, Any]:
    said, done = (
        Subquery(model.objects.filter(game=OuterRef("pk")).order_by("-pk").values("at")[:1])
        for model in (Message, Act)
    )
    return Game.objects.filter(slug=slug).values_list("version", "status", said, done)


def freshness(slug: str) -> Freshness | None:
    return next((Freshness(*row) for row in _freshness(slug)), None)
