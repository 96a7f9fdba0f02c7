"""Logs the troubles that raise no error, such as a poll that hangs."""

import logging
from datetime import timedelta

from games.selectors import troubles
from games.selectors.troubles import Cause

logger = logging.getLogger(__name__)

EVERY = timedelta(seconds=5)
_LOGGED_WHERE_THEY_ARISE = (Cause.SERVER, Cause.BUDGET, Cause.MAILBOX)


class Watch:
    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._said: set[str] = set()

    def look(self) -> None:
        """Once for each spell. It must last two looks, since nothing has run yet at a start."""
        now = {
            each.line for each in troubles.current() if each.cause not in _LOGGED_WHERE_THEY_ARISE
        }
        lasting = now & self._seen
        for line in sorted(lasting - self._said):
            logger.error(line)
        self._seen, self._said = now, lasting
