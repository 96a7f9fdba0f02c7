"""Knows a full disk, by asking it or from the errors that it causes."""

import errno
import shutil
from pathlib import Path

FULL = "The disk is full or takes no more data, so nothing can be saved: free some space."

_LEAST_FREE = 256 * 1024  # Bytes. With less, an ordinary write may fail.
_ERRNOS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_SQLITE = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "SQLITE_IOERR_SHMOPEN")
_POSTGRES = "53100"


def is_full(folder: Path) -> bool:
    try:
        return shutil.disk_usage(folder).free < _LEAST_FREE
    except OSError:
        return False


def is_to_blame(error: BaseException | None) -> bool:
    """Also for an error that only followed from it, such as a failed rollback."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        if (
            (isinstance(error, OSError) and error.errno in _ERRNOS)
            or getattr(error, "sqlite_errorname", None) in _SQLITE
            or getattr(error, "sqlstate", None) == _POSTGRES
        ):
            return True
        error = error.__cause__ or error.__context__
    return False
