"""An IMAP server on loopback that keeps mail as Gmail does: one copy, with folders as labels.

Deleting takes off one label. The Trash takes off all, and deleting from there is final.
"""

import re
import shlex
import threading
from dataclasses import dataclass, field
from socketserver import StreamRequestHandler, ThreadingTCPServer

INBOX, SENT, TRASH = "INBOX", "[Gmail]/Sent Mail", "[Gmail]/Trash"
DRAFTS, ALL = "[Gmail]/Drafts", "[Gmail]/All Mail"
_MARKS = {
    INBOX: "",
    "[Gmail]": r"\Noselect",
    ALL: r"\All",
    DRAFTS: r"\Drafts",
    SENT: r"\Sent",
    "[Gmail]/Starred": r"\Flagged",
    TRASH: r"\Trash",
    "Games": "",
}


@dataclass(eq=False)
class Kept:
    raw: bytes
    uids: dict = field(default_factory=dict)  # By label.


class Gmail(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Session)
        self.url = f"imap://my.play%40gmail.com:se%22cret@127.0.0.1:{self.server_address[1]}"
        self.mails, self.heard = [], []
        self.next_uid = dict.fromkeys(_MARKS, 1)
        self.wants_id = False  # As NetEase's servers do.
        self.on_command = lambda line: None  # What it returns is the answer.
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def add(self, raw, *labels):
        self.mails.append(mail := Kept(re.sub(rb"\r?\n", b"\r\n", raw)))
        for label in (*labels, ALL):
            self.label(mail, label)
        return mail

    def label(self, mail, label):
        if label == TRASH:
            mail.uids.clear()
        mail.uids[label] = self.next_uid[label]
        self.next_uid[label] += 1

    def under(self, label):
        return {mail.uids[label]: mail for mail in self.mails if label in mail.uids}

    def stop(self):
        self.shutdown()
        self.server_close()


class _Session(StreamRequestHandler):
    disable_nagle_algorithm = True
    folder, is_named = None, False

    def say(self, line):
        self.wfile.write((line if isinstance(line, bytes) else line.encode()) + b"\r\n")

    def handle(self):
        self.say("* OK Gimap ready")
        for raw in self.rfile:
            tag, _, line = raw.decode().strip().partition(" ")
            self.server.heard.append(line)
            command, *words = shlex.split(line.removeprefix("UID "))
            answer = self.server.on_command(line) or getattr(self, command.lower())(*words)
            self.say(f"{tag} {answer or 'OK Success'}")

    def capability(self):
        self.say("* CAPABILITY IMAP4rev1 ID UIDPLUS X-GM-EXT-1")

    def login(self, user, password):
        return None if password == 'se"cret' else "NO [AUTHENTICATIONFAILED] Invalid credentials"

    def logout(self):
        self.say("* BYE")

    def id(self, *words):
        self.is_named = True
        self.say('* ID ("name" "GImap")')

    def list(self, *words):
        for name, marks in _MARKS.items():
            self.say(f'* LIST ({marks}) "/" "{name}"')

    def status(self, name, *words):
        self.say(f'* STATUS "{name}" (UIDVALIDITY 1 UIDNEXT {self.server.next_uid[name]})')

    def select(self, name):
        if self.server.wants_id and not self.is_named:
            return "NO SELECT Unsafe Login. Please contact the help desk"
        self.folder = name
        self.say(f"* {len(self.server.under(name))} EXISTS")
        self.say("* OK [UIDVALIDITY 1]")
        return self.say(f"* OK [UIDNEXT {self.server.next_uid[name]}]")

    examine = select

    def search(self, *words):
        self.say(" ".join(["* SEARCH", *map(str, self.server.under(self.folder))]))

    def fetch(self, uid, *words):
        if not (mail := self.server.under(self.folder).get(int(uid))):
            return
        if "X-GM-LABELS" in words[0]:
            labels = r'"\\Inbox"' if INBOX in mail.uids else ""
            self.say(f"* 1 FETCH (X-GM-LABELS ({labels}) UID {uid})")
            return
        part, raw = "[]", mail.raw
        if "HEADER" in words[-1]:
            part, raw = "[HEADER]<0>", raw.partition(b"\r\n\r\n")[0] + b"\r\n\r\n"
        self.say(f"* 1 FETCH (UID {uid} RFC822.SIZE {len(mail.raw)} BODY{part} {{{len(raw)}}}")
        self.say(raw + b")")

    def copy(self, uid, name):
        self.server.label(self.server.under(self.folder)[int(uid)], name)

    def store(self, uid, *words):
        """It is only ever the mark of deletion, which Gmail acts on at once."""
        if mail := self.server.under(self.folder).get(int(uid)):
            del mail.uids[self.folder]
            if self.folder == TRASH:
                self.server.mails.remove(mail)

    def expunge(self, uid):
        pass
