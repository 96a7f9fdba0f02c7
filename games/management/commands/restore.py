from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.utils import timezone

from games.channels import senders
from games.common.errors import Refusal
from games.management.base import prepare_database
from games.worker import backups


class Command(BaseCommand):
    help = "Reads a backup into an empty site, on either database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="first sets the site's SQLite database aside"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            if replace:
                backups.check(file)
                self._set_database_aside()
            prepare_database(any_database=True)
            backups.restore(file)
        except Refusal as refusal:
            raise CommandError(refusal) from None
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename or file}: {error.strerror}.") from None
        self.stdout.write(
            "Restored. Clocks have stood still since the backup, and awaited players will be told."
        )

    def _set_database_aside(self) -> None:
        """Without opening it, since it may be damaged."""
        if connection.vendor != "sqlite":
            raise CommandError("--replace is for SQLite. Set DATABASE_URL to an empty database.")
        database = Path(connection.settings_dict["NAME"])
        aside = f"{database}.replaced-{timezone.now():%Y-%m-%d-%H%M%S}"
        with senders.alone_with("serving") as is_stopped:
            if not is_stopped:
                raise CommandError("The site is running. Stop it with Ctrl-C, and try again.")
            if database.exists():
                for ending in ("", "-wal", "-shm"):
                    if Path(f"{database}{ending}").exists():
                        Path(f"{database}{ending}").rename(aside + ending)
                self.stdout.write(f"The database that was here is now {aside}.")
