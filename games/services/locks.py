"""Every write to a game happens under the lock on its row."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.models import Game


@contextmanager
def locked(game_id: int) -> Iterator[Game]:
    """A transaction, and the game as it is now. SQLite locks the whole database instead."""
    with transaction.atomic():
        yield Game.objects.select_for_update(no_key=True).get(pk=game_id)
