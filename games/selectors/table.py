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


class Pulse(NamedTuple):
    """Enough for an open page to tell whether it is out of date."""

    version: int
    status: str
    last_message: datetime | None
    last_act: datetime | None


def sitters(game: Game) -> list[Sitter]:
    columns = ("seat__number", "name", "pk", "is_bot", "stand_in_since", "player__slug")
    rows = Tenure.objects.filter(game_id=game.pk, ended_at=None).values_list(*columns)
    return sorted(Sitter(*row) for row in rows)


def names(game: Game) -> dict[int, str]:
    return {sitter.seat: sitter.name for sitter in sitters(game)}


def deadlines(game: Game) -> dict[int, datetime | None]:
    """By awaited seat; None while its clock does not run."""
    if not game.is_live or game.turn_time is None:
        return {}
    return dict(Decision.objects.filter(game_id=game.pk).values_list("seat", "deadline"))


def pulse(slug: str) -> Pulse | None:
    said, done = (
        Subquery(model.objects.filter(game=OuterRef("pk")).order_by("-pk").values("at")[:1])
        for model in (Message, Act)
    )
    row = Game.objects.filter(slug=slug).values_list("version", "status", said, done).first()
    return Pulse(*row) if row else None
