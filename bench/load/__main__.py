"""What pages, forms, API routes, mails, replies and commands cost, and a server under load.

python -m bench.load [PART ...] [--games 1000] [--postgres]
"""

import argparse
import os
import tempfile
from contextlib import ExitStack
from importlib import import_module

import django

from tests.support.live import LiveSite
from tests.support.servers import SmtpSink, postgres_database

# In this order: the last three leave their games in the database.
PARTS = ["pages", "forms", "api", "mails", "replies", "commands", "live", "server"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; default: all")
    parser.add_argument("--games", type=int, default=1000, help="on the server; at least 300")
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    if options.games < 300:
        parser.error("--games must be at least 300")
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        sink = SmtpSink().start()
        stack.callback(sink.stop)
        settings = {
            "DJANGO_SETTINGS_MODULE": "bench.load.settings",
            "DATABASE_URL": stack.enter_context(postgres_database()) if options.postgres else "",
            "TORTUGA_DATA_DIR": folder,
            "TORTUGA_ENV_FILE": os.devnull,
            "TORTUGA_SWEEP_EVERY": "3s",
            "TORTUGA_REPLY_ADDRESS": "play@example.org",
            "EMAIL_URL": sink.url,
        }
        os.environ |= settings
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed site is compiled.
        django.setup()
        from bench.load.measuring import Bench

        site = stack.enter_context(LiveSite(folder, **settings))
        site.run("migrate")
        bench = Bench(site, sink, options.games)
        for part in PARTS:
            if part in (options.parts or PARTS):
                import_module(f"bench.load.{part}").measure(bench)


if __name__ == "__main__":
    main()
