"""Every write to a game happens under the lock on its row."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from games.models import Game
from games.selectors.prepared import columns, instance, prepared


@prepared
def _for_update(game: int) -> QuerySet[Any, Any]:
    return Game.objects.select_for_update(no_key=True).filter(pk=game).values_list(*columns(Game))


@contextmanager
def locked(game_id: int) -> Iterator[Game]:
    """A transaction, and the game as it is now. SQLite locks the whole database instead."""
    with transaction.atomic():
        if not (rows := _for_update(game_id)):
            raise Game.DoesNotExist
        yield instance(Game, rows[0])


def hold(games: QuerySet[Game]) -> list[Game]:
    """Until the caller's transaction ends. Games are locked in order, and before any player."""
    return list(games.select_for_update(no_key=True).order_by("pk"))
