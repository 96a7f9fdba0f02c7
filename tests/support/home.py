"""An organiser's computer: a site that is not set up, and Tailscale with a real proxy behind it."""

import json
import os
import re
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support.caddy import Caddy
from tests.support.live import ROOT, LiveSite
from tests.support.mailbox import provider

PASSWORD = "abcd-efgh"


class Tailscale:
    def __init__(self, folder, address):
        self.folder, self.file = folder, folder / "state.json"
        folder.mkdir()
        script = Path(__file__).with_name("tailscale_program.py")
        program = folder / "tailscale"
        program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{script}" "{self.file}" "$@"\n')
        program.chmod(0o755)
        self.file.write_text("{}")
        self.change(address=address, backend="Running", is_approved=True, refusal="", ports={})

    @property
    def state(self):
        return json.loads(self.file.read_text())

    def change(self, **facts):
        draft = self.file.with_suffix(".new")
        draft.write_text(json.dumps(self.state | facts))
        draft.replace(self.file)


@contextmanager
def computer(folder):
    """The site has the stand-ins as `mailbox`, `tailscale` and `caddy`. It is not yet serving."""
    caddy = Caddy(folder / "proxy")
    tailscale = Tailscale(folder / "tailscale", caddy.url)
    (folder / "site").mkdir()
    with caddy.browser() as browser:
        trust = {"SSL_CERT_FILE": browser.verify, "no_proxy": "localhost,127.0.0.1"}
    path = f"{tailscale.folder}{os.pathsep}{os.environ['PATH']}"
    with LiveSite(folder / "site", PATH=path, **trust) as site, provider(PASSWORD) as mailbox:
        site.mailbox, site.tailscale, site.caddy = mailbox, tailscale, caddy
        with proxy(caddy, site.port):
            yield site


def proxy(caddy, port):
    text = (ROOT / "Caddyfile").read_text()
    return caddy.running(text, TORTUGA_SITE=caddy.url, TORTUGA_UPSTREAM=f"127.0.0.1:{port}")


def owners_page(site):
    return re.findall(r"http://127\.0\.0\.1:\d+/\w{26}/", site.log)[-1]
