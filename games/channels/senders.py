"""Keeps two processes off one seat's mail, a channel or the mailbox, however slow it is.

The lock belongs to the operating system or the database, so it ends with the process that holds it.
"""

import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from django.db import Error, connection
from filelock import FileLock, Timeout

from games.models import Outbox

_FIRST_KEY = 1667 << 48  # Advisory locks share one space of numbers.


def alone(row: Outbox) -> AbstractContextManager[bool]:
    """False if another sender has it. It never waits."""
    return _alone("sender", _FIRST_KEY + (row.tenure_id or -row.pk))


def alone_with(name: str) -> AbstractContextManager[bool]:
    """Likewise, for all of a channel or for the mailbox."""
    return _alone(name, 2 * _FIRST_KEY + zlib.crc32(name.encode()))


@contextmanager
def _alone(name: str, key: int) -> Iterator[bool]:
    if connection.vendor == "sqlite":
        lock = FileLock(f"{connection.settings_dict['NAME']}.{name}.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            yield False
            return
        try:
            yield True
        finally:
            lock.release()
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [key])
        (is_ours,) = cursor.fetchone()
    try:
        yield is_ours
    finally:
        if is_ours:
            with suppress(Error), connection.cursor() as cursor:  # A broken line has freed it.
                cursor.execute("SELECT pg_advisory_unlock(%s)", [key])
