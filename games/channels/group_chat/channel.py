"""A game has one outbox row at most. The post is written when it is sent, and tells all since the
last one that arrived, so a row that is given up loses no news."""

import logging
from collections.abc import Container, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager
from datetime import timedelta
from functools import partial

from games.channels import parallel, queue, senders
from games.channels.group_chat import posting
from games.channels.parallel import Delivery
from games.common.errors import Refusal
from games.models import Game, GroupChat, Outbox, Player
from games.models.mail import GROUP_CHAT
from games.notices import group_chat as posts
from games.services import outbox
from games.services.locks import locked
from games.services.seating import group_chat

logger = logging.getLogger(__name__)

TRIES = 10
_FIRST_WAIT, _LONGEST_WAIT = timedelta(seconds=30), timedelta(hours=1)


def send_due(most: int | None = None) -> int:
    with senders.alone_with(GROUP_CHAT) as is_alone:
        return parallel.run(_due_deliveries, most) if is_alone else 0


def send_test(game: Game, host: Player) -> None:
    """Raises `Refusal` with the cause, unless the service has taken the message."""
    chat = group_chat.for_testing(game, host)
    url, failure = posting.send(chat.url, posts.test(game, host))
    with locked(game.pk) as game:
        same = GroupChat.objects.filter(pk=chat.pk)
        if same.update(url=url, is_failing=bool(failure)) and failure and failure.is_gone:
            group_chat.forget(game)
    if failure:
        raise Refusal(failure.sentence)


def _due_deliveries(busy: Container[int | None]) -> Iterator[Delivery]:
    for row in queue.in_line(GROUP_CHAT, parallel.AT_ONCE):
        if row.game_id not in busy and (delivery := _take_up(row)):
            yield delivery


def _take_up(row: Outbox) -> Delivery | None:
    with _on_its_own(row), queue.claiming(row) as claim:
        if not (claim and claim.game):
            return None
        chat = GroupChat.objects.filter(game=claim.game).first()
        if chat and (post := posts.news(claim.game, chat)):
            finish = partial(_finish, claim, chat, posts.reached(claim.game))
            return Delivery(chat.game_id, partial(posting.send, chat.url, post), finish)
        queue.settle(claim)
    return None


def _finish(
    claim: queue.Claim, chat: GroupChat, told: posts.Mark, answer: Future[posting.Result]
) -> bool:
    row = claim.rows[0]
    with _on_its_own(row), locked(chat.game_id) as game:
        url, failure = answer.result()
        same = GroupChat.objects.filter(pk=chat.pk)
        if not same.update(url=url, is_failing=bool(failure)):
            return not failure  # It was removed meanwhile, and its row with it.
        if not failure:
            same.update(**told._asdict())
            queue.settle(claim)
            if posts.reached(game) != told:
                outbox.tell_group(game)
            return True
        if failure.is_gone:
            group_chat.forget(game)
            group_chat.tell_it_is_gone(game)
        else:
            logger.warning("Post %s to a group chat failed (%s).", row.pk, failure.code)
            _try_later(claim, failure.code, failure.wait)
    return False


def _on_its_own(row: Outbox) -> AbstractContextManager[None]:
    def failed(error: Exception) -> None:
        logger.exception("Post %s to a group chat failed.", row.pk)
        _try_later(queue.Claim([row], None), type(error).__name__, timedelta())

    return parallel.contained(failed)


def _try_later(claim: queue.Claim, code: str, asked: timedelta) -> None:
    attempts = claim.rows[0].attempts
    if attempts + 1 < TRIES:
        queue.put_back(claim, code, max(asked, min(_FIRST_WAIT * 2**attempts, _LONGEST_WAIT)))
    else:
        queue.settle(claim)
