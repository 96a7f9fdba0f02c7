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
        sys.exit(str(error))
    execute_from_command_line(sys.argv)
