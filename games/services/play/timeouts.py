"""Reminds those who are running out of time, and moves for those who have."""

import random
from collections.abc import Iterator
from datetime import datetime

from django.db.models import QuerySet

import engine
from games.models import Decision, Game, Move
from games.selectors import knowledge
from games.services import outbox
from games.services.clocks import deadlines, faults, outages
from games.services.locks import LockedGame, locked, needs_lock
from games.services.play.submit import submit


def _running() -> QuerySet[Decision]:
    return Decision.objects.filter(game__status=Game.Status.PLAYING, game__set_aside_at=None)


def overdue(now: datetime) -> QuerySet[Decision]:
    return _running().filter(deadline__lte=now)


def to_remind(now: datetime) -> QuerySet[Decision]:
    return _running().filter(remind_at__lte=now)


def play_overdue(horizon: datetime) -> Iterator[None]:
    """Yields after each one, so that the sweep can show that it is alive."""
    for pk, game_id in overdue(horizon).order_by("deadline").values_list("pk", "game"):
        with faults.contained(game_id), locked(game_id) as game:
            decision = _current(game, pk)
            if (
                decision
                and decision.deadline
                and decision.deadline <= _still(horizon)
                and not decision.orders_at
                # Nobody times out on a question that we still have to send.
                and not outbox.is_still_to_ask(decision)
            ):
                play_clock_move(game, decision)
        yield


def remind(horizon: datetime) -> Iterator[None]:
    for pk, game_id in to_remind(horizon).order_by("remind_at").values_list("pk", "game"):
        with faults.contained(game_id), locked(game_id) as game:
            decision = _current(game, pk)
            if decision and decision.remind_at and decision.remind_at <= _still(horizon):
                decision.is_reminded, decision.remind_at = True, None
                decision.save(update_fields=["is_reminded", "remind_at"])
                outbox.ask([decision], reminder=True)
        yield


@needs_lock
def play_clock_move(game: LockedGame, decision: Decision) -> Move:
    view = knowledge.view(game, decision.seat)
    moves = knowledge.legal_moves(game, decision.seat)
    move = engine.clock_move(view, moves, random.SystemRandom())
    return submit(decision.tenure, move, decision.number, Move.Via.CLOCK)


def _still(horizon: datetime) -> datetime:
    """The system clock may have gone back since the sweep began."""
    return min(horizon, outages.horizon())


def _current(game: LockedGame, pk: int) -> Decision | None:
    """The decision as it is under the lock: it may have been answered, or its clock stopped."""
    found = list(game.decisions.filter(pk=pk).select_related("tenure__player"))
    if not found or game.status != Game.Status.PLAYING:
        return None
    deadlines.refresh(game, found)
    return found[0]
