"""The `tortuga` command."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import NoReturn

from django.core.management import execute_from_command_line

from tortuga_site import disk
from tortuga_site.environment import Environment, SettingError

HELP = """\
Tortuga plays the board game Tortuga 1667 by email.

To run a site
  tortuga serve       Start the site. It prints the page on which you set it up.
  tortuga setup       Connect a mailbox in the terminal, as on a server or in a container.
  tortuga doctor      Check that everything works, and say what to mend.
  tortuga makeadmin   Make an admin or a moderator, and print their sign-in link.
  tortuga newgame     Start a game at once, with no lobby.

To keep it safe
  tortuga backup      Write the whole site to one file.
  tortuga restore     Read such a file back.
  tortuga verify      Replay every game, and check the result.

For scripts and mail servers
  tortuga sweep       Do all that is due, once.
  tortuga receive     Take one raw mail from standard input.
  tortuga simulate    Play bots against bots, and report the balance.

`tortuga COMMAND --help` explains one. `tortuga help --all` lists Django's commands too."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A name may be in a script that a terminal lacks.
            stream.reconfigure(errors="backslashreplace")
    if sys.argv[1:] in ([], ["help"], ["--help"], ["-h"]):
        print(HELP)
        return
    if sys.argv[1:] == ["help", "--all"]:
        sys.argv.pop()
    try:
        if sys.argv[1:2] == ["setup"] or sys.argv[1:3] == ["help", "setup"]:
            # It must work while the settings are broken, and leave the site's data alone.
            with Environment.on_scratch():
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
