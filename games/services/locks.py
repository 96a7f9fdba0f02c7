"""Every write to a game happens under the lock on its row.

`locked` takes the lock. A function that must run under it takes a `LockedGame`, which mypy checks,
and is marked `@needs_lock`, which checks again when it runs.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import wraps
from types import MappingProxyType
from typing import Concatenate, NewType, ParamSpec, TypeVar

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet

from games.models import Game
from games.models.prepared import prepared

LockedGame = NewType("LockedGame", Game)
P = ParamSpec("P")
R = TypeVar("R")

_held: ContextVar[Mapping[int, LockedGame]] = ContextVar("held", default=MappingProxyType({}))


class NotLocked(RuntimeError):
    """A mistake in the code, never in what someone sent."""


@contextmanager
def locked(game_id: int) -> Iterator[LockedGame]:
    """A transaction, and the game as it is now. SQLite locks the whole database instead.

    Locking a game again gives the same object, so that no caller is left with a stale one.
    """
    if game := _held.get().get(game_id):
        with _undoable([game]):
            yield game
        return
    with _holding(lambda: _lock_one(game_id)) as games:
        if not games:
            raise Game.DoesNotExist
        yield games[0]


def locked_all(games: QuerySet[Game]) -> AbstractContextManager[list[LockedGame]]:
    """Games are locked in order, and before any player, so that two callers cannot deadlock."""
    return _holding(lambda: games.select_for_update(no_key=True).order_by("pk"))


@prepared
def _lock_one(game_id: int) -> QuerySet[Game]:
    return Game.objects.filter(pk=game_id).select_for_update(no_key=True)


@contextmanager
def _holding(lock: Callable[[], Iterable[Game]]) -> Iterator[list[LockedGame]]:
    before = _held.get()
    with _undoable(list(before.values())):
        rows = lock()
        found = {game.pk: before.get(game.pk, LockedGame(game)) for game in rows}
        mark = _held.set({**before, **found})
        try:
            yield list(found.values())
        finally:
            _held.reset(mark)


@contextmanager
def _undoable(games: list[LockedGame]) -> Iterator[None]:
    """When a block is rolled back, so are these objects, which its caller goes on using."""
    try:
        with transaction.atomic():
            yield
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        for game in games:
            game.refresh_from_db()
        raise


def check_locked(game: Game) -> None:
    if _held.get().get(game.pk) is not game:
        raise NotLocked(f"This needs game {game.pk} as `locked` gives it.")


def needs_lock(
    function: Callable[Concatenate[LockedGame, P], R],
) -> Callable[Concatenate[LockedGame, P], R]:
    @wraps(function)
    def checked(game: LockedGame, /, *args: P.args, **kwargs: P.kwargs) -> R:
        check_locked(game)
        return function(game, *args, **kwargs)

    return checked
