"""A real IMAP server on loopback, with one mailbox."""

import imaplib
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
import time
from base64 import b64encode
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from tests.support.needs import need
from tests.support.servers import free_port, is_listening, wait_for

_CONFIG = """
protocols = imap
listen = 127.0.0.1
base_dir = {home}/run
state_dir = {home}/state
log_path = {home}/log
ssl = no
disable_plaintext_auth = no
first_valid_uid = 1
first_valid_gid = 1
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
mail_location = maildir:{home}/mail
passdb {{
  driver = static
  args = password={{PLAIN.base64}}{password}
}}
userdb {{
  driver = static
  args = uid={uid} gid={gid} home={home}
}}
namespace inbox {{
  inbox = yes
  mailbox Sent {{
    special_use = \\Sent
    auto = create
  }}
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
}}
"""


class Dovecot:
    def __init__(self, password="secret"):
        self.password = password
        self.program = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")
        need(self.program, "Dovecot 2.3 (Debian's dovecot-imapd)")
        version = subprocess.check_output([self.program, "--version"], text=True)
        need(version.startswith("2.3"), "Dovecot 2.3, whose settings these are")
        self.port = free_port()
        self.url = f"imap://play:{quote(password, safe='')}@127.0.0.1:{self.port}"
        self.home = Path(tempfile.mkdtemp(prefix="imap-"))
        # It will not keep mail as root.
        owner = pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())
        os.chown(self.home, owner.pw_uid, owner.pw_gid)
        names = {"user": owner.pw_name, "uid": owner.pw_uid, "gid": owner.pw_gid}
        names["password"] = b64encode(password.encode()).decode()
        config = _CONFIG.format(home=self.home, port=self.port, group=self.home.group(), **names)
        (self.home / "conf").write_text(config)
        self.process = None

    def offer_tls(self, authority):
        """Before it starts. Returns the port on which TLS begins with the first byte."""
        port, pem = free_port(), self.home / "pem"
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
        with (self.home / "conf").open("a") as config:
            config.write(f"ssl = yes\nssl_cert = <{pem}\nssl_key = <{pem}\n")
            config.write(f"service imap-login {{\ninet_listener imaps {{\nport = {port}\n}}\n}}\n")
        return port

    def start(self):
        command = [self.program, "-F", "-c", self.home / "conf"]
        self.process = subprocess.Popen(command, start_new_session=True)
        wait_for(lambda: is_listening(self.port), "Dovecot", 20)
        return self

    def stop(self):
        if self.process:
            os.killpg(self.process.pid, signal.SIGTERM)
            self.process.wait()
            self.process = None

    def remove(self):
        self.stop()
        shutil.rmtree(self.home, ignore_errors=True)

    @contextmanager
    def _session(self):
        with imaplib.IMAP4("127.0.0.1", self.port, timeout=30) as imap:
            imap.login("play", self.password)
            yield imap

    def add(self, raw, folder="INBOX", flags=None, at=None):
        """Makes the folder if need be. The mail is dated by the test's clock."""
        with self._session() as imap:
            imap.create(f'"{folder}"')
            assert imap.append(f'"{folder}"', flags, at or time.time(), raw)[0] == "OK"

    def logins(self, user):
        return (self.home / "log").read_text().count(f"Login: user=<{user}>")

    def unread(self, folder="INBOX"):
        """How many mails the folder holds, and how many of those are unread."""
        with self._session() as imap:
            count = int(imap.select(f'"{folder}"', readonly=True)[1][0])
            return count, len(imap.search(None, "UNSEEN")[1][0].split())
