"""An ordinary mailbox, over IMAP. Reading marks nothing as read; only named mails are deleted."""

import re
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import date, timedelta
from enum import IntEnum
from typing import Any, NamedTuple

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError

from games.channels.email.failures import without_secrets
from games.channels.email.mime.parts import MAX_HEADER_BYTES
from games.common import tls
from games.languages import spellings
from tortuga_site.values import MailServer

_TIMEOUT = 30
_LONGEST_SILENCE = timedelta(minutes=10)  # Servers may hang up after 30, and routers sooner.


class Use(IntEnum):
    """What a folder is for, in the order in which folders are read."""

    INBOX = 1
    JUNK = 2
    OTHER = 3
    SENT = 4
    TRASH = 5
    UNREAD = 6  # Drafts, and views of mail that lies elsewhere, such as Gmail's All Mail.


_MARKS = {  # RFC 6154.
    Use.UNREAD: r"\noselect \nonexistent \drafts \all \flagged \important",
    Use.JUNK: r"\junk",
    Use.SENT: r"\sent",
    Use.TRASH: r"\trash",
}
_USUAL_NAMES = {  # For folders with no mark.
    Use.UNREAD: (
        *("drafts", "draft", "templates", "outbox", "scheduled", "all mail"),
        *spellings(lambda each: each.mail.draft_folders),
    ),
    Use.JUNK: (
        *("junk", "spam", "junk e-mail", "junk email", "bulk", "bulk mail"),
        *spellings(lambda each: each.mail.junk_folders),
    ),
    Use.SENT: (
        *("sent", "sent items", "sent mail", "sent messages"),
        *spellings(lambda each: each.mail.sent_folders),
    ),
    Use.TRASH: (
        *("trash", "deleted items", "deleted messages"),
        *spellings(lambda each: each.mail.trash_folders),
    ),
}


class Folder(NamedTuple):
    use: Use
    name: str


class MailboxError(Exception):
    """The text is short, and quotes neither a mail nor the password."""

    def __init__(self, words: str) -> None:
        super().__init__(without_secrets(words))


class LoginRefused(MailboxError):
    pass


class Declined(MailboxError):
    """The server said no to one command. The connection still works."""


class Mailbox:
    def __init__(self, client: Any, server: MailServer) -> None:
        self._client, self.server = client, server
        # Gmail keeps one copy of a mail, and its folders are labels on that.
        self.has_labels: bool = client.has_capability("X-GM-EXT-1")
        self._inbox = server.folder or "INBOX"
        self._inbox_status = ""
        self._trash = ""
        self._open = ""
        self._is_writable = False

    def folders(self) -> list[Folder]:
        """All that may hold a reply, or a copy of our own mail."""
        with self._asking("list the folders"):
            listed = self._client.list_folders()
        found = [Folder(_use_of(*each), each[2]) for each in listed]
        marked = [name for marks, _, name in listed if rb"\trash" in map(bytes.lower, marks)]
        named = [each.name for each in found if each.use == Use.TRASH]
        self._trash = next(iter(marked or named), "")
        others = [each for each in found if each.use != Use.UNREAD and each.name != self._inbox]
        return [Folder(Use.INBOX, self._inbox), *sorted(others)]

    def status(self, folder: str) -> str:
        """It changes when mail arrives. Empty if the server will not say."""
        with suppress(Declined), self._asking("count a folder"):
            facts = self._client.folder_status(folder, ["UIDVALIDITY", "UIDNEXT"])
            if facts.get(b"UIDNEXT"):
                return f"{facts.get(b'UIDVALIDITY')} {facts[b'UIDNEXT']}"
        return ""

    def open(self, folder: str) -> str:
        """Returns the account and the folder's UIDVALIDITY, within which alone a UID holds."""
        facts = self._examine(folder)
        if folder == self._inbox:
            self._inbox_status = _arrivals(facts)
        return f"{self.server.user} {self.server.host} {facts.get(b'UIDVALIDITY')}"

    def mails(self, first_uid: int, since: date) -> list[int]:
        """Those of the open folder, oldest first. A draft may lie in any folder."""
        wanted = ["UID", f"{first_uid}:*", "UNDELETED", "UNDRAFT", "SINCE", since]
        with self._asking("search a folder"):
            # A range that ends in * always holds the last mail, however old.
            return sorted(uid for uid in self._client.search(wanted) if uid >= first_uid)

    def headers(self, uid: int) -> tuple[bytes, int]:
        """As many as are ever read, with the size of the whole mail."""
        answer = self._fetch(uid, "RFC822.SIZE", f"BODY.PEEK[HEADER]<0.{MAX_HEADER_BYTES}>")
        return _body(answer), answer.get(b"RFC822.SIZE", 0)

    def whole(self, uid: int) -> bytes:
        return _body(self._fetch(uid, "BODY.PEEK[]"))

    def is_also_in_the_inbox(self, uid: int) -> bool:
        """Only where folders are labels."""
        with suppress(Declined):
            return rb"\Inbox" in self._fetch(uid, "X-GM-LABELS").get(b"X-GM-LABELS", ())
        return False

    def delete(self, uid: int) -> None:
        with self._asking("delete a mail"):
            if not self._is_writable:
                self._client.select_folder(self._open)
                self._is_writable = True
            # Gmail would only take off this label. It deletes a mail from the Trash alone.
            if self.has_labels and self._trash and self._open != self._trash:
                self._client.copy([uid], self._trash)
            self._client.delete_messages([uid], silent=True)
            # A plain EXPUNGE would also destroy what the owner has only marked as deleted.
            if self._client.has_capability("UIDPLUS"):
                self._client.uid_expunge([uid])

    def wait(self, longest: timedelta) -> None:
        """Until mail comes to the inbox, on a server that tells of that (RFC 2177)."""
        seconds = min(longest, _LONGEST_SILENCE).total_seconds()
        with suppress(Declined), self._asking("wait for mail"):
            if self._client.has_capability("IDLE"):
                facts = self._examine(self._inbox)
                if _arrivals(facts) == self._inbox_status:  # Else some came during the last look.
                    self._idle(seconds, facts.get(b"EXISTS"))
                return
        time.sleep(seconds)

    def _idle(self, seconds: float, mails: int | None) -> None:
        until = time.monotonic() + seconds
        self._client.idle()
        while news := self._client.idle_check(max(until - time.monotonic(), 0)):
            counts = [each for each in news if each[-1] in (b"EXISTS", b"EXPUNGE")]
            if set(counts) - {(mails, b"EXISTS")} or time.monotonic() >= until:
                break
        self._client.idle_done()

    def _examine(self, folder: str) -> dict[bytes, Any]:
        """Read-only, which leaves even the mark of recent mail for the owner's own program."""
        with self._asking(f"open {folder}"):
            facts: dict[bytes, Any] = self._client.select_folder(folder, readonly=True)
        self._open, self._is_writable = folder, False
        return facts

    def _fetch(self, uid: int, *items: str) -> dict[bytes, Any]:
        """Empty if another reader has just deleted the mail."""
        with self._asking("hand over a mail"):
            return dict(self._client.fetch([uid], items).get(uid, {}))

    def _asking(self, what: str) -> AbstractContextManager[None]:
        return _explained(self.server, what)


