"""The site's folder, which holds `.env` and `data/`."""

import os
import re
from contextlib import suppress
from pathlib import Path

import platformdirs

IS_CHECKOUT = (Path(__file__).parent.parent / "manage.py").exists()


def site_folder() -> Path:
    """An installed site is found from any folder, unless the one that we are in holds another."""
    here = Path.cwd()
    if _is_told_where() or _holds_a_site(here):
        return here
    for known in (_last_served(), _own_folder()):
        if known and _holds_a_site(known):
            return known
    return here if _may_be_meant_for_a_site(here) else _own_folder()


def remember_site_folder() -> None:
    if not _is_told_where():
        with suppress(OSError):  # A service's user may have no home.
            _own_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            (_own_folder() / "last-site").write_text(str(site_folder()), "utf-8")


def _last_served() -> Path | None:
    with suppress(OSError):
        return Path((_own_folder() / "last-site").read_text("utf-8"))
    return None


def _is_told_where() -> bool:
    return IS_CHECKOUT or any(map(os.environ.get, ("TORTUGA_DATA_DIR", "TORTUGA_ENV_FILE")))


def _own_folder() -> Path:
    return platformdirs.user_data_path("tortuga", appauthor=False)


def _holds_a_site(folder: Path) -> bool:
    with suppress(OSError):
        if any((folder / "data" / name).exists() for name in ("secret-key", "tortuga.sqlite3")):
            return True
    return _has_setting(folder, rb"TORTUGA_")


def _may_be_meant_for_a_site(folder: Path) -> bool:
    """Other programs have an empty `data`, or such a `.env`, too."""
    with suppress(OSError):
        if not any((folder / "data").iterdir()):
            return True
    return _has_setting(folder, rb"EMAIL_URL|ANYMAIL_|DATABASE_URL")


def _has_setting(folder: Path, pattern: bytes) -> bool:
    with suppress(OSError):
        text = (folder / ".env").read_bytes().replace(b"\0", b"")  # It may be UTF-16.
        return bool(re.search(pattern, text, re.IGNORECASE))
    return False
