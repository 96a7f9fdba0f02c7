"""The whole site in one file, which either database can take in.

The file is gzipped JSON lines: a header, then each table's columns followed by its rows, then an
end mark. The header names its migration, so a later release loads it at that one and moves on.
"""

import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.apps.registry import Apps
from django.contrib.auth.models import Group, Permission
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, models, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from django.utils.duration import duration_iso_string

from games.common.errors import Refusal
from games.models import (
    Game,
    Heartbeat,
    Outbox,
    Pause,
    Player,
    Site,
)
from games.notices import topics
from games.services import outbox
from games.services.clocks import outages
from games.services.locks import locked

FORMAT = 1
# They describe the machine, not the site.
_LEFT_OUT = (
    *("heartbeat", "ratecount", "periodicjob", "probe", "formpost"),
    *("pulse", "tally", "chore", "press"),  # As a database from before migration 0027 calls them.
)
_END = {"end": True}
_BATCH = 500
_GZIP_MAGIC = b"\x1f\x8b"

is_restoring: ContextVar[bool] = ContextVar("is_restoring", default=False)


def back_up(path: Path, stored_apps: Apps = apps) -> None:
    """One moment of the site, even while it is serving. The file appears only when whole.

    `stored_apps` has the models of a database that is not up to date.
    """
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".tortuga-")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            _write(file, stored_apps)
        draft.replace(path)  # Only once it is closed: Windows renames no open file.
    finally:
        draft.unlink(missing_ok=True)


def _write(draft: Any, stored_apps: Apps) -> None:
    with gzip.open(draft, "wt", encoding="ascii", compresslevel=6) as file, _snapshot():
        for line in _lines(stored_apps):
            file.write(json.dumps(line, default=_plain) + "\n")
    draft.flush()
    os.fsync(draft.fileno())


@contextmanager
def _snapshot() -> Iterator[None]:
    """Not `atomic`, which on SQLite would keep all writers out."""
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _lines(stored_apps: Apps) -> Iterator[object]:
    groups = stored_apps.get_model("auth", "group").objects.all()
    staff = stored_apps.get_model("games", "player").objects.filter(is_staff=True)
    yield {
        "tortuga_backup": FORMAT,
        "migration": last_applied(),
        "at": outages.horizon(_heartbeats(stored_apps)),
        "groups": {group.name: _codes(group.permissions) for group in groups},
        "grants": {
            player.pk: [
                [group.name for group in player.groups.all()],
                _codes(player.user_permissions),
            ]
            for player in staff
        },
    }
    for model in stored_apps.get_app_config("games").get_models():
        if model._meta.model_name not in _LEFT_OUT:
            columns = [field.attname for field in model._meta.concrete_fields]
            yield {"table": model._meta.model_name, "columns": columns}
            rows = model._default_manager.order_by("pk").values_list(*columns)
            after = rows
            while batch := list(after[:_BATCH]):
                yield from batch
                after = rows.filter(pk__gt=batch[-1][columns.index(model._meta.pk.attname)])
    yield _END


def _heartbeats(stored_apps: Apps) -> dict[str, datetime]:
    stored: dict[str, Any] = stored_apps.get_app_config("games").models
    return dict((stored.get("heartbeat") or stored["pulse"]).objects.values_list("part", "at"))


def last_applied() -> str:
    """Empty for a new database."""
    applied = MigrationRecorder(connection).applied_migrations()
    return max((name for app, name in applied if app == "games"), default="")


def _codes(permissions: Any) -> list[str]:
    return list(permissions.values_list("codename", flat=True))


def _plain(value: object) -> str:
    if isinstance(value, timedelta):
        return duration_iso_string(value)
    assert isinstance(value, datetime | time)
    return value.isoformat()


