"""Answers for bots. They think outside the game's lock, and use the door that people use."""

import logging
import random
from contextlib import suppress
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

import engine
from games.errors import NotOpen
from games.models import Decision, Game, Move
from games.selectors import knowledge
from games.services import acts, faults
from games.services.play import play
from tortuga_site.logs import describe

logger = logging.getLogger(__name__)

# If a worker dies while it thinks, another takes over after this long.
LEASE = timedelta(seconds=15)


def due() -> QuerySet[Decision]:
    return Decision.objects.filter(
        bot_at__lte=timezone.now(), game__status=Game.Status.PLAYING, game__set_aside_at=None
    )


def play_due(game: Game | None = None, most: int | None = None) -> int:
    """Answer what bots are asked, in one game or in all, longest waiting first."""
    made = 0
    while made != most:
        waiting = due().filter(game=game) if game else due()
        decision = waiting.select_related("game", "tenure").order_by("bot_at").first()
        if not decision:
            break
        mine = Decision.objects.filter(pk=decision.pk, bot_at=decision.bot_at)
        if mine.update(bot_at=timezone.now() + LEASE):
            with faults.contained(decision.game_id), suppress(NotOpen):
                _answer(decision)
            made += 1
    return made


def _answer(decision: Decision) -> None:
    game = decision.game
    view, moves = knowledge.sight(game, decision.seat)
    history = knowledge.history(game, decision.seat)
    # A test game repeats; in any other, nothing about the deal reaches the bot's dice.
    rng = random.Random(f"bot {game.seed} {decision.number}" if game.is_test else None)
    try:
        move, via = (
            engine.bots.choose(view, moves, history, rng, level=game.bot_level),
            Move.Via.BOT,
        )
        if move not in moves:
            raise ValueError("The bot chose an illegal move.")
    except Exception as error:
        logger.exception("A bot failed in game %s; the clock plays for it.", game.pk)
        acts.record("bot-failed", game, seat=decision.seat, error=describe(error))
        move, via = engine.clock_move(view, moves, rng), Move.Via.CLOCK
    play(decision.tenure, move, decision.number, via)
