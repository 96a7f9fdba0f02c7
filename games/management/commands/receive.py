import sys
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from games.channels.email import intake
from games.channels.email.mime.parts import MAX_BYTES
from games.management.base import prepare_database
from games.models import Received

TRY_AGAIN = 75  # EX_TEMPFAIL: a mail server keeps the mail, where any other code would bounce it.


class Command(BaseCommand):
    help = "Takes one raw mail from standard input, as from a mail server's pipe."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--recipient", default="", help="the address on the envelope")

    def handle(self, *args: Any, recipient: str, **options: Any) -> None:
        raw = sys.stdin.buffer.read(MAX_BYTES + 1)
        while sys.stdin.buffer.read(2**20):  # Or the sender would meet a broken pipe.
            pass
        try:
            _require_site()
            prepare_database()
            intake.receive_raw(raw, Received.Via.PIPE, recipient)
        except Exception as error:
            cause = error if isinstance(error, CommandError) else type(error).__name__
            raise CommandError(f"The mail is not stored: {cause}", returncode=TRY_AGAIN) from None


def _require_site() -> None:
    """A mail server runs us from a folder of its choosing. A new site there would drop all mail."""
    advice = "Set TORTUGA_DATA_DIR and TORTUGA_ENV_FILE in the pipe's command."
    if connection.vendor == "sqlite" and not connection.is_in_memory_db():  # type: ignore[attr-defined]
        path = Path(connection.settings_dict["NAME"])
        if not (path.is_file() and path.stat().st_size):
            raise CommandError(f"there is no site at {path}. {advice}")
    try:
        settings.SECRET_KEY  # noqa: B018
    except ImproperlyConfigured:
        folder = settings.TORTUGA_DATA_DIR
        raise CommandError(f"there is no site's key in {folder}. {advice}") from None
