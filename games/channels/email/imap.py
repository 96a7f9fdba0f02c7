"""An ordinary mailbox, over IMAP. Reading marks nothing as read; only named mails are deleted."""

import imaplib
import re
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import imap_tools

from games.channels.email.mime.parts import MAX_HEADER_BYTES
from games.languages import spellings
from tortuga_site.values import MailServer

_TIMEOUT = 30
# For servers that do not mark their special folders (RFC 6154).
_USUAL_NAMES = {
    "\\Sent": (
        "sent",
        "sent items",
        "sent mail",
        "sent messages",
        *spellings(lambda each: each.mail.sent_folders),
    ),
    "\\Junk": (
        "junk",
        "spam",
        "junk e-mail",
        "junk email",
        "bulk",
        *spellings(lambda each: each.mail.junk_folders),
    ),
    "\\Trash": ("trash", *spellings(lambda each: each.mail.trash_folders)),
}


class MailboxError(Exception):
    """The text is short, and quotes neither a mail nor the password."""


# What the server or the line to it can raise, as against our own reading of a mail.
SERVER_ERRORS = (MailboxError, OSError, imaplib.IMAP4.error, imap_tools.ImapToolsError)


class Mailbox:
    def __init__(self, box: imap_tools.BaseMailBox) -> None:
        self._box = box
        self._folders = box.folder.list()
        # Servers offer more once we have logged in.
        self._abilities = box.client.capability()[1][0].decode().upper().split()

    @property
    def only_archives(self) -> bool:
        """Gmail keeps a deleted mail under All Mail, unless it is deleted from the Trash."""
        return "X-GM-EXT-1" in self._abilities

    def special_folder(self, use: str) -> str | None:
        marked = (each.name for each in self._folders if use in each.flags)
        named = (
            each.name
            for each in self._folders
            if each.name.rpartition(each.delim or "/")[2].lower()
            in map(str.lower, _USUAL_NAMES[use])
        )
        return next(marked, None) or next(named, None)

    def open(self, folder: str) -> tuple[str, list[str]]:
        """The folder's UIDVALIDITY, which changes when its UIDs do, and its mails, oldest first."""
        self._box.folder.set(folder)
        validity = self._box.client.response("UIDVALIDITY")[1]
        found = self._ask("SEARCH", "UNDELETED")
        return repr(validity), sorted((found[0] or b"").decode().split(), key=int)

    def headers(self, uid: str) -> tuple[bytes, int]:
        """As many as are ever read, with the size of the whole mail."""
        answer = self._ask("FETCH", uid, f"(RFC822.SIZE BODY.PEEK[HEADER]<0.{MAX_HEADER_BYTES}>)")
        words = b" ".join(part[0] if isinstance(part, tuple) else part or b"" for part in answer)
        size = re.search(rb"RFC822\.SIZE (\d+)", words)
        return _literal(answer), int(size[1]) if size else 0

    def whole(self, uid: str) -> bytes:
        return _literal(self._ask("FETCH", uid, "(BODY.PEEK[])"))

    def move(self, uid: str, folder: str) -> None:
        self._box.copy(uid, folder)
        self.delete(uid)

    def delete(self, uid: str) -> None:
        self._ask("STORE", uid, "+FLAGS.SILENT", r"(\Deleted)")
        # A plain EXPUNGE would also destroy what the mailbox's owner has only marked as deleted.
        if "UIDPLUS" in self._abilities:
            self._ask("EXPUNGE", uid)

    def _ask(self, command: str, *arguments: str) -> list[Any]:
        status, answer = self._box.client.uid(command, *arguments)
        if status != "OK":
            raise MailboxError(f"The IMAP server refused {command}.")
        return list(answer)


def _literal(answer: list[Any]) -> bytes:
    """Empty if another reader has just deleted the mail."""
    return next((part[1] for part in answer if isinstance(part, tuple)), b"")


@contextmanager
def connect(server: MailServer) -> Iterator[Mailbox]:
    box = None
    try:
        box = _dial(server)
        box.login(server.user, server.password, initial_folder=None)
        yield Mailbox(box)
    except imap_tools.MailboxLoginError:
        raise MailboxError("The IMAP server refused the user or password in IMAP_URL.") from None
    except imap_tools.MailboxFolderSelectError:
        raise MailboxError("The IMAP server cannot open a folder: check IMAP_URL.") from None
    except (OSError, imaplib.IMAP4.error, imap_tools.ImapToolsError) as error:
        cause = getattr(error, "strerror", None) or type(error).__name__
        raise MailboxError(f"Cannot read {server.host}:{server.port} by IMAP: {cause}.") from None
    finally:
        if box:
            with suppress(OSError, imaplib.IMAP4.error):
                box.client.logout()


def _dial(server: MailServer) -> imap_tools.BaseMailBox:
    if server.security == "none":
        return imap_tools.MailBoxUnencrypted(server.host, server.port, _TIMEOUT)
    secure = imap_tools.MailBox if server.security == "tls" else imap_tools.MailBoxStartTls
    return secure(server.host, server.port, _TIMEOUT, ssl_context=ssl.create_default_context())
