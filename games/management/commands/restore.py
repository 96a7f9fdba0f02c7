from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from games.management.base import SiteCommand
from games.worker import backups


class Command(SiteCommand):
    help = "Reads a backup into an empty site, on either database."
    migrates_any_database = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            backups.restore(file)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        self.stdout.write(
            "Restored. Clocks have stood still since the backup, and awaited players will be told."
        )
