"""A real site in processes of its own, and people who know it only by their mail."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import requests

from tests.support.environment import clean_environment
from tests.support.servers import free_port, is_listening, wait_for

ROOT = Path(__file__).parents[2]
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]


class LiveSite:
    """`with LiveSite(folder, EMAIL_URL=...) as site`. By default it runs this checkout."""

    def __init__(self, folder, python=None, **settings):
        self.folder = Path(folder)
        self.python = Path(python or sys.executable)
        self.tortuga = (
            [self.python.with_name("tortuga")] if python else [self.python, ROOT / "manage.py"]
        )
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = {
            "TORTUGA_SWEEP_EVERY": "1s",
            "XDG_DATA_HOME": self.folder / "home",  # Or installed copies would share one site.
            **({} if python else {"PYTHONPATH": ROOT}),
            **settings,
        }
        self.processes = []

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        self.kill(*self.processes)
        if kind:
            print(self.log)

    @property
    def log(self):
        path = self.folder / "site.log"
        return path.read_text() if path.exists() else ""

    def run(self, *arguments, check=True, input=None, **settings):
        done = subprocess.run(
            [*self.tortuga, *map(str, arguments)],
            cwd=self.folder,
            env=clean_environment(**self.settings | settings),
            input=input,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert not check or done.returncode == 0, done.stderr
        return done

    def spawn(self, *command):
        with (self.folder / "site.log").open("a") as log:
            process = subprocess.Popen(
                list(map(str, command)),
                cwd=self.folder,
                env=clean_environment(**self.settings),
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.processes.append(process)
        return process

    def serve(self, *arguments):
        announced = self.log.count("Tortuga is at")
        web = self.spawn(*self.tortuga, "serve", "--port", self.port, *arguments)
        wait_for(
            lambda: self.log.count("Tortuga is at") > announced or web.poll() is not None, "serve"
        )
        assert is_listening(self.port), self.log
        return web

    def celery(self, *arguments):
        return self.spawn(self.python, "-m", "celery", "-A", "tortuga_site", *arguments)

    def worker(self):
        return self.celery("worker", "--concurrency", 2, "-n", f"w{len(self.processes)}")

    def beat(self):
        return self.celery("beat")

    def kill(self, *processes):
        """kill -9, children too."""
        for process in processes:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        self.processes = [each for each in self.processes if each not in processes]

    def wait_until_healthy(self):
        wait_for(lambda: requests.get(f"{self.url}/healthz", timeout=30).ok, "the sweep")

    def newgame(self, *arguments, people=5, domain="example.org"):
        crew = [f"{name} <{name.lower()}@{domain}>" for name in NAMES[:people]]
        return self.run("newgame", *crew, *arguments).stdout.split()[-1]


def text_of(mail):
    return mail.get_body(("plain",)).get_content()


class SeatLink:
    """The seat link of a mail, used through the HTTP API."""

    def __init__(self, mail):
        found = re.search(r"(http\S+)/play/(\w+)/", text_of(mail))
        self.link, self.base, self.token = found[0], found[1], found[2]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def get(self):
        answer = requests.get(f"{self.base}/api/v1/seat", headers=self.headers, timeout=60)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def post(self, decision, move):
        body = {"decision": decision, "move": move}
        return requests.post(
            f"{self.base}/api/v1/seat/moves", json=body, headers=self.headers, timeout=60
        )


class Crew:
    """People who make one move for each turn mail that reaches the sink, and no other."""

    def __init__(self, sink, rng):
        self.sink, self.rng = sink, rng
        self.read = 0
        self.acknowledged = []  # The seat and the move of each 200.

    @property
    def unread(self):
        return self.sink.mails[self.read :]

    def answer_next(self):
        """Returns False at the first result mail."""
        while True:
            wait_for(lambda: len(self.sink.mails) > self.read, "the next mail")
            mail = self.sink.mails[self.read]
            if mail["X-Tortuga-Kind"] == "result":
                return False
            self.read += 1
            if mail["X-Tortuga-Kind"] == "turn" and self._answer(SeatLink(mail)):
                return True

    def _answer(self, seat):
        now = seat.get()
        if not now["decision"]:
            return False
        # Turning cards up keeps the game short; the rest of the time anything goes.
        reveals = [move for move in now["legal_moves"] if move.startswith("reveal")]
        verbs = sorted({move.split()[0] for move in now["legal_moves"]} - {"atlantis"})
        verb = "reveal" if reveals and self.rng.random() < 0.6 else self.rng.choice(verbs)
        move = self.rng.choice([move for move in now["legal_moves"] if move.split()[0] == verb])
        answer = seat.post(now["decision"]["id"], move)
        assert answer.status_code == 200, answer.text
        self.acknowledged.append((now["seat"], move))
        return True

    def play(self, moves=None):
        made = 0
        while made != moves and self.answer_next():
            made += 1
