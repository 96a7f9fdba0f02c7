"""One `tortuga serve` with many live games: pages and moves over HTTP, mail, deadlines, memory."""

import http.client
import json
import re
import statistics
import time
from collections import defaultdict
from datetime import timedelta
from pathlib import Path

from django.db import connection
from django.utils import timezone

from bench.load import crowd
from bench.load.measuring import Bench, cost_of, print_table, processor_ms
from games.models import Decision, Mail, Move, Outbox, Received, Tenure
from games.services import tokens
from games.services.moderation import people
from games.worker import sweep
from tests.support.pages import signed_in
from tests.support.servers import wait_for

SAMPLE = 50  # Games at each stage.
DUE = 1000
AT_ONCE = 20  # Turn mails. More would be late, and would stop their players' clocks.


def measure(bench: Bench) -> None:
    early, late = (crowd.copies_of(crowd.played(moves), SAMPLE) for moves in (1, 150))
    # Ten stages, since the pictures of one would share all their tiles.
    each = (bench.games - 2 * SAMPLE) // 10
    stages = [crowd.copies_of(crowd.played(moves), each) for moves in range(8, 58, 5)]
    mixed = [pk for games in zip(*stages, strict=True) for pk in games]
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")  # As its autovacuum soon would.
    idle = sorted(cost_of(sweep.tick) for _ in range(101))[50]

    server = Server(bench)
    memory = {"at the start": server.megabytes()}
    at_first, at_last = server.pages_and_moves(early), server.pages_and_moves(late)
    rows = [[name, at_first[name], at_last[name]] for name in at_first]
    print_table(["Over HTTP", "Move 1", "Move 150"], rows)
    memory["after pages and moves"] = server.megabytes()

    server.turn_mails(mixed[:10], "ko")  # Loads the fonts.
    english, korean = server.turn_mails(mixed[10:50], "en"), server.turn_mails(mixed[50:90], "ko")
    rows = zip(["processor time", "size on the wire"], english, korean, strict=True)
    print_table(["A turn mail, handed to SMTP", "English", "Korean"], rows)

    load = {"a sweep with nothing due": f"{idle.ms:.1f} ms, {idle.queries} queries"}
    load |= server.deadlines()
    print_table([f"With {bench.games:,} live games", ""], load.items())

    server.open_pages(mixed[:DUE])
    memory[f"after a move, a mail and a page in {min(DUE, bench.games):,} games"] = (
        server.megabytes()
    )
    server.use_the_rest()
    memory["after a reply, a form and the admin too"] = server.megabytes()
    print_table(["The server's memory", ""], memory.items())
    assert "Traceback" not in bench.site.log


def _cookie(tenure: Tenure) -> dict[str, str]:
    return {"Cookie": f"seat-{tenure.number}={tokens.for_seat(tenure)}"}


def _wait_for_the_mail() -> None:
    while Outbox.objects.filter(due_at__lte=timezone.now()).exists():
        time.sleep(0.1)


