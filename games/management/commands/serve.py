import ctypes
import errno
import gc
import platform
import signal
import socket
import sys
import time
from contextlib import suppress
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.core.wsgi import get_wsgi_application
from django.urls import reverse
from waitress import wasyncore
from waitress.server import create_server

from games.channels.email import providers
from games.management.base import SiteCommand
from games.models import Site
from games.views.held_polls import HeldPolls
from games.worker import threads
from tortuga_site.values import is_loopback

_MOST_CONNECTIONS = 900  # Many systems let a process open 1,024 files.
_MANY_CONNECTIONS = 50
_M_ARENA_MAX = -8  # From malloc.h.


class Command(SiteCommand):
    help = "Serves the site. Without a broker it also sweeps."
    migrates_any_database = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--host", default="127.0.0.1")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        _share_one_heap()
        listener = _listen(host, port)
        bound, port = listener.getsockname()[:2]
        settings.TORTUGA_LISTENS_ON_LOOPBACK = is_loopback(bound)
        shown = {"0.0.0.0": "127.0.0.1", "::": "::1", "": "127.0.0.1"}.get(host, host)
        address = f"http://[{shown}]:{port}" if ":" in shown else f"http://{shown}:{port}"
        Site.change(served_at=address, mail_retry_at=None, mail_failures=0)

        sockets: dict[int, Any] = {}
        server = create_server(
            get_wsgi_application(),
            map=sockets,
            sockets=[listener],
            threads=6,
            ident="",
            max_request_body_size=settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
            connection_limit=_MOST_CONNECTIONS,
            # Django decides which of these to trust, and the mailbox must see that they came.
            clear_untrusted_proxy_headers=False,
        )
        server.task_dispatcher = HeldPolls(server.task_dispatcher, _MOST_CONNECTIONS * 2 // 3)  # type: ignore[assignment]
        import_module(settings.ROOT_URLCONF)  # So that the first page need not wait for it.
        gc.freeze()  # What is loaded by now stays, so the collector need not look at it.
        gc.set_threshold(2000)
        threads.start()
        self._announce(address)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        with suppress(KeyboardInterrupt, SystemExit):
            _run(sockets)
        server.task_dispatcher.shutdown()

    def _announce(self, address: str) -> None:
        base = settings.TORTUGA_BASE_URL or address
        self.stdout.write(f"Tortuga is at {base}/ (Ctrl-C stops it).")
        if base != address:
            self.stdout.write(f"It listens on {address}/.")
        is_local = settings.TORTUGA_LISTENS_ON_LOOPBACK
        if not is_local and not settings.TORTUGA_BASE_URL:
            self.stdout.write("Set TORTUGA_BASE_URL to the address that players should open.")
        if settings.TORTUGA_SHOWS_MAILBOX and is_local:
            self.stdout.write(f"Mail is not sent. It lands at {base}{reverse('mailbox')}")
        elif settings.TORTUGA_LOCAL_MAILBOX:
            self.stdout.write(
                "No one can read this site's mail: set EMAIL_URL or ANYMAIL_ESP. "
                "The mailbox page is off, since others can reach the site."
            )
        for warning in providers.warnings():
            self.stdout.write(warning)
        self.stdout.flush()


def _run(sockets: dict[int, Any]) -> None:
    """Each round looks at every connection, so with many it waits to have more to do at once."""
    while True:
        wasyncore.loop(timeout=1, use_poll=True, map=sockets, count=1)
        if len(sockets) > _MANY_CONNECTIONS:
            time.sleep(len(sockets) / 100_000)


def _share_one_heap() -> None:
    """glibc gives each thread a heap of its own. Python's threads take turns, so that is waste."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"--port must lie between 0 and 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is in use: pick another with --port.") from None
        raise CommandError(
            f"Cannot listen on --host {host} --port {port}: {error.strerror}."
        ) from None
