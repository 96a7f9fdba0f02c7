"""Where an installed site keeps its data, and what the bare command shows."""

import re

import pytest
from django.core.management import get_commands

from tortuga_site import cli, places


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(places, "IS_CHECKOUT", False)
    monkeypatch.setattr(places, "_own_folder", lambda: tmp_path / "own")
    monkeypatch.delenv("TORTUGA_DATA_DIR")
    monkeypatch.delenv("TORTUGA_ENV_FILE")
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return tmp_path


def put(path, content=b""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


@pytest.mark.parametrize(
    ("file", "content", "folder"),
    [
        ("notes.txt", b"", "own"),
        ("data/holiday.jpg", b"", "own"),
        (".env", b"NODE_ENV=production", "own"),
        ("data/secret-key", b"", "here"),
        ("data/tortuga.sqlite3", b"", "here"),
        (".env", "tortuga_base_url=https://example.org".encode("utf-16"), "here"),
    ],
)
def test_the_current_folder_wins_only_if_it_holds_a_site(home, file, content, folder):
    put(home / "here" / file, content)
    assert places.site_folder() == home / folder


@pytest.mark.parametrize("hint", ["data", ".env"])
def test_a_mere_hint_counts_only_while_no_site_is_known(home, hint):
    if hint == "data":
        (home / "here/data").mkdir()
    else:
        put(home / "here/.env", b"EMAIL_URL=smtp://localhost")
    assert places.site_folder() == home / "here"
    put(home / "own/data/secret-key")
    assert places.site_folder() == home / "own"


def test_a_site_that_was_served_from_its_folder_is_found_from_any_other(home, monkeypatch):
    put(home / "own/data/secret-key")  # Left by a command that was run from elsewhere.
    put(home / "here/data/secret-key")
    places.remember_site_folder()
    monkeypatch.chdir(home)
    assert places.site_folder() == home / "here"
    (home / "here/data/secret-key").unlink()
    assert places.site_folder() == home / "own"


def test_the_help_names_all_our_commands_and_none_of_djangos(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["tortuga"])
    cli.main()
    shown = re.findall(r"^  tortuga (\w+)", capsys.readouterr().out, re.MULTILINE)
    assert shown[0] == "serve"
    assert sorted(shown) == sorted(name for name, app in get_commands().items() if app == "games")
