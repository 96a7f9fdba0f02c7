"""Reminds those who are running out of time, and moves for those who have."""

import random
from collections.abc import Iterator
from datetime import datetime

from django.db.models import QuerySet

import engine
from games.models import Decision, Game, Move
from games.selectors import knowledge
from games.services import outbox
from games.services.clocks import deadlines, faults
from games.services.locks import locked
from games.services.play import order_firing
from games.services.play.moves import play


def _running() -> QuerySet[Decision]:
    return Decision.objects.filter(game__status=Game.Status.PLAYING, game__set_aside_at=None)


def play_overdue(horizon: datetime) -> Iterator[None]:
    """Yields after each one, so that the sweep can show that it is alive."""
    due = _running().filter(deadline__lte=horizon).order_by("deadline")
    for pk, game_id in due.values_list("pk", "game"):
        with faults.contained(game_id), locked(game_id) as game:
            decision = _current(game, pk)
            if (
                decision
                and decision.deadline
                and decision.deadline <= horizon
                and not decision.orders_at
                # Nobody times out on a question that we still have to send.
                and not game.owed.filter(decision=decision.number, topic="ask").exists()
            ):
                play_clock_move(game, decision)
        yield


def remind(horizon: datetime) -> Iterator[None]:
    due = _running().filter(remind_at__lte=horizon).order_by("remind_at")
    for pk, game_id in due.values_list("pk", "game"):
        with faults.contained(game_id), locked(game_id) as game:
            decision = _current(game, pk)
            if decision and decision.remind_at and decision.remind_at <= horizon:
                decision.is_reminded, decision.remind_at = True, None
                decision.save(update_fields=["is_reminded", "remind_at"])
                outbox.ask([decision], "reminder")
        yield


def play_clock_move(game: Game, decision: Decision) -> Move:
    """The caller holds the lock."""
    view, moves = knowledge.sight(game, decision.seat)
    move = engine.clock_move(view, moves, random.SystemRandom())
    made = play(decision.tenure, move, decision.number, Move.Via.CLOCK, game)
    if made.sets_off_orders:
        order_firing.fire(game.pk)
    return made


def _current(game: Game, pk: int) -> Decision | None:
    """The decision as it is under the lock: it may have been answered, or its clock stopped."""
    found = list(game.decisions.filter(pk=pk).select_related("tenure__player"))
    if not found or game.status != Game.Status.PLAYING:
        return None
    deadlines.refresh(found)
    return found[0]
