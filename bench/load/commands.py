"""Each command as a process of its own, from its start to its exit."""

import subprocess
import sys
from email.message import EmailMessage
from email.utils import make_msgid
from pathlib import Path
from tempfile import mkdtemp

from bench.load import crowd
from bench.load.measuring import Bench, print_table
from tests.support.environment import clean_environment
from tests.support.live import NAMES

# A child's peak memory starts at its parent's, so the parent must be small.
_PARENT = """
import os, sys
_, status, used = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)
print(os.waitstatus_to_exitcode(status), used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


def measure(bench: Bench) -> None:
    crew = [f"{name} <{name.lower()}@example.org>" for name in NAMES]
    once = {
        "`newgame`": _run(bench, "newgame", *crew),
        "`sweep`, with five mails to send": _run(bench, "sweep"),
        "`sweep`, the first in an empty folder": _run(bench, "sweep", **_empty_site(bench)),
        "`makeadmin`": _run(bench, "makeadmin", "mo@example.org"),
        "`simulate`, two games": _run(bench, "simulate", "--players", "5", "--games", "2"),
    }
    new = _on_a_game(bench)
    crowd.add_talk()
    talked = _on_a_game(bench)
    rows = [[name, cost, ""] for name, cost in once.items()]
    rows += [[name, new[name], talked[name]] for name in new]
    print_table(["Command", "New game", f"{crowd.LINES:,} lines"], rows)


def _on_a_game(bench: Bench) -> dict[str, str]:
    backup = str(Path(mkdtemp(dir=bench.site.folder), "backup"))
    costs = {"`receive`": _run(bench, "receive", mail=_reply(bench))}
    bench.site.run("sweep")
    return costs | {
        "`sweep`, with nothing due": _run(bench, "sweep"),
        # It may well find fault with a site that is not being served.
        "`doctor`": _run(bench, "doctor", "--wait", "0", codes="01"),
        "`verify`": _run(bench, "verify"),
        "`backup`": _run(bench, "backup", backup),
        "`restore`": _run(bench, "restore", backup, **_empty_site(bench)),
    }


def _empty_site(bench: Bench) -> dict[str, str]:
    return {"TORTUGA_DATA_DIR": mkdtemp(dir=bench.site.folder), "DATABASE_URL": ""}


def _reply(bench: Bench) -> bytes:
    answered = [mail for mail in bench.sink.mails if mail["Reply-To"]][-1]
    reply = EmailMessage()
    reply["From"], reply["To"] = answered["To"], answered["Reply-To"]
    reply["Message-ID"] = make_msgid(domain="example.org")
    reply.set_content("status")
    return reply.as_bytes()


def _run(bench: Bench, *arguments: str, mail: bytes = b"", codes: str = "0", **settings) -> str:
    done = subprocess.run(
        [sys.executable, "-S", "-c", _PARENT, *bench.site.tortuga, *arguments],
        cwd=bench.site.folder,
        env=clean_environment(**bench.site.settings | settings),
        input=mail,
        capture_output=True,
        check=True,
    )
    code, seconds, kilobytes = done.stdout.decode().split()[-3:]
    assert code in codes, done.stderr.decode()
    return f"{float(seconds):.2f} s, {int(kilobytes) / 1024:.0f} MB"
