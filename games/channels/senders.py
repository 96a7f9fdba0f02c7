"""Keeps two senders off one seat's mail, however slow a server is and whatever the clock says.

The lock belongs to the operating system or the database, so it ends with the process that holds it.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import Error, connection
from filelock import FileLock, Timeout

from games.models import Outbox

_FIRST_KEY = 1667 << 48  # Advisory locks share one space of numbers.


@contextmanager
def alone(row: Outbox) -> Iterator[bool]:
    """False if another sender has it. It never waits."""
    if connection.vendor == "sqlite":
        lock = FileLock(f"{connection.settings_dict['NAME']}.sender.lock")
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
    key = _FIRST_KEY + (row.tenure_id or -row.pk)
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [key])
        (is_ours,) = cursor.fetchone()
    try:
        yield is_ours
    finally:
        if is_ours:
            with suppress(Error), connection.cursor() as cursor:  # A broken line has freed it.
                cursor.execute("SELECT pg_advisory_unlock(%s)", [key])
