"""Holds open pages' polls until their game has news, with no thread for each.

`tortuga serve` puts this between waitress and its pool of threads. A poll that is let through is
answered by the ordinary view, so under any other server the pages merely ask more often. The news
is read from the database, since another process may have made it.
"""

import logging
import re
import threading
import time
from typing import Any, NamedTuple
from urllib.parse import parse_qs

from django.db import DatabaseError, close_old_connections

from games.selectors.table import freshness_of

logger = logging.getLogger(__name__)

LOOK_EVERY = 0.1  # Seconds.
LONGEST = 25.0  # Proxies and phones give up on a silent request after 30.
_POLL = re.compile(r"/g/(\w{1,12})/poll/")


class _Held(NamedTuple):
    channel: Any  # Waitress's, with the request first in its line.
    slug: str
    state: str
    after: float
    until: float


class HeldPolls:
    """It stands in for waitress's task dispatcher. Beyond `most`, polls are answered at once."""

    def __init__(self, pool: Any, most: int) -> None:
        self._pool, self._most = pool, most
        self._held: dict[int, _Held] = {}  # Only `_release` removes any.
        self._any_held = threading.Event()
        threading.Thread(target=self._watch, name="polls", daemon=True).start()

    def add_task(self, channel: Any) -> None:
        if len(self._held) < self._most and (held := _as_held(channel)):
            self._held[id(channel)] = held
            self._any_held.set()
        else:
            self._pool.add_task(channel)

    def shutdown(self, *args: Any, **kwargs: Any) -> Any:
        return self._pool.shutdown(*args, **kwargs)

    def _watch(self) -> None:
        while self._any_held.wait():
            time.sleep(LOOK_EVERY)
            self._any_held.clear()
            self._release()
            if self._held:
                self._any_held.set()

    def _release(self) -> None:
        waiting, now = self._held.copy(), time.monotonic()
        try:
            news = freshness_of({each.slug for each in waiting.values()})
        except DatabaseError as error:
            logger.warning("Polls are not held, since the database failed: %s", error)
            close_old_connections()
            news = {}
        for key, each in waiting.items():
            found = news.get(each.slug)
            is_news = not found or found.state != each.state or found.latest > each.after
            if is_news or now > each.until:
                del self._held[key]
                self._pool.add_task(each.channel)


def _as_held(channel: Any) -> _Held | None:
    request = channel.requests[0]
    if request.error or not (poll := _POLL.fullmatch(request.path)):
        return None
    try:
        known = parse_qs(request.query)
        state, after = known["state"][0], float(known["after"][0])
    except (KeyError, ValueError):
        return None
    return _Held(channel, poll[1], state, after, time.monotonic() + LONGEST)
