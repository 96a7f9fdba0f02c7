"""A provider on loopback, with the mailbox play@example.org."""

from contextlib import contextmanager

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.dovecot import Dovecot
from tests.support.servers import SmtpSink


class Mailbox(SmtpSink):
    """It wants a login, and may refuse or lose mail to a plus address."""

    plus = "works"

    def __init__(self, imap):
        super().__init__()
        self.imap = imap
        self.servers = [f"127.0.0.1:{self.port}", f"127.0.0.1:{imap.port}"]
        self.flags = ["--smtp", self.servers[0], "--imap", self.servers[1]]

    def start(self):
        def check(server, session, envelope, mechanism, login):
            return AuthResult(success=login.password.decode() == self.imap.password, handled=False)

        options = {"authenticator": check, "auth_require_tls": False, "ready_timeout": 30}
        self.controller = Controller(self, "127.0.0.1", self.port, **options)
        self.controller.start()
        return self

    async def handle_RCPT(self, server, session, envelope, address, options):
        if "+" in address and self.plus == "refused":
            return "550 5.1.1 No such user"
        return await super().handle_RCPT(server, session, envelope, address, options)

    async def handle_DATA(self, server, session, envelope):
        to = envelope.rcpt_tos[0]
        if to.startswith("play") and ("+" not in to or self.plus == "works"):
            self.imap.add(envelope.content)
        return await super().handle_DATA(server, session, envelope)


@contextmanager
def provider(password):
    imap = Dovecot(password)
    server = Mailbox(imap)
    try:
        imap.start()
        yield server.start()
    finally:
        server.stop()
        imap.remove()
