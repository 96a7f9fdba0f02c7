"""The `tortuga` command."""

import atexit
import gc
import os
import sys
import tempfile
from importlib import import_module
from typing import NoReturn

from django.core.management import execute_from_command_line

from tortuga_site import disk
from tortuga_site.environment import Environment, SettingError


def main() -> None:
    try:
        if sys.argv[1:2] == ["setup"] or sys.argv[1:3] == ["help", "setup"]:
            # It must work while the settings are broken, and leave the site's data alone.
            with (
                tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
                Environment.replaced({"TORTUGA_DATA_DIR": scratch}),
            ):
                _run()
        else:
            _run()
    except SettingError as error:
        _fail(str(error))
    except Exception as error:
        if not disk.is_to_blame(error):
            raise
        _fail(disk.FULL)


def _run() -> None:
    # Starting makes many objects and little garbage. Collecting as often as Python would, and once
    # more at the exit, takes a fifth of a command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tortuga_site.settings"))
    execute_from_command_line(sys.argv)


def _fail(line: str) -> NoReturn:
    print(line, file=sys.stderr)
    sys.exit(75 if sys.argv[1:2] == ["receive"] else 1)  # 75: keep the mail, and try again.
