"""Pages, moves, sweeps, mail and memory of one `tortuga serve` with many live games.

python -m bench.load [--games 1000] [--postgres] [--pages-only | --mail-only]
"""

import argparse
import http.client
import json
import os
import re
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path

import django

from tests.support.live import LiveSite
from tests.support.servers import SmtpSink, postgres_database, wait_for

SAMPLE = 100  # Games at each stage.
DUE = 1000
AT_ONCE = 20  # Turn mails. More would be late, and would stop their players' clocks.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--pages-only", action="store_true", help="only pages and moves")
    parser.add_argument("--mail-only", action="store_true", help="only the cost of a turn mail")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        sink = SmtpSink().start()
        stack.callback(sink.stop)
        settings = {
            "DJANGO_SETTINGS_MODULE": "bench.load_settings",
            "DATABASE_URL": stack.enter_context(postgres_database()) if options.postgres else "",
            "TORTUGA_DATA_DIR": folder,
            "TORTUGA_ENV_FILE": os.devnull,
            "TORTUGA_SWEEP_EVERY": "1s" if options.mail_only else "3s",
            "TORTUGA_REPLY_ADDRESS": "play@example.org",
            "EMAIL_URL": sink.url,
        }
        os.environ |= settings
        django.setup()
        run = Run(stack.enter_context(LiveSite(folder, **settings)), sink)
        if options.mail_only:
            run.measure_mail()
        else:
            run.measure(options.games, options.pages_only)


def ms(times: list[float]) -> float:
    return 1000 * statistics.median(times)


