"""The site's folder, which holds `.env` and `data/`."""

import os
import re
from contextlib import suppress
from pathlib import Path

import platformdirs

IS_CHECKOUT = (Path(__file__).parent.parent / "manage.py").exists()
_OUR_SETTING = re.compile(rb"TORTUGA_|EMAIL_URL|IMAP_URL|ANYMAIL_", re.IGNORECASE)


def site_folder() -> Path:
    """An installed site is found from any folder, unless the one that we are in holds another."""
    here = Path.cwd()
    if _is_told_where() or _holds_a_site(here):
        return here
    if not _holds_a_site(_own_folder()):
        with suppress(OSError):
            if _holds_a_site(last := Path(_note().read_text("utf-8"))):
                return last
    return _own_folder()


def remember_site_folder() -> None:
    if not _is_told_where() and site_folder() != _own_folder():
        with suppress(OSError):  # A service's user may have no home.
            _own_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            _note().write_text(str(site_folder()), "utf-8")


def _is_told_where() -> bool:
    return IS_CHECKOUT or any(map(os.environ.get, ("TORTUGA_DATA_DIR", "TORTUGA_ENV_FILE")))


def _own_folder() -> Path:
    return platformdirs.user_data_path("tortuga", appauthor=False)


def _note() -> Path:
    return _own_folder() / "last-site"


def _holds_a_site(folder: Path) -> bool:
    """Other programs have a `data` and a `.env` too."""
    with suppress(OSError):
        kept = {each.name for each in (folder / "data").iterdir()}
        if not kept or kept & {"secret-key", "tortuga.sqlite3"}:
            return True
    with suppress(OSError):
        return bool(_OUR_SETTING.search((folder / ".env").read_bytes().replace(b"\0", b"")))
    return False
