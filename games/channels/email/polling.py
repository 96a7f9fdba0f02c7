"""When the IMAP mailbox is read, and what follows from a failure. While it fails, no clock runs."""

import logging
import threading
import time
from contextlib import AbstractContextManager, suppress
from datetime import timedelta

from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError
from django.utils import timezone

from games.channels import senders
from games.channels.email import folders
from games.channels.email.failures import without_secrets
from games.channels.email.imap import Mailbox, MailboxError, connect
from games.models import Heartbeat, MailFolder, Site
from games.selectors import troubles
from games.services.clocks import outages
from tortuga_site import disk

logger = logging.getLogger(__name__)

_SHORTEST_OUTAGE = timedelta(minutes=2)
LONGEST_PAUSE = timedelta(minutes=10)

_last_error = ""
has_new_settings = threading.Event()


def watch() -> None:
    """Keep one connection, and read each reply as it comes. Only one process does that.

    It returns at once in any other. Only a failure of the database ends it.
    """
    with senders.alone_with("mailbox") as is_ours:
        pause = settings.TORTUGA_IMAP_EVERY
        while is_ours:
            began = time.monotonic()
            if _stay_connected():
                # Servers hang up now and then. One that always does must not be called in a loop.
                pause = settings.TORTUGA_IMAP_EVERY
                time.sleep(max(pause.total_seconds() - (time.monotonic() - began), 0))
            else:
                _rest(min(pause, LONGEST_PAUSE))
                pause = min(2 * pause, LONGEST_PAUSE)


def _rest(pause: timedelta) -> None:
    if has_new_settings.wait(pause.total_seconds()):
        has_new_settings.clear()


def _stay_connected() -> bool:
    """Until the connection fails. True if it had worked, so that the failure is no news yet."""
    has_worked = False
    try:
        with _connect() as mailbox:
            while mailbox.server == settings.TORTUGA_IMAP:  # The owner's page may change it.
                try:
                    read(mailbox)
                    _note(None)
                except folders.Withheld as error:  # Other replies can still come.
                    _note(error)
                has_worked = True
                mailbox.wait(settings.TORTUGA_IMAP_EVERY)
    except (OperationalError, InterfaceError) as error:
        _note(error)
        raise
    except Exception as error:
        if not has_worked:
            _note(error)
    return has_worked


def poll() -> None:
    """Read the mailbox once, for a process that does not stay."""
    if not settings.TORTUGA_IMAP:
        return
    try:
        poll_or_raise()
    except Exception as error:
        _note(error)
    else:
        _note(None)


def poll_or_raise() -> None:
    with _connect() as mailbox:
        read(mailbox)


def _connect() -> AbstractContextManager[Mailbox]:
    assert settings.TORTUGA_IMAP
    # Before the first try, so that a mailbox which has never worked stops the clocks too.
    Heartbeat.objects.get_or_create(part=Heartbeat.Part.IMAP, defaults={"at": timezone.now()})
    return connect(settings.TORTUGA_IMAP)


def read(mailbox: Mailbox) -> None:
    began, withheld = timezone.now(), None
    found = mailbox.folders()
    MailFolder.objects.exclude(name__in=[each.name for each in found]).delete()
    for folder in found:
        try:
            folders.clear(mailbox, folder)
        except folders.Withheld as error:
            withheld = error
    if withheld:
        raise withheld
    # All that had arrived when this look began is stored, so clocks may run up to then.
    tolerance = max(_SHORTEST_OUTAGE, 4 * settings.TORTUGA_IMAP_EVERY)
    outages.beat(Heartbeat.Part.IMAP, tolerance, began)


def _note(error: Exception | None) -> None:
    """Show why the mailbox cannot be read, or that it can again."""
    global _last_error
    if error is None:
        cause = ""
    elif isinstance(error, MailboxError):
        cause = str(error)
    elif disk.is_to_blame(error):
        cause = disk.FULL
    else:
        cause = without_secrets(f"{type(error).__name__}: {error}")
    if cause and cause != _last_error:
        logger.error(disk.FULL if cause == disk.FULL else troubles.mailbox_is_unread(cause))
    _last_error = cause
    with suppress(DatabaseError, InterfaceError):  # The database may be the cause.
        if Site.load().mailbox_error != cause:
            Site.change(mailbox_error=cause)
