"""Gives this process other settings for its mail and its address, with no restart."""

import os
import runpy
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from django.conf import settings

import tortuga_site
from tortuga_site.environment import Environment, SettingError, read_env_file

_CHANGEABLE = ("EMAIL_", "DEFAULT_FROM_", "TORTUGA_", "ALLOWED_", "CSRF_", "SECURE_", "SESSION_")


def adopt(variables: Mapping[str, str]) -> None:
    new = {n: v for n, v in _settings_with(variables).items() if n.startswith(_CHANGEABLE)}
    del new["TORTUGA_LISTENS_ON_LOOPBACK"]
    # Last, since mail goes to the mailbox page until it changes.
    for name in sorted(new, key=lambda name: name == "TORTUGA_LOCAL_MAILBOX"):
        setattr(settings, name, new[name])


def from_file(path: Path) -> dict[str, str]:
    return {**read_env_file(path), **os.environ}


def remaining_fault(path: Path) -> str:
    """What would still stop the site from starting with this file."""
    try:
        _settings_with(from_file(path))
    except SettingError as error:
        return str(error)
    return ""


def overruled(wanted: Mapping[str, str]) -> list[str]:
    """The environment wins over the file."""
    return [name for name, value in wanted.items() if os.environ.get(name, value) != value]


def _settings_with(variables: Mapping[str, str]) -> dict[str, Any]:
    with Environment.replaced({**variables, "TORTUGA_DATA_DIR": str(settings.TORTUGA_DATA_DIR)}):
        return runpy.run_path(str(Path(tortuga_site.__file__).with_name("settings.py")))
