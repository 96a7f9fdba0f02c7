"""Fetches replies from an ordinary mailbox, and clears our own mail out of it."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError
from django.utils import timezone

from games.channels.email import addressing, intake
from games.channels.email.failures import without_secrets
from games.channels.email.imap import SERVER_ERRORS, Mailbox, MailboxError, connect
from games.channels.email.mime.message import Incoming, TooLarge, read_headers, read_message
from games.channels.email.mime.parts import Problem
from games.models import Mail, Pulse, Received, Site
from games.selectors import troubles
from games.services.clocks import outages
from tortuga_site import disk

logger = logging.getLogger(__name__)

_SHORTEST_OUTAGE = timedelta(minutes=2)
# How long a mail that the server will not hand over may hold the clocks: it could be a reply.
PATIENCE = timedelta(minutes=30)

# Other people's mail stays where it is, so each process remembers what it has looked at.
_not_ours: dict[tuple[str, str], set[str]] = {}
# When the server first and last failed on a mail.
_stuck: dict[tuple[str, str], dict[str, tuple[datetime, datetime]]] = {}
_last_error = ""

Judge = Callable[[str, Incoming, int], bool]


def poll() -> None:
    """For the loop and the task. While this fails, no clock runs out."""
    global _last_error
    if not settings.TORTUGA_IMAP:
        return
    try:
        poll_or_raise()
        cause = ""
    except MailboxError as error:
        cause = without_secrets(str(error))
    except Exception as error:
        words = f"{type(error).__name__}: {error}"
        cause = disk.FULL if disk.is_to_blame(error) else without_secrets(words)
    if cause and cause != _last_error:
        logger.error(disk.FULL if cause == disk.FULL else troubles.mailbox_is_unread(cause))
    _last_error = cause
    with suppress(DatabaseError, InterfaceError):  # The database may be the cause.
        if Site.load().mailbox_error != cause:
            Site.change(mailbox_error=cause)


def poll_or_raise() -> None:
    server = settings.TORTUGA_IMAP
    assert server
    began = timezone.now()
    Pulse.objects.get_or_create(part=Pulse.Part.IMAP, defaults={"at": began})
    with connect(server) as mailbox:
        trash = mailbox.special_folder("\\Trash") if mailbox.only_archives else None
        for folder in (server.folder or "INBOX", mailbox.special_folder("\\Junk")):
            _clear(mailbox, folder, partial(_store, mailbox), trash)
        # All that had arrived when this poll began is stored, so clocks may run up to then.
        tolerance = max(_SHORTEST_OUTAGE, 4 * settings.TORTUGA_IMAP_EVERY)
        outages.beat(Pulse.Part.IMAP, tolerance, began)
        _clear(mailbox, mailbox.special_folder("\\Sent"), _is_our_copy, trash)
        _clear(mailbox, trash, lambda *mail: _is_our_copy(*mail) or _store(mailbox, *mail), None)


def _clear(mailbox: Mailbox, folder: str | None, is_done_with: Judge, trash: str | None) -> None:
    if not folder:
        return
    validity, uids = mailbox.open(folder)
    known = _not_ours.setdefault((folder, validity), set())
    known.intersection_update(uids)
    stuck = _stuck.setdefault((folder, validity), {})
    now, refusal = timezone.now(), None
    # Those that have failed come last, since the server may hang up on them.
    for uid in sorted((uid for uid in uids if uid not in known), key=stuck.__contains__):
        first, last = stuck.get(uid, (now, now))
        if last - first >= PATIENCE and now - last < PATIENCE:
            continue
        try:
            if _clear_one(mailbox, uid, is_done_with, trash):
                known.add(uid)
            stuck.pop(uid, None)
        except (OperationalError, InterfaceError):
            raise
        except SERVER_ERRORS as error:
            stuck[uid] = (first, now)
            if not isinstance(error, MailboxError):
                raise
            if now - first < PATIENCE:
                refusal = error
            else:
                logger.error("Mail %s in %s is passed over for now. %s", uid, folder, error)
        except Exception:
            logger.exception("Mail %s in %s cannot be read, and is left there.", uid, folder)
            known.add(uid)
    if refusal:
        raise refusal


def _clear_one(mailbox: Mailbox, uid: str, is_done_with: Judge, trash: str | None) -> bool:
    """True for someone else's mail, which stays."""
    head, size = mailbox.headers(uid)
    if not head:
        return False
    if not is_done_with(uid, read_headers(head), size):
        return True
    if trash:
        mailbox.move(uid, trash)
    else:
        mailbox.delete(uid)
    return False


def _store(mailbox: Mailbox, uid: str, headers: Incoming, size: int) -> bool:
    def read_whole() -> Incoming:
        if not (raw := mailbox.whole(uid)):
            raise MailboxError("The IMAP server gave an empty mail.")
        try:
            return read_message(raw)
        except TooLarge:  # Some servers only estimate a size.
            return replace(headers, problem=Problem.SIZE)

    return intake.receive(headers, read_whole, Received.Via.IMAP, size=size)


def _is_our_copy(uid: str, headers: Incoming, size: int) -> bool:
    """Written by this site. Some providers rewrite the sender, and others the Message-ID."""
    return "x-tortuga-kind" in headers.headers and (
        addressing.is_ours(headers.sender)
        or Mail.objects.filter(message_id=headers.header("message-id")).exists()
    )
