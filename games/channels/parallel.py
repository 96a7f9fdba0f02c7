"""Waits for many servers at once, so that a slow one holds up only what is meant for it.

Only the requests run on other threads. All work on the database stays on the caller's.
"""

from collections.abc import Callable, Container, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from typing import Any, NamedTuple

from django.db import InterfaceError, OperationalError

from games.models import Game

AT_ONCE = 100
_LOOK_EVERY = 0.5  # Seconds between looks for new work, while requests are out.


class Delivery(NamedTuple):
    key: int | None  # Its seat or game, whose messages must arrive in order.
    request: Callable[[], Any]  # It must not use the database.
    finish: Callable[[Future[Any]], bool]  # Stores what came of it. True if something arrived.


# Takes up what is due, one errand at a time, and leaves alone the keys that are busy.
Finder = Callable[[Container[int | None]], Iterator[Delivery]]


def run(find: Finder, most: int | None = None) -> int:
    """Until nothing is due and every request has ended. Returns how many arrived."""
    out: dict[Future[Any], Delivery] = {}
    busy: set[int | None] = set()
    begun = arrived = 0
    with ThreadPoolExecutor(AT_ONCE) as pool:
        while True:
            room = AT_ONCE - len(out)
            if most is not None:
                room = min(room, most - begun)
            for delivery in islice(find(busy), room):
                out[pool.submit(delivery.request)] = delivery
                begun += 1
                if delivery.key is not None:
                    busy.add(delivery.key)
            if not out:
                return arrived
            for answer in wait(out, _LOOK_EVERY, FIRST_COMPLETED).done:
                delivery = out.pop(answer)
                busy.discard(delivery.key)
                arrived += delivery.finish(answer)


@contextmanager
def contained(on_error: Callable[[Exception], None]) -> Iterator[None]:
    """A fault in one delivery stops no other, unless the database itself has failed."""
    try:
        yield
    except (OperationalError, InterfaceError):
        raise
    except Game.DoesNotExist:
        pass
    except Exception as error:
        on_error(error)
