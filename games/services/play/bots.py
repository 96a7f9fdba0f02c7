"""Answers for bots. They think outside the game's lock, and use the door that people use."""

import logging
import random
import time
from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

import engine
from games.common.errors import NotOpen
from games.models import Decision, Game, Move
from games.models.prepared import prepared
from games.selectors import knowledge
from games.selectors.knowledge import history_with_claims
from games.services import audit
from games.services.clocks import faults
from games.services.play.submit import submit
from tortuga_site.logs import describe

logger = logging.getLogger(__name__)

# If a worker dies while it thinks, another takes over after this long.
LEASE = timedelta(seconds=15)
_CATCH_UP = 3  # Seconds.


def due(now: datetime) -> QuerySet[Decision]:
    return Decision.objects.filter(
        bot_at__lte=now,
        orders_at=None,
        game__status=Game.Status.PLAYING,
        game__set_aside_at=None,
    )


def _in_line(now: datetime) -> QuerySet[Decision]:
    return due(now).select_related("game", "tenure__seat").order_by("bot_at")


@prepared
def _next(now: datetime) -> QuerySet[Decision]:
    return _in_line(now)[:1]


@prepared
def _next_in_game(now: datetime, game: int) -> QuerySet[Decision]:
    return _in_line(now).filter(game=game)[:1]


def play_due(game: Game | None = None, most: int | None = None) -> int:
    """Answer what bots are asked, in one game or in all, longest waiting first."""
    made = 0
    while made != most:
        now = timezone.now()
        if not (found := _next_in_game(now, game.pk) if game else _next(now)):
            break
        decision = found[0]
        mine = Decision.objects.filter(pk=decision.pk, bot_at=decision.bot_at)
        if mine.update(bot_at=timezone.now() + LEASE):
            with faults.contained(decision.game_id), suppress(NotOpen):
                _answer(decision)
            made += 1
    return made


def catch_up(game: Game) -> None:
    """Wait a moment for a practice game's bots, so that the next page has a question on it."""
    give_up = time.monotonic() + _CATCH_UP
    while game.decisions.exclude(bot_at=None).exists() and time.monotonic() < give_up:
        if not play_due(game, most=1):
            time.sleep(0.02)  # A worker has it.


def _answer(decision: Decision) -> None:
    game = decision.game
    view = knowledge.view(game, decision.seat)
    moves = knowledge.legal_moves(game, decision.seat)
    if not view.decision or view.decision.id != decision.number:
        return  # It was answered between the two reads.
    history = history_with_claims(game, decision.seat)
    # A test game repeats; in any other, nothing about the deal reaches the bot's dice.
    rng = random.Random(f"bot {game.seed} {decision.number}" if game.is_test else None)
    level = game.bot_level if decision.tenure.is_bot else Game.Level.STRONG
    try:
        move, via = engine.bots.choose(view, moves, history, rng, level=level), Move.Via.BOT
        if move not in moves:
            raise ValueError("The bot chose an illegal move.")
    except Exception as error:
        logger.exception("A bot failed in game %s; the clock plays for it.", game.pk)
        audit.record("bot-failed", game, seat=decision.seat, error=describe(error))
        move, via = engine.clock_move(view, moves, rng), Move.Via.CLOCK
    submit(decision.tenure, move, decision.number, via)
