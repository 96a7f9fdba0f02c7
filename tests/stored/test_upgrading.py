"""An upgrade backs the site up first, in the format that it had."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.live import LiveSite

pytestmark = pytest.mark.live

HERE = Path(__file__).parent
TABLES = ["game", "player", "move", "mail", "token", "message", "tenure", "player_groups"]


def opened(folder):
    return closing(sqlite3.connect(folder / "data/tortuga.sqlite3"))


def counts(folder):
    with opened(folder) as database:
        return {t: database.execute(f"SELECT count(*) FROM games_{t}").fetchone() for t in TABLES}


def unpack(release, folder):
    (folder / "data").mkdir()
    with opened(folder) as database, database:
        dump = gzip.decompress((HERE / f"folder-{release}.sql.gz").read_bytes())
        database.executescript(dump.decode())


@pytest.mark.parametrize(("release", "migration"), [(1, "0002"), (2, "0024")])
def test_the_backup_from_before_a_migration_restores_the_site(release, migration, tmp_path):
    unpack(release, tmp_path)
    with LiveSite(tmp_path) as site:
        replayed, upgraded = site.run("verify").stdout, counts(tmp_path)
        (backup,) = tmp_path.glob("data/backups/*")
        with gzip.open(backup) as file:
            assert json.loads(file.readline())["migration"].startswith(migration)
        site.run("restore", "--replace", backup)
        assert site.run("verify").stdout == replayed and counts(tmp_path) == upgraded
        assert upgraded["move"][0] > 0 and list(tmp_path.glob("data/backups/*")) == [backup]


def test_with_no_backup_there_is_no_migration(tmp_path):
    unpack(2, tmp_path)
    (tmp_path / "data/backups").write_text("in the way")
    with LiveSite(tmp_path) as site, opened(tmp_path) as database:
        assert "Not upgraded: cannot back up" in site.run("migrate", check=False).stderr
        last = database.execute("SELECT max(name) FROM django_migrations WHERE app = 'games'")
        assert last.fetchone()[0].startswith("0024")
