"""The `tortuga` command."""

import os
import sys
from importlib import import_module

from django.core.management import execute_from_command_line

from tortuga_site.environment import SettingError


def main() -> None:
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tortuga_site.settings")
    try:
        import_module(module)
    except SettingError as error:
        print(error, file=sys.stderr)
        sys.exit(75 if sys.argv[1:2] == ["receive"] else 1)  # 75: keep the mail, and try again.
    execute_from_command_line(sys.argv)
