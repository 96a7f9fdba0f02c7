"""Fetches replies from an ordinary mailbox, and clears our own mail out of it."""

import logging
from collections.abc import Callable
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.utils import timezone

from games.channels.email import addressing, intake
from games.channels.email.imap import Mailbox, MailboxError, connect
from games.channels.email.mime.message import MAX_BYTES, Incoming, read_headers
from games.models import Mail, Pulse, Received
from games.services.clocks import outages

logger = logging.getLogger(__name__)

_SHORTEST_OUTAGE = timedelta(minutes=2)

# Other people's mail stays where it is, so each process remembers what it has looked at.
_not_ours: dict[tuple[str, str], set[str]] = {}
_last_error = ""

Judge = Callable[[str, Incoming, int], bool]


def poll() -> None:
    """For the loop and the task. While this fails, no clock runs out."""
    global _last_error
    if not settings.TORTUGA_IMAP:
        return
    try:
        poll_or_raise()
        _last_error = ""
    except MailboxError as error:
        if str(error) != _last_error:
            logger.error("Replies cannot be fetched, so all clocks stand still. %s", error)
        _last_error = str(error)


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
    for uid in uids:
        if uid in known:
            continue
        head, size = mailbox.headers(uid)
        if not head:
            continue
        if not is_done_with(uid, read_headers(head), size):
            known.add(uid)
        elif trash:
            mailbox.move(uid, trash)
        else:
            mailbox.delete(uid)


def _store(mailbox: Mailbox, uid: str, headers: Incoming, size: int) -> bool:
    if not intake.may_be_ours(headers):
        return False
    if size > MAX_BYTES:
        return intake.receive(headers, Received.Via.IMAP, too_large=True)
    return intake.receive_raw(mailbox.whole(uid), Received.Via.IMAP)


def _is_our_copy(uid: str, headers: Incoming, size: int) -> bool:
    """Written by this site. Some providers rewrite the sender, and others the Message-ID."""
    return "x-tortuga-kind" in headers.headers and (
        addressing.is_ours(headers.sender)
        or Mail.objects.filter(message_id=headers.header("message-id")).exists()
    )