class Server:
    def __init__(self, bench: Bench) -> None:
        self.bench, self.mails = bench, bench.sink.mails
        self.pid = bench.site.serve().pid
        self.line = http.client.HTTPConnection("127.0.0.1", bench.site.port)

    def megabytes(self) -> str:
        status = Path(f"/proc/{self.pid}/status").read_text()
        kilobytes = int(re.search(r"VmRSS:\s+(\d+)", status)[1])
        return f"{kilobytes / 1024:.0f} MB"

    def request(self, path: str, headers: dict[str, str], body: str | None = None) -> float:
        """The seconds until it is answered."""
        began = time.perf_counter()
        method = "POST" if body else "GET"
        self.line.request(method, path, body, {"Accept-Encoding": "gzip"} | headers)
        answer = self.line.getresponse()
        answer.read()
        assert answer.status in (200, 302) if body else answer.status == 200, (path, answer.status)
        return time.perf_counter() - began

    def pages_and_moves(self, games: list[int]) -> dict[str, str]:
        """The awaited player is the first to open the game, which no cache holds yet. Then another
        opens it, and the first looks at two cards. This goes by the wall clock, since the next
        player's mail is being written by the time that a move is answered.
        """
        bare, mails, times = [], [], defaultdict(list)
        for decision in Decision.objects.filter(game__in=games):
            awaited = decision.tenure
            other = decision.game.tenures.current().exclude(pk=awaited.pk)[0]
            bare += [self.request("/bare", {}) for _ in range(3)]
            for name, tenure in (("the game's first reader", awaited), ("another seat", other)):
                seconds = self.request(tenure.get_absolute_url(), _cookie(tenure))
                times[f"seat page, {name}"].append(seconds)
            bearer = {"Authorization": f"Bearer {tokens.for_seat(awaited)}"}
            move = json.dumps({"decision": decision.number, "move": "look 1 2"})
            sent, began = len(self.mails), time.time()
            times["a move"].append(self.request("/api/v1/seat/moves", bearer, move))
            wait_for(lambda sent=sent: len(self.mails) > sent, "the turn mail")
            mails.append(self.mails[sent].arrived - began)
            time.sleep(0.03)  # The sender is still noting that the mail has gone.
        unit = statistics.median(bare)
        return {name: f"{statistics.median(each) / unit:.1f}×" for name, each in times.items()} | {
            "a bare page": f"{1000 * unit:.1f} ms",
            "95% of turn mails arrive within": f"{statistics.quantiles(mails, n=20)[-1]:.2f} s",
        }

    def turn_mails(self, games: list[int], language: str) -> tuple[str, str]:
        """The mean of the server's processor time, and the median size."""
        sent, began = len(self.mails), processor_ms(self.pid)
        for at in range(0, len(games), AT_ONCE):
            crowd.owe_turn_mails(games[at : at + AT_ONCE], language)
            _wait_for_the_mail()
        mails = self.mails[sent:]
        assert [mail["X-Tortuga-Kind"] for mail in mails] == ["turn"] * len(games)
        ms = (processor_ms(self.pid) - began) / len(mails)
        kilobytes = statistics.median(mail.size for mail in mails) / 1000
        return f"{self.bench.times(ms)} ({ms:.0f} ms)", f"{kilobytes:.0f} KB"

    def deadlines(self) -> dict[str, str]:
        ids = list(Decision.objects.order_by("-pk").values_list("pk", flat=True)[:DUE])
        sent = len(self.mails)
        past, began = timezone.now() - timedelta(days=2), time.perf_counter()
        Decision.objects.filter(pk__in=ids).update(opened_at=past, deadline=past)
        while Decision.objects.filter(deadline__lte=timezone.now()).exists():
            time.sleep(0.25)
        played = time.perf_counter() - began
        _wait_for_the_mail()
        mailed = time.perf_counter() - began
        count = Move.objects.filter(via=Move.Via.CLOCK).count()
        return {
            f"{count:,} deadlines at once are all played after": f"{played:.0f} s",
            f"their {len(self.mails) - sent:,} mails are all sent after": f"{mailed:.0f} s",
        }

    def open_pages(self, games: list[int]) -> None:
        self.line.close()
        for tenure in Tenure.objects.filter(game__in=games, seat__number=1).current():
            self.request(tenure.get_absolute_url(), _cookie(tenure))

    def use_the_rest(self) -> None:
        """What a server imports only when it is first needed."""
        mail = Mail.objects.filter(kind="turn").latest("pk")
        reply = {"fingerprint": "bench", "via": Received.Via.PIPE, "text": "look at 1 and 2 maybe"}
        Received.objects.create(mail=mail, game=mail.game, sender=mail.to, **reply)
        wait_for(lambda: not Received.objects.filter(handled_at=None).exists(), "the sweep")
        _wait_for_the_mail()
        session = signed_in(people.appoint("mo@example.org", admin=True)).cookies["sessionid"]
        csrf = "x" * 32
        headers = {
            "Cookie": f"sessionid={session.value}; csrftoken={csrf}",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        self.request("/admin/", headers)
        self.request("/practice/", headers, f"csrfmiddlewaretoken={csrf}")
