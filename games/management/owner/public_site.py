"""The site that players open, as `serve` runs it: its settings can change while it runs."""

from collections.abc import Iterable, Mapping
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from games.management.setup import in_force
from games.management.setup.env_file import EnvFile
from games.models import Site
from games.models.token import new_key
from games.services.jobs import Job, nudge
from games.worker import threads
from tortuga_site.environment import SettingError, env_file_path


class PublicSite:
    def __init__(self, address: str) -> None:
        self.address = address  # Where it listens.
        # Fetching this through a tunnel proves that the tunnel leads here.
        self.proof_path, self.proof = f"/.tortuga/{new_key()}", new_key()
        self._handler = WSGIHandler()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"] != self.proof_path:
            return self._handler(environ, start_response)
        start_response("200 OK", [("Content-Type", "text/plain"), ("Cache-Control", "no-store")])
        return [f"{self.proof} {environ.get('HTTP_X_FORWARDED_PROTO', '')}".encode()]

    def change(self, changes: Mapping[str, str]) -> None:
        """Writes `.env`, and takes it up. Raises `SettingError`."""
        path = env_file_path()
        if names := in_force.overruled(changes):
            raise SettingError(f"The environment sets {', '.join(names)}, and wins over {path}.")
        try:
            EnvFile(path).change(changes)
        except OSError as error:
            raise SettingError(f"Cannot write {path}: {error.strerror}.") from None
        in_force.adopt(in_force.from_file(path))
        self._handler = WSGIHandler()  # Some middleware reads its settings only once.
        if "EMAIL_URL" in changes:
            Site.change(mail_retry_at=None, mail_failures=0)
            nudge(Job.MAIL)
        if "IMAP_URL" in changes:
            from games.channels.email import polling

            Site.change(mailbox_error="")
            polling.has_new_settings.set()
        if settings.TORTUGA_IMAP:
            threads.watch_mailbox()