def restore(path: Path) -> None:
    """Into an empty site. The time since the backup counts as an outage."""
    if Player.objects.exists() or Game.objects.exists():
        raise Refusal("This site is not empty. Give --replace, or use a new database.")
    header = check(path)
    node = ("games", header["migration"])
    stored_apps = MigrationLoader(None).project_state(node).apps
    _migrate(*node)
    try:
        with transaction.atomic():
            _load(islice(_read(path), 1, None), stored_apps)
            # In the same transaction, so that no sweep sees the old deadlines without it.
            now = timezone.now()
            _mark_outage(stored_apps, datetime.fromisoformat(header["at"]), now)
    finally:
        _migrate()
    # However long the site now takes to start is an outage too.
    Heartbeat.objects.update_or_create(part=Heartbeat.Part.SWEEP, defaults={"at": now})
    _grant(header)
    _carry_on()


def _migrate(*target: str) -> None:
    mark = is_restoring.set(True)
    try:
        call_command("migrate", *target, verbosity=0, skip_checks=True)
    finally:
        is_restoring.reset(mark)


def _read(path: Path) -> Iterator[Any]:
    """Browsers and archive programs unpack a .gz unasked, and may leave its name as it was."""
    with path.open("rb") as start:
        opener: Any = gzip.open if start.read(len(_GZIP_MAGIC)) == _GZIP_MAGIC else open
    with opener(path, "rt", encoding="ascii") as file:
        yield from map(json.loads, file)


def check(path: Path) -> dict[str, Any]:
    """Read it through once, so that a damaged file changes nothing."""
    header: Any = None
    last = None
    try:
        for last in _read(path):
            header = header or last
    except (gzip.BadGzipFile, EOFError, ValueError, zlib.error):
        last = None
    if last != _END or not isinstance(header, dict) or "tortuga_backup" not in header:
        raise Refusal(f"{path} is not a whole Tortuga backup.")
    is_known = ("games", header["migration"]) in MigrationLoader(None).graph.nodes
    if header["tortuga_backup"] > FORMAT or not is_known:
        raise Refusal(f"{path} was made by a newer Tortuga: upgrade first.")
    return header


def _load(lines: Iterator[Any], stored_apps: Any) -> None:
    stored_apps.get_model("games", "site").objects.all().delete()
    model: Any = None
    fields: list[Any] = []
    batch: list[models.Model] = []
    for line in lines:
        if batch and (isinstance(line, dict) or len(batch) == _BATCH):
            model.objects.bulk_create(batch)
            batch = []
        if isinstance(line, list):
            values = zip(fields, line, strict=True)
            batch.append(model(**{field.attname: field.to_python(v) for field, v in values}))
        elif line != _END:
            model = stored_apps.get_model("games", line["table"])
            fields = [model._meta.get_field(name) for name in line["columns"]]
    tables = list(stored_apps.get_app_config("games").get_models())
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)


def _mark_outage(stored_apps: Any, since: datetime, now: datetime) -> None:
    stored_apps.get_model("games", "pause").objects.create(
        cause=Pause.Cause.OUTAGE, starts_at=min(since, now), ends_at=now
    )


def _grant(header: dict[str, Any]) -> None:
    for name, codes in header["groups"].items():
        group = Group.objects.get_or_create(name=name)[0]
        group.permissions.add(*Permission.objects.filter(codename__in=codes))
    for pk, (groups, codes) in header["grants"].items():
        player = Player.objects.get(pk=pk)
        player.groups.set(Group.objects.filter(name__in=groups))
        player.user_permissions.set(Permission.objects.filter(codename__in=codes))


def _carry_on() -> None:
    Site.change(**Site.MAIL_GOES)
    Outbox.objects.update(is_claimed=False, draft=None)
    Outbox.objects.exclude(held_by="").update(held_by="", due_at=timezone.now())
    outages.refresh_all()
    for pk in list(Game.objects.filter(status=Game.Status.PLAYING).values_list("pk", flat=True)):
        with locked(pk) as game:
            outbox.ask_again(game.decisions.all())
            for decision in game.decisions.filter(bot_at=None).select_related("tenure__player"):
                outbox.tell(topics.Restored(), seat=decision.tenure)
