"""The backups that the site makes by itself: one a day, and one before each migration."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.apps import apps
from django.apps.registry import Apps
from django.conf import settings
from django.utils import timezone

from games.channels import senders
from games.models import Game
from games.worker import backups

LOOK_EVERY = timedelta(minutes=10)
DAYS_KEPT, UPGRADES_KEPT = 7, 3


class Backup(NamedTuple):
    at: datetime
    path: Path


def folder() -> Path:
    return Path(settings.TORTUGA_DATA_DIR, "backups")


def latest() -> Backup | None:
    """A file gets its name only when it is whole."""
    return max(_kept("*"), default=None)


def back_up_daily() -> None:
    if not (folder() / _todays()).exists() and Game.objects.filter(is_practice=False).exists():
        with senders.alone_with("backup") as is_ours:
            if is_ours:
                back_up_now()


def back_up_now() -> Path:
    """In place of any that was made earlier today."""
    _keep(_todays(), apps, DAYS_KEPT)
    return folder() / _todays()


def _todays() -> str:
    return f"daily-{timezone.now():%Y-%m-%d}.gz"


def back_up_before_migrating(stored_apps: Apps) -> None:
    if (migration := backups.last_applied()) and not backups.is_restoring.get():
        name = f"upgrade-{timezone.now():%Y-%m-%d}-from-{migration[:4]}.gz"
        _keep(name, stored_apps, UPGRADES_KEPT)


def _keep(name: str, stored_apps: Apps, most: int) -> None:
    """An empty site is skipped, so that it never pushes out the backups of a lost one."""
    if not stored_apps.get_model("games", "player").objects.exists():
        return
    folder().mkdir(mode=0o700, exist_ok=True)
    backups.back_up(folder() / name, stored_apps)
    others = [each for each in _kept(name.partition("-")[0]) if each.path.name != name]
    for old in sorted(others, reverse=True)[most - 1 :]:
        old.path.unlink(missing_ok=True)


def _kept(kind: str) -> list[Backup]:
    found = []
    for path in folder().glob(f"{kind}-????-??-??*.gz"):
        with suppress(FileNotFoundError):
            found.append(Backup(datetime.fromtimestamp(path.stat().st_mtime, UTC), path))
    return found
