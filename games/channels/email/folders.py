"""Takes the replies and our own copies out of one IMAP folder. Other mail is looked at once."""

import logging
import time
from dataclasses import replace
from datetime import date, timedelta

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.channels.email import addressing, intake
from games.channels.email.imap import Declined, Folder, Mailbox, MailboxError, Use
from games.channels.email.mime.message import Incoming, TooLarge, read_headers, read_message
from games.channels.email.mime.parts import Problem
from games.models import Mail, MailFolder, Received
from games.models.player import mailbox_of

logger = logging.getLogger(__name__)

# How long a mail or folder that the server withholds may hold the clocks: it could be a reply.
PATIENCE = timedelta(minutes=30)
_CLOCKS_DIFFER = timedelta(days=7)  # The server's and ours, at most.
_WHOLE_FOLDER = 0  # In place of a UID.


class Withheld(MailboxError):
    """The server keeps back something that may be a reply."""


def clear(mailbox: Mailbox, folder: Folder) -> None:
    mark = MailFolder.objects.get_or_create(name=folder.name)[0]
    before = (mark.validity, mark.last_uid, mark.status, dict(mark.stuck))
    try:
        _clear(mailbox, folder, mark)
    finally:
        if (mark.validity, mark.last_uid, mark.status, mark.stuck) != before:
            mark.save()


def _clear(mailbox: Mailbox, folder: Folder, mark: MailFolder) -> None:
    if _is_passed_over(mark, _WHOLE_FOLDER):
        return
    # The inbox may be open, and a server need not count an open folder rightly.
    status = "" if folder.use == Use.INBOX else mailbox.status(folder.name)
    if status and status == mark.status and not mark.stuck:
        return
    try:
        uids = _unread(mailbox, folder, mark)
    except Declined as error:
        if folder.use == Use.INBOX:
            raise
        if _holds_clocks(mark, _WHOLE_FOLDER, error):
            raise Withheld(str(error)) from None
        return
    withheld = None
    for uid in uids:
        try:
            _clear_one(mailbox, folder, uid)
            mark.stuck.pop(str(uid), None)
        except (OperationalError, InterfaceError):
            raise
        except Declined as error:
            if _holds_clocks(mark, uid, error):
                withheld = Withheld(str(error))
        except MailboxError as error:
            _holds_clocks(mark, uid, error)
            mark.last_uid = max(mark.last_uid, uid)
            raise
        except Exception:
            logger.exception("Mail %s in %s cannot be read, and is left there.", uid, folder.name)
            mark.stuck[str(uid)] = [0, time.time()]  # Waiting would not help, but a release may.
        mark.last_uid = max(mark.last_uid, uid)
    mark.status = status
    if withheld:
        raise withheld


def _unread(mailbox: Mailbox, folder: Folder, mark: MailFolder) -> list[int]:
    """Opens the folder. Mails that have failed come last, since the server may hang up on them."""
    if (validity := mailbox.open(folder.name)) != mark.validity:
        mark.validity, mark.last_uid, mark.stuck = validity, 0, {}
    failed = {int(uid) for uid in mark.stuck} - {_WHOLE_FOLDER}
    uids = mailbox.mails(min(failed, default=mark.last_uid + 1), _earliest_day())
    failed.intersection_update(uids)
    mark.stuck = {str(uid): mark.stuck[str(uid)] for uid in failed}
    again = [uid for uid in sorted(failed) if not _is_passed_over(mark, uid)]
    return [uid for uid in uids if uid > mark.last_uid] + again


def _earliest_day() -> date:
    """Nothing older than our oldest mail can answer one, so the owner's archive is left alone."""
    oldest = Mail.objects.order_by("pk").values_list("written_at", flat=True).first()
    now = timezone.now()
    return (min(oldest or now, now) - _CLOCKS_DIFFER).date()


def _holds_clocks(mark: MailFolder, uid: int, error: MailboxError) -> bool:
    """Notes a failure. False once it has lasted too long."""
    now = time.time()
    first = min(mark.stuck.get(str(uid), [now])[0], now)
    mark.stuck[str(uid)] = [first, now]
    if now - first < PATIENCE.total_seconds():
        return True
    logger.error("%s in %s is passed over for now. %s", uid or "Everything", mark.name, error)
    return False


def _is_passed_over(mark: MailFolder, uid: int) -> bool:
    """What has failed for too long is tried only once in a while."""
    first, last = mark.stuck.get(str(uid), (0, 0))
    return bool(last - first >= PATIENCE.total_seconds() > abs(time.time() - last))


def _clear_one(mailbox: Mailbox, folder: Folder, uid: int) -> None:
    head, size = mailbox.headers(uid)
    if head and _is_done_with(mailbox, folder.use, uid, read_headers(head), size):
        mailbox.delete(uid)


def _is_done_with(mailbox: Mailbox, use: Use, uid: int, headers: Incoming, size: int) -> bool:
    """Stores the mail if it is a reply. False for one that stays."""
    is_ours = _is_written_by_us(headers)
    recipients = headers.addresses("to")
    if use == Use.SENT and not mailbox.has_labels:
        return is_ours
    if use in (Use.SENT, Use.TRASH) and mailbox.has_labels and is_ours:
        # A mail to the mailbox itself has no second copy here: the sent one is the received one.
        is_received = any(_is_the_owners(mailbox, each) for each in recipients)
        if not (is_received or mailbox.is_also_in_the_inbox(uid)):
            return True
    if use == Use.SENT and not any(_is_the_login(mailbox, each) for each in recipients):
        return False
    if use == Use.TRASH and not is_ours and _is_the_owners(mailbox, headers.sender):
        return False  # It may be a draft that they threw away.
    return _store(mailbox, uid, headers, size)


def _store(mailbox: Mailbox, uid: int, headers: Incoming, size: int) -> bool:
    def read_whole() -> Incoming:
        if not (raw := mailbox.whole(uid)):
            raise Declined("The IMAP server gave an empty mail.")
        try:
            return read_message(raw)
        except TooLarge:  # Some servers only estimate a size.
            return replace(headers, problem=Problem.SIZE)

    return intake.receive(headers, read_whole, Received.Via.IMAP, size=size)


def _is_written_by_us(headers: Incoming) -> bool:
    """Some providers rewrite the sender, and others the Message-ID."""
    return "x-tortuga-kind" in headers.headers and (
        addressing.is_ours(headers.sender)
        or Mail.objects.filter(message_id=headers.header("message-id")).exists()
    )


def _is_the_owners(mailbox: Mailbox, address: str) -> bool:
    ours = (settings.TORTUGA_REPLY_ADDRESS, settings.TORTUGA_FROM_ADDRESS)
    return mailbox_of(address) in map(mailbox_of, ours) or _is_the_login(mailbox, address)


def _is_the_login(mailbox: Mailbox, address: str) -> bool:
    return mailbox_of(address) == mailbox_of(mailbox.server.user)
