"""Tries settings before and after they are written. It runs on a scratch database."""

import os
import runpy
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError

import tortuga_site
from games.channels.email import probe
from games.channels.email.failures import Refused, Undelivered
from games.channels.email.imap import MailboxError
from games.management.base import prepare_database
from tortuga_site.environment import Environment, SettingError, read_env_file


def round_trip(wanted: dict[str, str], wait: float) -> dict[str, str]:
    """The settings with which a mail to the mailbox came back."""
    prepare_database()
    in_subject = wanted | {"TORTUGA_TOKEN_IN_SUBJECT": "true"}
    try:
        if wanted != in_subject:
            try:
                if _comes_back(wanted, wait):
                    return wanted
            except Refused:
                pass
            print("A plus address did not work. Trying with the token in the subject.", flush=True)
        if _comes_back(in_subject, wait):
            return in_subject
        problem = (
            f"The test mail was sent, but did not arrive in {wait:g} s. Check that the IMAP "
            "account is that of the address, or give a longer --wait."
        )
    except Undelivered as error:
        problem = f"The test mail was not sent. {error}"
    except MailboxError as error:
        problem = str(error)
    raise CommandError(f"{problem} Nothing was written.")


def remaining_fault(path: Path) -> str:
    """What would still stop the site from starting with this file."""
    try:
        _settings_with({**read_env_file(path), **os.environ})
    except SettingError as error:
        return str(error)
    return ""


def _comes_back(wanted: Mapping[str, str], wait: float) -> bool:
    for name, value in _settings_with(wanted).items():
        if name.startswith(("EMAIL_", "TORTUGA_", "DEFAULT_FROM_")):
            setattr(settings, name, value)
    return probe.comes_back(wait)


def _settings_with(variables: Mapping[str, str]) -> dict[str, Any]:
    with Environment.replaced({**variables, "TORTUGA_DATA_DIR": str(settings.TORTUGA_DATA_DIR)}):
        return runpy.run_path(str(Path(tortuga_site.__file__).with_name("settings.py")))