def _use_of(marks: tuple[bytes, ...], delimiter: bytes | None, name: str) -> Use:
    for use, known in _MARKS.items():
        if set(known.encode().split()) & set(map(bytes.lower, marks)):
            return use
    last = name.rpartition((delimiter or b"/").decode())[2].lower()
    for use, names in _USUAL_NAMES.items():
        if last in map(str.lower, names):
            return use
    return Use.OTHER


def _arrivals(facts: dict[bytes, Any]) -> str:
    return str(facts.get(b"UIDNEXT") or facts.get(b"EXISTS"))


def _body(answer: dict[bytes, Any]) -> bytes:
    return next((value or b"" for name, value in answer.items() if name.startswith(b"BODY[")), b"")


@contextmanager
def connect(server: MailServer) -> Iterator[Mailbox]:
    client = None
    try:
        with _explained(server, "let us in"):
            context = tls.client_context()
            is_tls = server.security == "tls"
            client = IMAPClient(
                server.host, server.port, ssl=is_tls, ssl_context=context, timeout=_TIMEOUT
            )
            if server.security == "starttls":
                client.starttls(context)
            client.login(server.user, server.password)
            # Some servers open no folder for a program that has not named itself (RFC 2971).
            with suppress(IMAPClientError):  # Others do not know the command.
                client.id_({"name": "Tortuga", "version": "1"})
            mailbox = Mailbox(client, server)
        yield mailbox
    finally:
        if client:
            _hang_up(client)


def _hang_up(client: Any) -> None:
    try:
        client.logout()
    except (OSError, IMAPClientError):
        with suppress(OSError):
            client.shutdown()


@contextmanager
def _explained(server: MailServer, what: str) -> Iterator[None]:
    """Any failure of the server or the line becomes a `MailboxError` with the server's words."""
    try:
        yield
    except LoginError as error:
        words = _words(error.__context__ or error, server)
        is_wrong = "AUTHENTICATIONFAILED" in words  # RFC 5530. Other refusals blame no password.
        refused = "the user or password" if is_wrong else "the login"
        raise LoginRefused(f"The IMAP server refused {refused} in IMAP_URL: {words}") from None
    except (OSError, IMAPClientAbortError) as error:
        words = getattr(error, "strerror", None) or _words(error, server)
        raise MailboxError(f"Cannot read {server.host}:{server.port} by IMAP: {words}") from None
    except IMAPClientError as error:
        raise Declined(f"The IMAP server would not {what}: {_words(error, server)}") from None


def _words(error: BaseException, server: MailServer) -> str:
    said = error.args[0] if error.args else type(error).__name__
    words = said.decode(errors="replace") if isinstance(said, bytes) else str(said)
    if not server.password:
        return words
    # A server may repeat our command, in which some characters have a backslash before them.
    return re.sub(r"\\*".join(map(re.escape, server.password)), "[secret]", words)
