"""A whole game by mail alone: real replies and services, and simulated people and clock."""

import random
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from django.core import mail as django_mail
from django.db.models import Min
from django.utils import timezone, translation

import engine
from bench.readers import Reader
from games.channels.email import intake
from games.models import Game, Heartbeat, Outbox, Player, Received, Tenure
from games.orders import choosing
from games.presenters.text.moves import label
from games.selectors.table import Table
from games.services.accounts import preferences
from games.services.seating import starting
from games.worker import sweep
from tests.support import post

NAMES = {
    "en": ["Sarah", "Tom", "Hanna", "Minsu", "Pedro", "Grace", "Omar", "Lena", "Jiho"],
    "ko": ["서연", "민수", "지영", "도윤", "하은", "준호", "수빈", "태오", "유진"],
}
ZONES = ["Asia/Seoul", "Europe/Berlin", "America/Los_Angeles"]
_HEDGE = {"en": "{}, I guess", "ko": "아마 {}"}
_SAY = {"en": "say I have my doubts, no. {}", "ko": "말하기 좀 수상한데요 {}번째로"}
_YES = {"en": "yes", "ko": "네"}
HEDGES, TALKS, CHOOSES_EARLY = 0.25, 0.3, 0.8  # Of moves, of visits, and of early asks.


class Correspondent(Reader):
    """Reads their mail now and then, and answers its last question as the easy bot would."""

    def __init__(self, tenure: Tenure, rng: random.Random) -> None:
        super().__init__(tenure, rng, 0, False, False)
        assert tenure.player
        self.address, self.language = tenure.player.email, tenure.player.language

    @property
    def inbox(self) -> list[Any]:
        return [each for each in django_mail.outbox if each.to == [self.address]]

    def read(self) -> bool:
        self._wait()
        fresh, self.mails_read = self.inbox[self.mails_read :], len(self.inbox)
        asking = [each for each in fresh if post.kind_of(each) in ("turn", "reminder", "ahead")]
        if fresh and self.rng.random() < TALKS:
            self._reply(fresh[-1], _SAY[self.language].format(self.rng.randrange(10**6, 10**7)))
        while asking and (answer := self._move(post.kind_of(asking[-1]))):
            if post.kind_of(last := self._reply(asking[-1], answer)) == "confirm":
                last = self._reply(last, _YES[self.language])
            asking = [last] if post.kind_of(last) == "turn" else []
        self.mails_read = len(self.inbox)
        return bool(fresh)

    def _move(self, kind: str) -> str:
        game, view, moves = self._look()
        if kind == "ahead" and not view.decision and self.rng.random() < CHOOSES_EARLY:
            view, moves = self._as_if_asked(view), choosing.plannable(view)
        elif kind == "ahead" or not view.decision:
            return ""
        if not (game.is_live and moves):
            return ""
        move: engine.Move = self._choose(game, view, moves)
        with translation.override(self.language):
            words = label(move, Table(game).names, view.seat)
        return _HEDGE[self.language].format(words) if self.rng.random() < HEDGES else words

    def _reply(self, mail: Any, text: str) -> Any:
        write: Any = post.raw_reply
        intake.receive_raw(write(mail, text), Received.Via.PIPE)
        sweep.sweep()
        return self.inbox[-1]


def start(levels: list[str], language: str, seed: int) -> list[Tenure]:
    """With a player at each of these levels of mail."""
    people = []
    for n, level in enumerate(levels):
        player = Player.objects.create(
            email=f"p{n}@example.org",
            name=NAMES[language][n],
            language=language,
            has_chosen_language=True,
            time_zone=ZONES[n % 3],
        )
        preferences.set_level(player, level)
        people.append(player)
    game = Game(name="Friday Club", clock="waking", turn_time=timedelta(hours=8), asks_early=True)
    tenures = starting.start_new(game, [(each, each.name) for each in people], seed)
    Game.objects.filter(pk=game.pk).update(is_test=False)  # Or every mail would say so.
    return tenures


def play(tenures: list[Tenure], seed: int, move_to: Callable[[datetime], object]) -> Game:
    """To the end, and until all that is owed has gone."""
    rng = random.Random(seed)
    people = [Correspondent(each, rng) for each in tenures]
    game, give_up = tenures[0].game, timezone.now() + timedelta(days=100)
    while Game.objects.get(pk=game.pk).is_live or Outbox.objects.exists():
        reader = min(people, key=lambda each: each.reads_at)
        assert reader.reads_at < give_up, "the game has stalled"
        chores = [
            Outbox.objects.aggregate(at=Min("due_at"))["at"],
            Player.objects.aggregate(at=Min("gazette_at"))["at"],
            Game.objects.aggregate(at=Min("foresee_at"))["at"],
        ]
        soonest = timezone.now() + timedelta(minutes=2)
        move_to(max(min([reader.reads_at, *filter(None, chores)]), soonest))
        Heartbeat.objects.update(at=timezone.now())  # The site is up all the while.
        sweep.sweep()
        if reader.reads_at <= timezone.now() and Game.objects.get(pk=game.pk).is_live:
            reader.read()
    return Game.objects.get(pk=game.pk)
