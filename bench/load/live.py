"""How soon a move reaches the other screens, while many tables are open."""

import asyncio
import json
import random
import re
import statistics
import time
from html import unescape
from urllib.parse import urlencode

from bench.load import crowd
from bench.load.measuring import Bench, print_table, processor_ms
from bench.load.server import Server, _cookie
from games.models import Tenure
from games.services import tokens

TABLES, SCREENS = 200, 2  # Each table is open on so many screens,
PLAYING = 20  # but so many are played live, on all seven.
MOVES_A_SECOND, SECONDS = (3, 10), 20  # In all. A table that plays live makes about 0.05.
_CSRF = "c" * 32


class Line:
    """One connection that is kept open, as a browser's is."""

    def __init__(self, port: int, headers: dict[str, str]) -> None:
        self.port, self.headers = port, "".join(f"{k}: {v}\r\n" for k, v in headers.items())

    async def open(self) -> "Line":
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        return self

    async def ask(self, path: str, body: str = "") -> str:
        head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{self.headers}"
        self.writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        answer = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        assert answer.split()[1] == "200", answer
        length = int(re.search(r"content-length: (\d+)", answer, re.IGNORECASE)[1])
        return (await self.reader.readexactly(length)).decode()


async def screen(line: Line, here: str, moved: dict, delays: list[float], is_watched: bool) -> None:
    """As our scripts do: it polls, fetches the page when there is news, and says what it showed."""
    game, shown = here.partition("seat/")[0], ""
    while True:
        page = await line.ask(here)
        state, after = re.search(r'data-state="(.*?)" data-read-at="(.*?)"', page).groups()
        if (began := moved.get((game, int(state.split()[0])))) and state != shown:
            delays.append(time.perf_counter() - began)
        shown = state
        if is_watched:
            await line.ask(f"{here}here/", unescape(re.search(r'data-shown="(.*?)"', page)[1]))
        poll = f"{game}poll/?{urlencode({'state': state, 'after': after})}"
        while True:
            asked = time.perf_counter()
            now = json.loads(await line.ask(poll))
            if now["state"] != state or now["latest"] > float(after):
                break
            await asyncio.sleep(asked + 0.8 - time.perf_counter())


async def table(lines: list[Line], game: str, moved: dict, pace: int) -> None:
    rng = random.Random(game)
    for _ in range(SECONDS * pace // PLAYING):
        await asyncio.sleep(rng.uniform(0, 2 * PLAYING / pace))
        for line in lines:
            if (seat := json.loads(await line.ask("/api/v1/seat")))["decision"]:
                moved[game, seat["version"] + 1] = time.perf_counter()
                body = {"decision": seat["decision"]["id"], "move": seat["legal_moves"][0]}
                await line.ask("/api/v1/seat/moves", json.dumps(body))
                break


async def front_page(line: Line, times: list[float]) -> None:
    while True:
        began = time.perf_counter()
        await line.ask("/")
        times.append(time.perf_counter() - began)
        await asyncio.sleep(0.1)


def spread(times: list[float]) -> str:
    return f"{statistics.median(times):.2f} s, {statistics.quantiles(times, n=20)[-1]:.2f} s"


async def run(port: int, pid: int, tables: list[list[tuple]]) -> dict[str, str]:
    moved, delays, others, tasks, games = {}, [], [], [], []
    for number, seats in enumerate(tables):
        for here, cookie, _bearer in seats if number < PLAYING else seats[:SCREENS]:
            headers = {"Cookie": f"{cookie['Cookie']}; csrftoken={_CSRF}", "X-CSRFToken": _CSRF}
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            line = await Line(port, headers).open()
            tasks.append(asyncio.create_task(screen(line, here, moved, delays, number < PLAYING)))
            await asyncio.sleep(0.02)
    await asyncio.sleep(20)  # Each arrival is news for the others at its table.
    before = processor_ms(pid)
    await asyncio.sleep(5)
    idle = (processor_ms(pid) - before) / 5000
    found = {"open screens": str(len(tasks)), "of one core, while nobody moves": f"{idle:.0%}"}
    tasks.append(asyncio.create_task(front_page(await Line(port, {}).open(), others)))
    for seats in tables[:PLAYING]:
        lines = [await Line(port, bearer).open() for _here, _cookie, bearer in seats]
        games.append((lines, seats[0][0].partition("seat/")[0]))
    for pace in MOVES_A_SECOND:
        await asyncio.gather(*(table(*game, moved, pace) for game in games))
        await asyncio.sleep(1)
        assert not any(each.done() for each in tasks), [e.exception() for e in tasks if e.done()]
        found[f"{pace} moves a second: to each other screen (median, 95%)"] = spread(delays)
        found[f"{pace} moves a second: the front page meanwhile"] = spread(others)
        for each in (moved, delays, others):
            each.clear()
    return found


def measure(bench: Bench) -> None:
    tables = [
        [
            (
                each.get_absolute_url(),
                _cookie(each),
                {"Authorization": f"Bearer {tokens.for_seat(each)}"},
            )
            for each in Tenure.objects.filter(game=game).current()
        ]
        for game in crowd.copies_of(crowd.played(20), TABLES)
    ]
    server = Server(bench)
    found = asyncio.run(run(bench.site.port, server.pid, tables))
    print_table(
        [f"With {TABLES} tables open", ""], (found | {"memory": server.megabytes()}).items()
    )
    bench.site.kill(*bench.site.processes)
