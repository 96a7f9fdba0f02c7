"""A Caddy on loopback that signs its own certificate, and asks nothing of any other machine."""

import shutil
import subprocess
from contextlib import contextmanager

import requests

from tests.support.environment import clean_environment
from tests.support.needs import need
from tests.support.recipes import swap
from tests.support.servers import free_port, wait_for

_KEPT_TO_ITSELF = """
{
	admin off
	local_certs
	skip_install_trust
	ocsp_stapling off
	default_bind 127.0.0.1
	auto_https disable_redirects
"""


class Caddy:
    def __init__(self, folder):
        need(shutil.which("caddy"), "caddy on the PATH")
        self.folder = folder
        self.folder.mkdir()
        self.caddyfile = folder / "Caddyfile"
        self.url = f"https://localhost:{free_port()}"

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def browser(self):
        """It trusts this Caddy's issuer alone, and uses no proxy."""
        session = requests.Session()
        session.trust_env = False
        session.verify = str(self.folder / "caddy/pki/authorities/local/root.crt")
        return session

    @contextmanager
    def running(self, text, command=None, **variables):
        self.caddyfile.write_text(swap(text, {"\n{\n": _KEPT_TO_ITSELF}))
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), self.folder)
        with (self.folder / "log").open("w") as log:
            process = subprocess.Popen(
                command or ["caddy", "run", "--config", self.caddyfile],
                env=clean_environment(**homes, **variables),
                stdout=log,
                stderr=log,
            )
        try:
            wait_for(lambda: process.poll() is not None or self._answers(), "Caddy")
            assert process.poll() is None, self.log
            yield
        finally:
            process.kill()
            process.wait()

    def _answers(self):
        try:
            with self.browser() as browser:
                browser.get(self.url, timeout=60)
        except OSError:
            return False
        return True
