"""What the parts share: the unit of cost, a sandbox to measure in, and tables in Markdown."""

import gc
import http.client
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

import time_machine
from django.core import mail as django_mail
from django.db import connection, transaction
from django.test import override_settings

from bench.load import crowd
from games.models import Heartbeat
from tests.support.live import LiveSite
from tests.support.servers import SmtpSink
from tests.support.tables import Clock

ROUNDS = 3  # The least counts, so that a first use and other work on the machine do not.


class Cost(NamedTuple):
    ms: float  # Of processor time.
    queries: int


@dataclass
class Bench:
    site: LiveSite
    sink: SmtpSink
    games: int
    bare_ms: float = field(init=False)

    def __post_init__(self) -> None:
        """The unit: a real server's processor time for a page that makes one query."""
        server = self.site.serve()
        line = http.client.HTTPConnection("127.0.0.1", self.site.port)
        rounds = []
        for _ in range(15):  # Many, since it swings and every figure rests on it.
            began = processor_ms(server.pid)
            for _ in range(200):
                line.request("GET", "/bare")
                assert line.getresponse().read().startswith(b"<p>")
            rounds.append((processor_ms(server.pid) - began) / 200)
        self.site.kill(server)
        Heartbeat.objects.all().delete()  # Or the next sweep would find an outage.
        self.bare_ms = min(rounds)
        print(f"{connection.display_name}. A bare page takes {self.bare_ms:.2f} ms.")

    def print_costs(self, title: str, costs: dict[str, tuple[Cost, Cost]]) -> None:
        """Each has its cost on a new game and after much talk. The dearest comes first."""
        rows = [
            [name, self.times(new.ms), self.times(talked.ms), new.queries, talked.queries]
            for name, (new, talked) in sorted(costs.items(), key=lambda row: -max(row[1]).ms)
        ]
        talked = f"{crowd.LINES:,} lines"
        print_table([title, "New game", talked, "Queries, new", f"Queries, {talked}"], rows)

    def times(self, ms: float) -> str:
        return f"{ms / self.bare_ms:.1f}×"


def processor_ms(pid: int) -> float:
    """Of another process, by Linux's numbering of clocks."""
    return 1000 * time.clock_gettime(~pid << 3 | 2)


def print_table(heads: list[str], rows: Iterable[Iterable[object]]) -> None:
    print(f"\n| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


@contextmanager
def undone() -> Iterator[None]:
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@contextmanager
def sandbox() -> Iterator[Clock]:
    """As in the tests: time stands still, mail stays in memory, and nothing is kept."""
    django_mail.outbox = []
    gc.freeze()
    with (
        override_settings(EMAIL_BACKEND="django.core.mail.backends.locmem.EmailBackend"),
        time_machine.travel(datetime(2027, 1, 4, 12, tzinfo=UTC), tick=False) as traveller,
        undone(),
    ):
        yield Clock(traveller)


def cost_of(work: Callable[[], object]) -> Cost:
    queries = 0

    def count(execute, sql, *rest):
        nonlocal queries
        if "SAVEPOINT" not in sql:
            queries += 1
        return execute(sql, *rest)

    with connection.execute_wrapper(count):
        began = time.thread_time()
        work()
        return Cost(1000 * (time.thread_time() - began), queries)


def least_cost(work: Callable[[], object]) -> Cost:
    """Each round begins from the same rows."""
    costs = []
    for _ in range(ROUNDS):
        with undone():
            costs.append(cost_of(work))
    return min(costs)


def before_and_after_talk(works: dict[str, Callable[[], object]]) -> dict[str, tuple[Cost, Cost]]:
    before = {name: least_cost(work) for name, work in works.items()}
    with undone():
        crowd.add_talk()
        return {name: (before[name], least_cost(work)) for name, work in works.items()}
