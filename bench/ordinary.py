"""A simulated player who answers only what they are asked, and never opens Orders."""

import random
from datetime import timedelta

from django.utils import timezone

import engine
from bench.readers import Reader
from engine.cards import RIVALS
from games.common import clocks
from games.models import Mail, Move, Tenure
from games.orders import choosing
from games.orders.notation import Kind, is_action, parse_order
from games.presenters.text import order_suggestions
from games.selectors.orders import orders_of
from games.services.play import orders
from games.services.play.submit import submit

ANSWERS = 0.8  # Of the early asks, and of the one-tap offers that follow an answer.
PUSHED = ("turn", "reminder", "ahead")
_PUSH_READ = timedelta(hours=1)  # Of waking time, at most.
_VOTE_CALLS = (engine.Verb.ATTACK, engine.Verb.MUTINY, engine.Verb.BRAWL)


class Ordinary(Reader):
    """Taps a mail's buttons, so that every mail which they get is unprompted."""

    def __init__(self, tenure: Tenure, rng: random.Random, has_push: bool) -> None:
        super().__init__(tenure, rng, 0, False, False)
        self.has_push, self.last_read, self.last_pushed = has_push, 0, 0
        self.has_weighed: dict[Kind, bool] = {}  # A standing order, for each kind voted in.

    def hear_push(self) -> None:
        if not self.has_push:
            return
        pushed = self.tenure.mails.filter(kind__in=PUSHED, pk__gt=self.last_pushed)
        if last := max(pushed.values_list("pk", flat=True), default=0):
            self.last_pushed, hours = last, self.tenure.player.hours
            soon = clocks.runs_out(timezone.now(), _PUSH_READ * self.rng.random(), [], hours)
            self.reads_at = min(self.reads_at, soon)

    def read(self) -> bool:
        self._wait()
        mails = list(self.tenure.mails.filter(pk__gt=self.last_read).order_by("pk"))
        if not mails:
            return False
        self.last_read = mails[-1].pk
        while self._answer():
            pass
        for mail in mails:
            self._take_standing_orders(mail)
        if asks := [mail for mail in mails if mail.kind == "ahead"]:
            self._choose_early(asks[-1])
        return True

    def _bothers(self) -> bool:
        return self.rng.random() < ANSWERS

    def _answer(self) -> bool:
        game, view, moves = self._look()
        if not view.decision:
            return False
        submit(self.tenure, str(self._choose(game, view, moves)), view.decision.id, Move.Via.PAGE)
        if game.asks_early and view.vote:
            self.has_weighed.setdefault(Kind(view.vote.kind), False)
        return True

    def _take_standing_orders(self, mail: Mail) -> None:
        """For a vote that it asks for ahead, and once for each kind that they have voted in."""
        offered = [parse_order(text) for text in mail.offered if text.startswith("always ")]
        for kind in dict.fromkeys(each.kind for each in offered):
            if kind not in mail.question.votes:
                if self.has_weighed.get(kind, True):
                    continue
                self.has_weighed[kind] = True
            game, view, _ = self._look()
            if game.is_live and kind not in orders_of(self.tenure) and self._bothers():
                fitting = [each for each in offered if each.kind is kind]
                own = [each for each in fitting if view.loyalty in each.ranking]
                orders.give(self.tenure, str((own or fitting)[0]))

    def _choose_early(self, mail: Mail) -> None:
        game, view, _ = self._look()
        since = game.moves.filter(number__gt=mail.version, seat=view.seat)
        is_past = any(map(is_action, since.values_list("text", flat=True)))
        if is_past or not game.is_live or Kind.QUEUE in orders_of(self.tenure):
            return
        # A button or a line of the mail leads to every move of its verb.
        verbs = {each.removeprefix("?").partition(" ")[0] for each in mail.offered}
        moves = [move for move in choosing.plannable(view) if move.verb in verbs]
        if not (moves and self._bothers()):
            return
        move = self._choose(game, self._as_if_asked(view), moves)
        text = " then ".join([str(move), *self._sealed(move, view)])
        turn = orders.parse_turn(text)
        orders.give(self.tenure, str(turn))
        if (fallbacks := order_suggestions.fallbacks(turn=turn, view=view)) and self._bothers():
            orders.add_fallback(self.tenure, fallbacks[0])

    def _sealed(self, move: engine.Move, view: engine.View) -> list[str]:
        """Whoever calls a vote is asked for their card and hold in the same step."""
        if move.verb not in _VOTE_CALLS:
            return []
        side = view.loyalty if view.loyalty in RIVALS else min(RIVALS, key=view.score.of)
        part = {"attack": "cannon", "mutiny": "skull", "brawl": side}[move.verb]
        return [f"vote {part}", *([f"stow {side}"] if move.verb is engine.Verb.ATTACK else [])]
