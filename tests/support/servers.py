"""Real servers on loopback for the tests: SMTP, Redis and a PostgreSQL database."""

import asyncio
import os
import shutil
import socket
import subprocess
import time
import uuid
from contextlib import contextmanager
from email import message_from_bytes, policy
from urllib.parse import urlsplit

import psycopg
from aiosmtpd.controller import Controller

from tests.support.needs import need

POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL", "postgres://127.0.0.1:5432/postgres")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(check, what, seconds=90):
    """The first true answer of `check`. The limit only ends a test that would hang."""
    until = time.monotonic() + seconds
    while not (answer := check()):
        assert time.monotonic() < until, f"gave up waiting for {what}"
        time.sleep(0.05)
    return answer


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class SmtpSink:
    """Keeps what it is sent. It can be stopped, made slow, or told to refuse an address."""

    def __init__(self):
        self.port = free_port()
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.mails = []
        self.refusals = {}  # An address to the server's answer.
        self.refuses_all = ""  # Its answer to every recipient.
        self.after_data = ""  # Its answer to every mail, or "drop" to keep it and hang up.
        self.tries = []
        self.delay = 0
        self.in_hand = 0  # Mails taken in, whose sender has had no answer yet.
        self.controller = None

    def start(self):
        self.controller = Controller(self, "127.0.0.1", self.port, ready_timeout=30)
        self.controller.start()
        return self

    def stop(self):
        if self.controller:
            self.controller.stop()
            self.controller = None

    async def handle_RCPT(self, server, session, envelope, address, options):
        self.tries.append(address)
        if refusal := self.refusals.get(address, self.refuses_all):
            return refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self.after_data not in ("", "drop"):
            return self.after_data
        mail = message_from_bytes(envelope.content, policy=policy.default)
        mail.arrived, mail.size = time.time(), len(envelope.content)
        self.mails.append(mail)
        if self.after_data:
            server.transport.abort()
        self.in_hand += 1
        try:
            await asyncio.sleep(self.delay)
        finally:
            self.in_hand -= 1
        return "250 OK"

    def to(self, address=None, kind=None):
        return [
            mail
            for mail in self.mails
            if address in (None, mail["To"]) and kind in (None, mail["X-Tortuga-Kind"])
        ]


class Redis:
    """A server of the test's own, so that it can be stopped and flushed."""

    def __init__(self):
        need(shutil.which("redis-server"), "redis-server on the PATH")
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.process = None

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        wait_for(lambda: is_listening(self.port), "Redis")
        return self

    def flush(self):
        with socket.create_connection(("127.0.0.1", self.port)) as line:
            line.sendall(b"FLUSHALL\r\n")
            assert line.recv(16) == b"+OK\r\n"

    def stop(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def postgres_database():
    """The URL of a new, empty database, which is dropped afterwards."""
    try:
        server = psycopg.connect(POSTGRES_URL, autocommit=True, connect_timeout=3)
    except psycopg.OperationalError:
        server = None
    need(server, "a PostgreSQL server (TEST_POSTGRES_URL)")
    name = f"tortuga_{uuid.uuid4().hex[:12]}"
    with server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(POSTGRES_URL)._replace(path=f"/{name}").geturl()
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")
