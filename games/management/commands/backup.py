from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import connection

from games.management.base import SiteCommand
from games.worker import backups


class Command(SiteCommand):
    help = "Writes the whole site to one file. Safe while serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.resolve() == Path(connection.settings_dict["NAME"]).resolve():
            raise CommandError(f"{file} is the site's own database: name another file.")
        try:
            backups.back_up(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"The site is in {file}. That file holds every secret: keep it private.")
