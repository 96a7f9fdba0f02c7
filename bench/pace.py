"""How long games take across three time zones: real services, simulated people and clock.

python -m bench.pace [--games 20] [--players 5 7 9] [--rows 6 7 8] [--seed 0] [--regular]
"""

import argparse
import os
import random
import statistics
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from unittest import mock

import django
import time_machine

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.core.management import call_command
from django.db import transaction
from django.db.models import Min
from django.utils import timezone

from bench.ordinary import Ordinary
from bench.readers import Reader
from games.common import pace
from games.models import Game, Heartbeat, Mail, Move, OrderReport, Outbox, Player, Tenure
from games.selectors import knowledge
from games.services.seating import starting
from games.worker import sweep

ZONES = ["Asia/Seoul", "Europe/Berlin", "America/Los_Angeles"]
MONDAY = datetime(2027, 1, 4, tzinfo=UTC)
DAY = timedelta(days=1)


class Habits(NamedTuple):
    name: str
    in_turn: bool = False
    sun: bool = False
    standing: float = 0
    queueing: float = 0
    ordinary: bool = False  # They take the default mail, and answer only what they are asked.
    asks_early: bool = False
    push: float = 0


ROWS = [
    Habits("every answer waited for in turn", in_turn=True),
    Habits("votes side by side"),
    Habits("seats that follow the sun", sun=True),
    Habits("standing orders, used 80% of the time", sun=True, standing=0.8),
    Habits("queued turns, used by 60% of players", sun=True, standing=0.8, queueing=0.6),
    Habits("all of these, always used", sun=True, standing=1, queueing=1),
    Habits("an ordinary table, not asked early", sun=True, ordinary=True),
    Habits("asked early, by mail alone", sun=True, ordinary=True, asks_early=True),
    Habits("asked early, half on push", sun=True, ordinary=True, asks_early=True, push=0.5),
]


class Result(NamedTuple):
    days: float
    turns: int
    mails: int
    queued: int
    dropped: int
    estimate: pace.Estimate


def seat_people(players: int, habits: Habits, rng: random.Random) -> list[Player]:
    level = {} if habits.ordinary else {"mail_level": "needed"}
    people = [
        Player.objects.create(email=f"p{n}@example.org", time_zone=ZONES[n % 3], **level)
        for n in range(players)
    ]
    rng.shuffle(people)
    if habits.sun:
        people.sort(key=lambda person: pace.place_in_the_day(person.hours, MONDAY))
    return people


def readers_for(
    tenures: list[Tenure], habits: Habits, rng: random.Random, seed: int
) -> list[Reader]:
    if habits.ordinary:  # Half of seven is three in one game, and four in the next.
        pushed = rng.sample(tenures, int(len(tenures) * habits.push + seed % 2 / 2))
        return [Ordinary(each, rng, each in pushed) for each in tenures]
    queuers = rng.sample(tenures, round(len(tenures) * habits.queueing))
    return [Reader(each, rng, habits.standing, each in queuers, habits.in_turn) for each in tenures]


def next_chore(before: datetime) -> datetime | None:
    due = (
        Outbox.objects.aggregate(at=Min("due_at"))["at"],
        Player.objects.aggregate(at=Min("gazette_at"))["at"],
        Game.objects.aggregate(at=Min("foresee_at"))["at"],
    )
    return min((at for at in due if at and at < before), default=None)


def play(players: int, habits: Habits, seed: int) -> Result:
    rng = random.Random(seed)
    began = MONDAY + rng.random() * DAY
    with time_machine.travel(began, tick=False) as clock, transaction.atomic():
        people = seat_people(players, habits, rng)
        turn_time = timedelta(hours=800)  # Everyone is waited for: time-outs would flatter us.
        game = Game.objects.create(
            name="Pace", clock="waking", turn_time=turn_time, asks_early=habits.asks_early
        )
        tenures = starting.start_new(game, [(each, each.email[:2]) for each in people], seed)
        readers = readers_for(tenures, habits, rng, seed)
        game.refresh_from_db()
        sweep.sweep()
        while game.is_live:
            for each in readers:
                each.hear_push()
            reader = min(readers, key=lambda each: each.reads_at)
            assert reader.reads_at < began + 200 * DAY, "the game has stalled"
            chore = next_chore(reader.reads_at)
            clock.move_to(max(chore, timezone.now()) if chore else reader.reads_at)
            if chore or reader.read():
                Heartbeat.objects.update(at=timezone.now())  # The site is up all the while.
                sweep.sweep()
                game.refresh_from_db()
        history = knowledge.history(game, None)
        queued = OrderReport.objects.filter(kind="queue", part="")  # Whole turns.
        assert not Move.objects.filter(via="clock").exists(), "someone timed out"
        result = Result(
            (timezone.now() - began) / DAY,
            sum(type(event).__name__ == "TurnBegan" for event in history),
            Mail.objects.count(),
            queued.count(),
            queued.exclude(outcome="played").count(),
            pace.estimate([each.hours for each in people], 0, turn_time, began, habits.asks_early),
        )
        transaction.set_rollback(True)
    return result


def row(players: int, habits: Habits, results: list[Result]) -> str:
    turns = statistics.median(each.turns for each in results)
    mails = sum(each.mails for each in results) / players / sum(each.days for each in results)
    queued = sum(each.queued for each in results)
    dropped = f"{sum(each.dropped for each in results) / queued:.0%}" if queued else "–"
    lobby = statistics.mean(each.estimate.days for each in results)
    scaled = [each.days * pace.TURNS / each.turns for each in results]
    spread = f"{min(scaled):.1f} to {max(scaled):.1f}"
    figures = f"{statistics.median(scaled):.1f} | {spread} | {turns:.0f} | {mails:.1f} | {dropped}"
    return f"| {habits.name} | {figures} | {lobby:.1f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--players", type=int, nargs="+", default=[5, 7, 9])
    parser.add_argument("--rows", type=int, nargs="+", default=range(len(ROWS)), help="from 0")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--regular", action="store_true", help="people read every 1.5 to 4.5 hours")
    options = parser.parse_args()
    Reader.is_regular = options.regular
    call_command("migrate", verbosity=0)
    # The picture and the layout take most of a mail's time, and none of the game's.
    mock.patch("games.channels.email.compose._render", return_value=("", "", {})).start()
    mock.patch("games.notices.position.board_png", return_value=b"").start()
    for players in options.players:
        print(f"\n| {players} players | Days | Range | Turns | Mails a player and day", end=" ")
        print("| Turns dropped | The lobby says |\n|---|---|---|---|---|---|---|")
        for habits in (ROWS[n] for n in options.rows):
            results = [play(players, habits, options.seed + n) for n in range(options.games)]
            print(row(players, habits, results), flush=True)


if __name__ == "__main__":
    main()
