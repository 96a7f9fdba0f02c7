"""Debian's Postfix as a private instance on loopback. It has no SMTP client, and asks no DNS."""

import os
import pwd
import shutil
import smtplib
import subprocess
from contextlib import contextmanager
from email import message_from_bytes, policy
from pathlib import Path

from tests.support.needs import need
from tests.support.servers import free_port, is_listening, wait_for

MASTER = Path("/usr/lib/postfix/sbin/master")
NOWHERE = "this server delivers nowhere else"
USER = "nobody"

_MAIN = """
compatibility_level = 3.6
queue_directory = {folder}/queue
data_directory = {folder}/data
maillog_file_prefixes = {folder}
maillog_file = {folder}/log
myhostname = mail.example.org
mydestination =
alias_maps =
inet_interfaces = 127.0.0.1
inet_protocols = ipv4
mynetworks = 127.0.0.1/32
smtpd_peername_lookup = no
default_transport = error:5.4.4 {nowhere}
relay_transport = $default_transport
local_transport = $default_transport
# Accept first and bounce afterwards, as for a user who is unknown to a server further on.
smtpd_reject_unlisted_recipient = no
virtual_mailbox_domains = example.org
virtual_mailbox_base = {folder}/mail
virtual_mailbox_maps = inline:{{ {mailboxes} }}
virtual_uid_maps = static:{user.pw_uid}
virtual_gid_maps = static:{user.pw_gid}
"""
_SERVICES = """
127.0.0.1:{port} inet n - n - - smtpd
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
flush unix n - n - 0 flush
proxymap unix - - n - - proxymap
error unix - - n - - error
retry unix - - n - - error
virtual unix - n n - - virtual
postlog unix-dgram n - n - 1 postlogd
"""
_QUEUES = "active bounce corrupt defer deferred flush hold incoming private public trace"


class Postfix:
    """`people` have a mailbox at example.org. Every user must be able to enter `folder`."""

    def __init__(self, folder, people):
        need(MASTER.exists(), "Debian's postfix")
        need(os.geteuid() == 0, "root, to start Postfix")
        self.folder, self.people, self.port = folder, people, free_port()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    @contextmanager
    def running(self, main_cf, master_cf):
        self._configure(main_cf, master_cf)
        process = subprocess.Popen([MASTER, "-c", self.folder / "etc"], start_new_session=True)
        try:
            wait_for(lambda: process.poll() is not None or is_listening(self.port), "Postfix")
            assert process.poll() is None
            yield self
        finally:
            process.terminate()  # It ends its own children.
            process.wait()
            print(self.log)

    def _configure(self, main_cf, master_cf):
        for name in ("etc", "queue/pid"):
            (self.folder / name).mkdir(parents=True)
        owners = {f"queue/{name}": "postfix" for name in _QUEUES.split()}
        for name, owner in (owners | {"data": "postfix", "mail": USER}).items():
            (self.folder / name).mkdir(0o700)
            shutil.chown(self.folder / name, owner)
        (self.folder / "log").touch()
        mailboxes = ", ".join(f"{name}@example.org={name}/" for name in self.people)
        main = _MAIN.format(
            folder=self.folder, nowhere=NOWHERE, mailboxes=mailboxes, user=pwd.getpwnam(USER)
        )
        for name, text in (
            ("main.cf", main + main_cf),
            ("master.cf", _SERVICES.format(port=self.port) + master_cf),
        ):
            (self.folder / "etc" / name).write_text(text)
            os.utime(self.folder / "etc" / name, (0, 0))  # Or Postfix waits for it to settle.

    def programs(self):
        """All that this instance can start, by its own account."""
        command = ["/usr/sbin/postconf", "-c", self.folder / "etc", "-M"]
        services = subprocess.check_output(command, text=True).splitlines()
        return {line.split()[7] for line in services}

    def send(self, message):
        with smtplib.SMTP("127.0.0.1", self.port, "localhost", timeout=60) as smtp:
            smtp.send_message(message)

    def mailbox(self, name, kind=None):
        files = sorted((self.folder / "mail" / name).glob("new/*"))
        mails = (message_from_bytes(each.read_bytes(), policy=policy.default) for each in files)
        return [mail for mail in mails if kind in (None, mail["X-Tortuga-Kind"])]
