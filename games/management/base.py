"""What the site's commands share: a ready database, and errors of one line."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from filelock import FileLock

from games.common.errors import Refusal
from tortuga_site import disk

_MIGRATION_LOCK = 1667


class SiteCommand(BaseCommand):
    requires_system_checks = []
    migrates_any_database = False

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            prepare_database(any_database=self.migrates_any_database)
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(refusal) from None


def prepare_database(*, any_database: bool = False) -> None:
    try:
        if connection.vendor == "sqlite" or any_database:
            with _alone():
                if is_behind():
                    call_command("migrate", verbosity=0, skip_checks=True)
        elif is_behind():
            raise CommandError(
                "The database in DATABASE_URL is not up to date: run `tortuga migrate`."
            )
    except DatabaseError as error:
        if disk.is_to_blame(error):
            raise CommandError(disk.FULL) from None
        name = connection.settings_dict["NAME"]
        where = f"The database {name}" if connection.vendor == "sqlite" else "DATABASE_URL"
        raise CommandError(f"{where} does not work: {str(error).splitlines()[0]}") from None


def is_behind() -> bool:
    """By the names of the migrations' files, since to load them all takes a while."""
    if "django_migrations" not in connection.introspection.table_names():
        return True
    with connection.cursor() as cursor:
        cursor.execute("SELECT app, name FROM django_migrations")
        applied = set(cursor.fetchall())
    return any(
        (app.label, file.stem) not in applied
        for app in apps.get_app_configs()
        for file in Path(app.path, "migrations").glob("[0-9]*.py")
    )


@contextmanager
def _alone() -> Iterator[None]:
    """Commands that start together must not both migrate."""
    if connection.vendor == "sqlite":
        with FileLock(f"{connection.settings_dict['NAME']}.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])
