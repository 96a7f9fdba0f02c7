import ctypes
import errno
import gc
import os
import platform
import select
import signal
import socket
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.urls import reverse
from waitress import wasyncore
from waitress.server import create_server

from games.channels import senders
from games.channels.email import providers
from games.management.base import SiteCommand
from games.management.owner.application import OwnerApplication
from games.management.owner.public_site import PublicSite
from games.models import Player, Site
from games.views.held_polls import HeldPolls
from games.worker import threads
from tortuga_site import places
from tortuga_site.values import is_loopback

# Many systems let a process open 1,024 files. Windows has no `poll`, and watches 512 at most.
_MOST_CONNECTIONS = 900 if hasattr(select, "poll") else 450
_MANY_CONNECTIONS = 50
_M_ARENA_MAX = -8  # From malloc.h.


class Command(SiteCommand):
    help = "Serves the site, and its owner's page. Without a broker it also sends mail and sweeps."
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
        is_new = not Player.objects.exists()
        if not is_new:
            places.remember_site_folder()

        sockets: dict[int, Any] = {}
        site = PublicSite(address)
        server = _server(site, listener, sockets, thread_count=6)
        server.task_dispatcher = HeldPolls(server.task_dispatcher, _MOST_CONNECTIONS * 2 // 3)
        # With a broker, other processes would not hear of changed settings.
        has_owner = settings.TORTUGA_LISTENS_ON_LOOPBACK and not settings.CELERY_BROKER_URL
        owners_page = _serve_the_owner(site, sockets) if has_owner else ""
        import_module(settings.ROOT_URLCONF)  # So that the first page need not wait for it.
        gc.freeze()  # What is loaded by now stays, so the collector need not look at it.
        gc.set_threshold(2000)
        threads.start()
        self._announce(address, owners_page, is_new)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        with senders.alone_with("serving"), suppress(KeyboardInterrupt, SystemExit):
            _run(sockets)
        server.task_dispatcher.shutdown()

    def _announce(self, address: str, owners_page: str, is_new: bool) -> None:
        base = settings.TORTUGA_BASE_URL or address
        lines = [f"Tortuga is at {base}/ (Ctrl-C stops it)."]
        if base != address:
            lines.append(f"It listens on {address}/.")
        lines.append(f"{'This is a new site. ' * is_new}Its data is in {settings.TORTUGA_DATA_DIR}")
        is_local = settings.TORTUGA_LISTENS_ON_LOOPBACK
        if not is_local and not settings.TORTUGA_BASE_URL:
            lines.append("Set TORTUGA_BASE_URL to the address that players should open.")
        if settings.TORTUGA_SHOWS_MAILBOX and is_local:
            lines.append(f"Until it is set up, mail only lands at {base}{reverse('mailbox')}")
        elif settings.TORTUGA_LOCAL_MAILBOX:
            lines.append(
                "No one can read this site's mail: run `tortuga setup`, or set EMAIL_URL or "
                "ANYMAIL_ESP. The mailbox page is off, since others can reach the site."
            )
        lines += providers.warnings()
        if owners_page:
            lines += ["", "Keep this window open. Set the site up, and look after it, here:"]
            lines += [f"    {owners_page}", ""]
        self.stdout.write("\n".join(lines))
        self.stdout.flush()
        if owners_page and is_new and settings.TORTUGA_LOCAL_MAILBOX and _has_a_desktop():
            threading.Thread(target=webbrowser.open, args=[owners_page], daemon=True).start()


def _server(app: Any, listener: socket.socket, sockets: dict[int, Any], thread_count: int) -> Any:
    return create_server(
        app,
        map=sockets,
        sockets=[listener],
        threads=thread_count,
        ident="",
        max_request_body_size=settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
        connection_limit=_MOST_CONNECTIONS,
        # Django decides which of these to trust, and the local pages must see that they came.
        clear_untrusted_proxy_headers=False,
    )


def _serve_the_owner(site: PublicSite, sockets: dict[int, Any]) -> str:
    listener, owner = socket.create_server(("127.0.0.1", 0)), OwnerApplication(site)
    _server(owner, listener, sockets, thread_count=2)
    return f"http://127.0.0.1:{listener.getsockname()[1]}/{owner.key}/"


def _has_a_desktop() -> bool:
    """With none, Python would open a text browser in this very terminal."""
    has_screen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    return sys.stdout.isatty() and (has_screen or platform.system() in ("Darwin", "Windows"))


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
