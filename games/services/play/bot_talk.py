"""What bots say. It is stored with the move or the question that calls for it, or not at all.

Nothing here owes anyone a notice: a bot's words go with whatever mail is sent anyway.
"""

import logging
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction

from engine import bots
from engine.events import TurnBegan
from games.models import Game, Message, Move, Tenure
from games.presenters.text.talk import Shrug, claim_codes
from games.reader.claims import questions_in
from games.selectors import knowledge
from games.selectors.knowledge import history_with_claims
from games.services.locks import LockedGame, needs_lock

logger = logging.getLogger(__name__)

_LONGEST_TURN = 50  # In moves, with room to spare.


@needs_lock
def remark(game: LockedGame, bot: Tenure, action: Move) -> None:
    """Right after a bot's action, unless a bot has spoken since this turn's first move."""
    with _harmless(game):
        began = _turn_began(game, action)
        if game.is_over or game.messages.filter(tenure__is_bot=True, version__gt=began).exists():
            return
        view = knowledge.view(game, bot.number)
        history = history_with_claims(game, bot.number)
        if code := bots.remark(view, history, _dice(game, bot, "remark")):
            _post(game, bot, code, len(view.players))


@needs_lock
def answer(game: LockedGame, question: Message, tenures: Sequence[Tenure]) -> None:
    """Each bot that is spoken to says something: its claims once between moves, or one line."""
    seated = [each for each in tenures if each.is_bot]
    if not seated or game.status == Game.Status.ABANDONED:
        return
    with _harmless(game):
        asked = questions_in(question.text, {each.number: each.name for each in tenures})
        for bot in seated:
            topics = [topic for seat, topic in asked if seat == bot.number]
            if topics or bot.number in question.mentions:
                for code in _reply(game, bot, question.seat, topics):
                    _post(game, bot, code, len(tenures))


def _reply(game: Game, bot: Tenure, asker: int, topics: Sequence[str]) -> list[str]:
    if not (known := [each for each in topics if each in list(bots.Topic)]):
        return [Shrug.ASK_ME]
    view, history = knowledge.view(game, bot.number), history_with_claims(game, bot.number)
    codes = [
        code
        for topic in known
        for code in bots.answer(view, history, topic, asker, _dice(game, bot, topic))
    ]
    given = _answers_given(game, bot)
    fresh = [code for code in codes if code not in given]
    return fresh or [Shrug.AS_BEFORE if codes else Shrug.UNDECIDED]


@contextmanager
def _harmless(game: Game) -> Iterator[None]:
    try:
        with transaction.atomic():
            yield
    except Exception:
        logger.exception("A bot failed to speak in game %s.", game.pk)


def _turn_began(game: Game, action: Move) -> int:
    """The move that began the action's turn. With two players a turn has two actions."""
    earlier = game.moves.filter(number__lt=action.number).order_by("-number")
    for number, stored in earlier.values_list("number", "events")[:_LONGEST_TURN]:
        if any(isinstance(event, TurnBegan) for event in knowledge.heard(stored, None)):
            return int(number)
    return 0


def _answers_given(game: Game, bot: Tenure) -> set[str]:
    """Since the last move. What it said before any person spoke was unasked."""
    recent = game.messages.filter(version=game.version)
    first = recent.filter(tenure__is_bot=False).values("pk")[:1]
    return set(recent.filter(tenure=bot, pk__gt=first).values_list("claim", flat=True))


def _dice(game: Game, bot: Tenure, subject: str) -> random.Random:
    """A test game repeats; in any other, nothing about the deal reaches them."""
    seed = f"talk {game.seed} {game.version} {bot.number} {subject}"
    return random.Random(seed if game.is_test else None)


def _post(game: Game, bot: Tenure, code: str, seats: int) -> None:
    is_claim = code in claim_codes(seats)
    if not (is_claim or isinstance(code, Shrug)):
        raise ValueError("The bot made a claim that is not a stock one.")
    heard = [code] if is_claim and not game.is_over else []
    game.messages.create(tenure=bot, seat=bot.number, claim=code, version=game.version, heard=heard)
