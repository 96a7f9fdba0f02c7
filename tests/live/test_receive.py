"""A mail server runs `tortuga receive` from whatever folder it likes."""

import pytest

from tests.support.live import LiveSite


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"TORTUGA_DATA_DIR": "."},
        {"TORTUGA_SECRET_KEY": "k" * 50},
        {"DATABASE_URL": "sqlite:///other.sqlite3"},
    ],
)
def test_it_never_creates_a_site(tmp_path, settings):
    done = LiveSite(tmp_path, **settings).run("receive", input="To: a@b.c\n\nattack", check=False)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 75 and "there is no site" in line and "TORTUGA_DATA_DIR" in line
    assert list(tmp_path.iterdir()) == []
