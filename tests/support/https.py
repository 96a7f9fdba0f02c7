"""A stand-in on loopback for a service that we post to, with a throwaway certificate."""

import json
import ssl
import threading
import time
from contextlib import contextmanager, suppress
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import trustme


class Posted(NamedTuple):
    path: str
    headers: Message
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Answer(NamedTuple):
    status: int | None = 200  # None hangs up.
    body: bytes = b""
    headers: dict = {}
    drips: bool = False  # Its first line never ends, until the sender hangs up.


class StandIn(ThreadingHTTPServer):
    """Put `host` in the operator's setting, and post to a path under `url`."""

    request_queue_size = 64

    def __init__(self, authority):
        super().__init__(("127.0.0.1", 0), _Handler)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1").configure_cert(context)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"https://{self.host}"
        self.posts = []
        self.answer = Answer()
        self.answers = {}  # By path, in place of `answer`.
        self.on_post = lambda: None  # Called while the sender waits.


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.posts.append(Posted(self.path, self.headers, body))
        self.server.on_post()
        answer = self.server.answers.get(self.path, self.server.answer)
        if answer.status is None:
            return
        with suppress(OSError):  # The sender may not read it all.
            while answer.drips:
                self.wfile.write(b" ")
                time.sleep(0.05)
            self.send_response(answer.status)
            for name, value in {"Content-Length": len(answer.body), **answer.headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(answer.body)

    do_GET = do_POST

    def log_message(self, *args):
        pass


@contextmanager
def stand_in(monkeypatch):
    """A running `StandIn`, whose certificate this process and its children trust."""
    authority = trustme.CA()
    with authority.cert_pem.tempfile() as bundle, StandIn(authority) as server:
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", bundle)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
