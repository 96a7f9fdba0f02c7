"""A simulated player: reads mail now and then, and opens the page only if some has come."""

import random
from dataclasses import replace
from datetime import timedelta

from django.utils import timezone

import engine
from engine.cards import STARRED
from games.common import clocks
from games.models import Game, Move, Tenure
from games.orders import choosing
from games.orders.notation import Kind
from games.presenters.text import order_suggestions
from games.selectors import knowledge
from games.selectors.orders import orders_of
from games.services.play import orders
from games.services.play.submit import submit

GAP = timedelta(hours=3)  # Of waking time, on average.


class Reader:
    is_regular = False  # Then each gap is within a half of the average; else it is memoryless.

    def __init__(
        self, tenure: Tenure, rng: random.Random, standing: float, queues: bool, in_turn: bool
    ) -> None:
        self.tenure, self.rng, self.queues, self.in_turn = tenure, rng, queues, in_turn
        self.standing = [kind for kind in order_suggestions.STANDING if rng.random() < standing]
        self.mails_read = 0
        self.is_waiting = False
        self._put_off(rng.random())

    def _put_off(self, gaps: float) -> None:
        self.reads_at = clocks.runs_out(timezone.now(), GAP * gaps, [], self.tenure.player.hours)

    def hear_push(self) -> None:
        """They have none."""

    def _wait(self) -> None:
        self._put_off(self.rng.uniform(0.5, 1.5) if self.is_regular else self.rng.expovariate(1))

    def read(self) -> bool:
        """Whether they went to the page."""
        self._wait()
        mails = self.tenure.mails.count()
        if mails == self.mails_read and not self.is_waiting:
            return False
        self.mails_read = mails
        while self._answer():
            pass
        self._leave_orders()
        return True

    def _look(self) -> tuple[Game, engine.View, list[engine.Move]]:
        game = Game.objects.get(pk=self.tenure.game_id)
        seat = self.tenure.number
        return game, knowledge.view(game, seat), knowledge.legal_moves(game, seat)

    def _choose(self, game: Game, view: engine.View, moves: list[engine.Move]) -> engine.Move:
        history = knowledge.history(game, self.tenure.number)
        return engine.bots.choose(view, moves, history, self.rng, level="easy")

    def _answer(self) -> bool:
        game, view, moves = self._look()
        self.is_waiting = self.in_turn and view.decision not in (None, *view.awaited[:1])
        if not view.decision or self.is_waiting:
            return False
        move = self._choose(game, view, moves)
        submit(self.tenure, str(move), view.decision.id, Move.Via.PAGE)
        return True

    def _leave_orders(self) -> None:
        if not (self.standing or self.queues):
            return
        game, view, _ = self._look()
        if not game.is_live:
            return
        given = orders_of(self.tenure)
        for kind in self.standing:
            if kind not in given:
                presets = order_suggestions.presets(kind, view)
                own = [each for each in presets if view.loyalty in each.ranking]
                orders.give(self.tenure, str((own or presets)[0]))
        if self.queues and Kind.QUEUE not in given:
            self._queue(game, view)

    def _as_if_asked(self, view: engine.View) -> engine.View:
        turn = choosing.as_if_asked(view)
        if view.resolving:  # A bot counts the cards, and this one is in no pile yet.
            pile = "gone" if view.resolving.card in STARRED else "discards"
            turn = replace(turn, **{pile: (*getattr(turn, pile), view.resolving.card)})
        return turn

    def _queue(self, game: Game, view: engine.View) -> None:
        """What they would play now, and the best move that names none of the same cards."""
        turn, moves = self._as_if_asked(view), choosing.plannable(view)
        if not moves:
            return
        plan = [self._choose(game, turn, moves)]
        if others := [m for m in moves if m != plan[0] and not {*m.slots} & {*plan[0].slots}]:
            plan.append(self._choose(game, turn, others))
        orders.give(self.tenure, "queue " + " else ".join(map(str, plan)))