class Run:
    def __init__(self, site: LiveSite, sink: SmtpSink) -> None:
        self.site, self.sink = site, sink
        self.line = http.client.HTTPConnection("127.0.0.1", site.port)

    def measure(self, games: int, pages_only: bool) -> None:
        from django.db import connection

        from bench import crowd

        self.site.run("migrate")
        early, late = (crowd.copies_of(crowd.played(moves), SAMPLE) for moves in (1, 150))
        crowd.copies_of(crowd.played(20), games - 2 * SAMPLE - 3)
        if connection.vendor == "postgresql":
            connection.cursor().execute("ANALYZE")  # As its autovacuum soon would.
        print(f"{connection.display_name}, {games} live games")
        if not pages_only:
            self.idle_sweep()
        self.server = self.site.serve()
        for name, ids in (("move 1", early), ("move 150", late)):
            self.pages_and_moves(name, ids)
        self.memory("after pages and moves")
        if not pages_only:
            self.deadlines()
            self.memory("after the deadlines")
            self.pages_and_moves("move 150, again", late)
            self.memory("at the end")
        assert "Traceback" not in self.site.log

    def measure_mail(self) -> None:
        """Games at ten stages, since the pictures of one stage would share all their tiles."""
        from bench import crowd

        self.site.run("migrate")
        stages = (crowd.played(moves) for moves in range(8, 58, 5))
        games = [pk for game in stages for pk in crowd.copies_of(game, SAMPLE // 10)]
        self.server = self.site.serve()
        for language in ("en", "ko"):
            self.turn_mails(games[::10], language)  # Loads the templates, fonts and art.
            before = self.bare_page_ms()
            spent, size = self.turn_mails(games, language)
            bare = (before + self.bare_page_ms()) / 2
            print(
                f"A turn mail in {language}: {spent:.1f} ms of processor time, {size:.1f} KB. "
                f"That is {spent / bare:.1f} bare pages at their {bare:.2f} ms of processor time"
            )
        self.memory("after the mails")
        assert "Traceback" not in self.site.log

    def turn_mails(self, games: list[int], language: str) -> tuple[float, float]:
        """The server's mean processor time for each in ms, and the median size in KB."""
        from bench import crowd
        from games.models import Outbox

        sent, began = len(self.sink.mails), self.processor_ms()
        for at in range(0, len(games), AT_ONCE):
            crowd.owe_turn_mails(games[at : at + AT_ONCE], language)
            while Outbox.objects.exists():
                time.sleep(0.1)
        spent, mails = self.processor_ms() - began, self.sink.mails[sent:]
        assert [mail["X-Tortuga-Kind"] for mail in mails] == ["turn"] * len(games)
        return spent / len(mails), statistics.median(mail.size for mail in mails) / 1000

    def bare_page_ms(self) -> float:
        """The server's mean processor time for one."""
        self.line.close()
        began = self.processor_ms()
        times = [self.request("/bare", {}) for _ in range(500)]
        return (self.processor_ms() - began) / len(times)

    def processor_ms(self) -> float:
        fields = Path(f"/proc/{self.server.pid}/stat").read_text().rpartition(")")[2].split()
        return 1000 * (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def idle_sweep(self) -> None:
        from games.worker import sweep

        times = []
        for _ in range(200):
            began = time.perf_counter()
            sweep.tick()
            times.append(time.perf_counter() - began)
        print(f"A sweep with nothing due: {ms(times):.1f} ms")

    def request(self, path: str, headers: dict[str, str], body: object = None) -> float:
        began = time.perf_counter()
        data = json.dumps(body).encode() if body else None
        self.line.request(
            "POST" if body else "GET", path, data, {"Accept-Encoding": "gzip"} | headers
        )
        answer = self.line.getresponse()
        answer.read()
        assert answer.status == 200, (path, answer.status)
        return time.perf_counter() - began

    def pages_and_moves(self, name: str, games: list[int]) -> None:
        """One client at a time. The awaited player is the first to open the game, which no cache
        holds yet. Then another player opens it, and the first again, who looks at two cards.
        """
        from games.models import Decision
        from games.services import tokens

        self.line.close()
        bare, mails, times = [], [], defaultdict(list)
        for decision in Decision.objects.filter(game__in=games):
            token, here = tokens.for_seat(decision.tenure), decision.tenure.get_absolute_url()
            cookie = {"Cookie": f"seat-{decision.seat}={token}"}
            other = decision.game.tenures.current().exclude(pk=decision.tenure_id)[0]
            there = other.get_absolute_url()
            their_cookie = {"Cookie": f"seat-{other.number}={tokens.for_seat(other)}"}
            for _ in range(3):
                bare.append(self.request("/bare", {}))
            times["first reader"].append(self.request(here, cookie))
            times["another seat"].append(self.request(there, their_cookie))
            times["first reader again"].append(self.request(here, cookie))
            sent, began = len(self.sink.mails), time.time()
            move = {"decision": decision.number, "move": "look 1 2"}
            times["move"].append(
                self.request("/api/v1/seat/moves", {"Authorization": f"Bearer {token}"}, move)
            )
            wait_for(lambda sent=sent: len(self.sink.mails) > sent, "the turn mail")
            mails.append(self.sink.mails[sent].arrived - began)
            time.sleep(0.03)  # The sender is still noting that the mail has gone.
        rows = (f"{row} {ms(t):.1f} ms ({ms(t) / ms(bare):.1f}x)" for row, t in times.items())
        print(
            f"At {name}: bare page {ms(bare):.1f} ms, {', '.join(rows)}, "
            f"turn mail {statistics.quantiles(mails, n=20)[-1]:.2f} s (95th percentile)"
        )

    def deadlines(self) -> None:
        from django.utils import timezone

        from games.models import Decision, Move, Outbox

        ids = list(Decision.objects.order_by("-pk").values_list("pk", flat=True)[:DUE])
        sent = len(self.sink.mails)
        past, began = timezone.now() - timedelta(days=2), time.perf_counter()
        Decision.objects.filter(pk__in=ids).update(opened_at=past, deadline=past)
        while Decision.objects.filter(deadline__lte=timezone.now()).exists():
            time.sleep(0.25)
        played = time.perf_counter() - began
        while Outbox.objects.exists():
            time.sleep(0.25)
        mailed = time.perf_counter() - began
        count = Move.objects.filter(via="clock").count()
        print(
            f"{count} deadlines at once: played in {played:.0f} s, "
            f"{len(self.sink.mails) - sent} mails sent in {mailed:.0f} s"
        )

    def memory(self, when: str) -> None:
        status = Path(f"/proc/{self.server.pid}/status").read_text()
        kilobytes = int(re.search(r"VmRSS:\s+(\d+)", status)[1])
        print(f"Memory {when}: {kilobytes / 1024:.0f} MB")


if __name__ == "__main__":
    main()
