import gzip
from pathlib import Path

import pytest
from django.apps import apps

from games.channels.push import keys
from games.common.errors import Refusal
from games.models import Device, Game, Player, Site
from games.worker import backups
from tests.support.tables import Table

pytestmark = pytest.mark.django_db(transaction=True)


def test_the_file_is_closed_before_it_is_renamed(tmp_path, monkeypatch):
    """Windows refuses to rename an open file."""
    write, replace, files, closed = backups._write, Path.replace, [], []
    monkeypatch.setattr(
        backups, "_write", lambda file, apps: (files.append(file), write(file, apps))
    )
    monkeypatch.setattr(
        Path, "replace", lambda *paths: (closed.append(files[0].closed), replace(*paths))
    )
    backups.back_up(tmp_path / "site.gz")
    assert closed == [True]
    assert [(each.name, each.stat().st_mode & 0o777) for each in tmp_path.iterdir()] == [
        ("site.gz", 0o600)
    ]


def test_a_backup_that_fails_leaves_the_last_one_and_no_draft(tmp_path, monkeypatch):
    (tmp_path / "site.gz").write_text("the last one")
    monkeypatch.setattr(backups, "_lines", lambda apps: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        backups.back_up(tmp_path / "site.gz")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["the last one"]


@pytest.fixture
def unpacked(tmp_path):
    """The text of a backup of one game, and a site that is empty again."""
    seat = Table(name="금요일").tenure(1)
    seat.devices.create(
        player=seat.player, endpoint=f"https://push.example.org/{keys.public_key()}"
    )
    backups.back_up(tmp_path / "packed.gz")
    Game.objects.all().delete()
    Player.objects.all().delete()
    Site.objects.all().delete()
    return gzip.decompress((tmp_path / "packed.gz").read_bytes())


@pytest.mark.parametrize("name", ["site", "site.gz"])
def test_a_gunzipped_backup_is_restored_whatever_its_name(unpacked, tmp_path, name):
    (tmp_path / name).write_bytes(unpacked)
    backups.restore(tmp_path / name)
    assert (Game.objects.get().name, Player.objects.count()) == ("금요일", 5)
    assert Device.objects.get().endpoint.endswith(keys.public_key())


def test_a_gunzipped_backup_that_is_not_whole_is_refused(unpacked, tmp_path):
    lines = unpacked.splitlines(keepends=True)
    for damaged in (unpacked[:-200], b"".join(lines[:-1]), b"".join(lines[1:]), b"", b"\xff"):
        (tmp_path / "site").write_bytes(damaged)
        with pytest.raises(Refusal, match="not a whole"):
            backups.restore(tmp_path / "site")
    assert not Player.objects.exists()


def test_what_describes_the_machine_is_left_out(db):
    tables = {line.get("table") for line in backups._lines(apps) if isinstance(line, dict)}
    assert "game" in tables
    assert not tables & {"heartbeat", "ratecount", "periodicjob", "probe", "formpost"}
