"""Requests to addresses that users supply: only to listed hosts, over HTTPS, with no redirects.

Such an address is often a secret. A refusal names its host at most, but the errors of `requests`
quote all of it, so log only their type.
"""

import socket
import threading
from collections.abc import Iterable
from contextlib import closing, suppress
from typing import Any

import requests
from requests.adapters import HTTPAdapter
from urllib3.connection import HTTPSConnection
from urllib3.exceptions import HTTPError

from games.common import tls, web_addresses

MOST_BYTES = 16_384  # Of an answer. The rest is not read.
TIMEOUT = (3.0, 5.0)  # Seconds to connect, and to wait for each piece of an answer.
DEADLINE = 8.0  # Seconds for a whole request, however slowly its answer drips.


def session(hosts: Iterable[str]) -> requests.Session:
    """Each request may raise `Refusal`. A redirect is returned like any other answer."""
    return _Session(tuple(hosts))


class _Session(requests.Session):
    def __init__(self, hosts: tuple[str, ...]) -> None:
        super().__init__()
        self.hosts = hosts
        self.auth = lambda request: request  # Or the operator's .netrc would be sent along.
        self.headers["Accept-Encoding"] = "identity"

    def prepare_request(self, request: requests.Request) -> requests.PreparedRequest:
        web_addresses.check(str(request.url), self.hosts)  # As it was given, before it is tidied.
        return super().prepare_request(request)

    def get_redirect_target(self, resp: requests.Response) -> None:
        return None

    def send(self, request: requests.PreparedRequest, **kwargs: Any) -> requests.Response:
        web_addresses.check(request.url or "", self.hosts)
        ours = {"timeout": TIMEOUT, "allow_redirects": False, "stream": True}
        adapter = _TimedAdapter()
        self.mount("https://", adapter)
        with closing(adapter), super().send(request, **kwargs | ours) as answer:
            answer._content = _start_of(answer)
        return answer


class SystemTrustAdapter(HTTPAdapter):
    def init_poolmanager(self, *args: Any, **kwargs: Any) -> None:
        super().init_poolmanager(*args, ssl_context=tls.client_context(), **kwargs)


class _TimedAdapter(SystemTrustAdapter):
    """For one request, whose line it cuts at the deadline. A time-out bounds only each read."""

    def __init__(self) -> None:
        super().__init__()
        self._line: socket.socket | None = None
        self._timer = threading.Timer(DEADLINE, self._cut)
        self._timer.daemon = True
        self._is_late = False
        self._timer.start()

    def get_connection_with_tls_context(self, *args: Any, **kwargs: Any) -> Any:
        adapter = self

        class Connection(HTTPSConnection):
            def _new_conn(self) -> socket.socket:
                line = super()._new_conn()
                adapter._line = line.dup()  # TLS takes the original over.
                if adapter._is_late:
                    adapter._cut()
                return line

        pool: Any = super().get_connection_with_tls_context(*args, **kwargs)
        pool.ConnectionCls = Connection
        return pool

    def _cut(self) -> None:
        self._is_late = True
        if self._line:
            with suppress(OSError):
                self._line.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._timer.cancel()
        super().close()
        if self._line:
            self._line.close()


def _start_of(answer: requests.Response) -> bytes:
    """The status has come, so a body that is slow or broken off is only cut short."""
    body = b""
    try:
        while len(body) < MOST_BYTES:
            if not (more := answer.raw.read1(MOST_BYTES - len(body), decode_content=False)):
                break
            body += more
    except HTTPError:
        pass
    return body
