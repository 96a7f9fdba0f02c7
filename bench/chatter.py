"""How much mail each level brings at a table that talks, and how long its silences are.

python -m bench.chatter [--games 4] [--players 7]
"""

import argparse
import random
import statistics
from collections import defaultdict
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple
from unittest import mock

import time_machine

from bench.pace import DAY, MONDAY, Habits, next_chore, seat_people  # It sets Django up.

# isort: split
from django.core.management import call_command
from django.db import transaction
from django.utils import timezone

from bench.readers import Reader
from games.models import Game, Heartbeat, Player, Tenure
from games.services.accounts import preferences
from games.services.play import talk
from games.services.seating import starting
from games.worker import sweep

LEVELS = ("needed", "daily", "everything")
TALKS, MENTIONS = 0.4, 0.2  # Of the visits to the page, and of the lines said.
_STEP = timedelta(minutes=10)


class Talker(Reader):
    """Moves on the page, so every mail that they get is unprompted."""

    def read(self) -> bool:
        has_visited = super().read()
        if has_visited and self.rng.random() < TALKS:
            others = self.tenure.game.tenures.exclude(pk=self.tenure.pk)
            name = f"@{self.rng.choice(others).name} " * (self.rng.random() < MENTIONS)
            talk.say(self.tenure, f"{name}I have my doubts ({self.rng.random():.4f})")
        return has_visited


class Inbox(NamedTuple):
    level: str
    days: float
    mails: int
    at_night: int  # Other than questions.
    silence: timedelta  # The longest, in waking hours.
    whole_days: int
    silent_days: int


def inbox(tenure: Tenure, began: datetime, ended: datetime) -> Inbox:
    player = Player.objects.get(pk=tenure.player_id)
    hours, zone = player.hours, player.zone
    mails = list(player.mails.filter(sent_at__lte=ended).values_list("sent_at", "kind"))
    times = sorted(at for at, _ in mails)

    def is_awake(at: datetime) -> bool:
        return hours.next_awake(at) == at

    def waking(start: datetime, end: datetime) -> timedelta:
        return _STEP * sum(is_awake(start + n * _STEP) for n in range((end - start) // _STEP))

    first, last = began.astimezone(zone).date(), ended.astimezone(zone).date()
    whole = {first + n * DAY for n in range(1, (last - first).days)}
    return Inbox(
        player.mail_level,
        (ended - began) / DAY,
        len(mails),
        sum(kind not in ("turn", "reminder") and not is_awake(at) for at, kind in mails),
        max(waking(a, b) for a, b in pairwise([began, *times, ended])),
        len(whole),
        len(whole - {at.astimezone(zone).date() for at in times}),
    )


def play(players: int, seed: int) -> tuple[list[Inbox], float]:
    """Also the lines of talk a day."""
    rng = random.Random(seed)
    began = MONDAY + rng.random() * DAY
    with time_machine.travel(began, tick=False) as clock, transaction.atomic():
        people = seat_people(players, Habits("", sun=True), rng)
        for n, person in enumerate(people):
            preferences.set_level(person, LEVELS[(n + seed) % len(LEVELS)])
        game = Game.objects.create(name="Pace", clock="waking", turn_time=timedelta(hours=800))
        tenures = starting.start_new(game, [(each, each.email[:2]) for each in people], seed)
        talkers = [Talker(each, rng, 0, False, False) for each in tenures]
        game.refresh_from_db()
        while game.is_live:
            talker = min(talkers, key=lambda each: each.reads_at)
            assert talker.reads_at < began + 200 * DAY, "the game has stalled"
            chore = next_chore(talker.reads_at)
            clock.move_to(max(chore or talker.reads_at, timezone.now() + timedelta(seconds=1)))
            if chore or talker.read():
                Heartbeat.objects.update(at=timezone.now())  # The site is up all the while.
                sweep.sweep()
                game.refresh_from_db()
        ended = timezone.now()
        found = [inbox(each, began, ended) for each in tenures]
        lines = game.messages.count() / ((ended - began) / DAY)
        transaction.set_rollback(True)
    return found, lines


def row(level: str, inboxes: list[Inbox]) -> str:
    a_day = sum(each.mails for each in inboxes) / sum(each.days for each in inboxes)
    silences = [each.silence / timedelta(hours=1) for each in inboxes]
    silent = f"{sum(e.silent_days for e in inboxes)} of {sum(e.whole_days for e in inboxes)}"
    longest = f"{statistics.median(silences):.0f} h, {max(silences):.0f} h"
    night = sum(each.at_night for each in inboxes)
    return f"| {level} | {len(inboxes)} | {a_day:.1f} | {longest} | {silent} | {night} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--players", type=int, default=7)
    options = parser.parse_args()
    call_command("migrate", verbosity=0)
    mock.patch("games.notices.picture._draw", return_value=b"").start()
    by_level, talk_a_day = defaultdict(list), []
    for seed in range(options.games):
        inboxes, lines = play(options.players, seed)
        talk_a_day.append(lines)
        for each in inboxes:
            by_level[each.level].append(each)
    print("| Level | Players | Mails a day | Longest waking silence: median, worst", end=" ")
    print("| Silent days | Other than questions at night |\n|---|---|---|---|---|---|")
    for level in LEVELS:
        print(row(level, by_level[level]))
    print(f"The table said {statistics.mean(talk_a_day):.0f} lines a day.")


if __name__ == "__main__":
    main()
