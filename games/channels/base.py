"""What a channel is. To add one, subclass `Extra` in a new folder here, and name the class in
the setting `TORTUGA_CHANNELS`.

Email is the channel of record: only a mail counts as having asked, and only its failure stops a
clock. Every other channel is an extra, and is given public facts only.
"""

import logging
from abc import ABC, abstractmethod
from collections.abc import Container, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import timezone, translation
from django.utils.module_loading import import_string

from games.channels import errands, queue
from games.channels.errands import Errand
from games.models import Game, Outbox, Player
from games.notices import stored
from games.notices.headline import Headline, is_question, title_of
from games.selectors.links import base_url
from games.selectors.readers import language_of
from games.services.jobs import Job

logger = logging.getLogger(__name__)

_TRIES, _TRY_AGAIN = 3, timedelta(minutes=1)


class Channel(ABC):
    name: str  # As its outbox rows store it.
    job: Job  # The worker's job that calls `send_due`.

    @abstractmethod
    def reaches(self, player: Player) -> bool:
        """Whether this person is owed notices here."""

    @abstractmethod
    def send_due(self, most: int | None = None) -> int:
        """Send what is due, and return how many went."""

    def is_due(self) -> bool:
        return queue.due(self.name).exists()


class Headlines(Channel):
    """Makes one headline of all that a seat is owed. Most channels want `Extra`, below."""

    job = Job.EXTRAS

    @abstractmethod
    def errand_for(self, row: Outbox, headline: Headline) -> Errand | None:
        """`row` is the notice that the headline tells. Any error has it tried again."""

    def not_before(self, player: Player, now: datetime) -> datetime:
        """A later time holds back all that they are owed here, questions too."""
        return now

    def send_due(self, most: int | None = None) -> int:
        return errands.run(self.due_errands, most)

    def due_errands(self, busy: Container[int | None]) -> Iterator[Errand]:
        for row in queue.in_line(self.name):
            if row.tenure_id not in busy and (errand := self._take_up(row)):
                yield errand

    def _take_up(self, row: Outbox) -> Errand | None:
        with _tried_again(row):
            with queue.claiming(row) as claim:
                if not claim:
                    return None
                now = timezone.now()
                if (at := self.not_before(claim.rows[0].player, now)) > now:
                    claim.stored.update(owed_at=at, due_at=at, claimed_until=None)
                    return None
                told = _headline(claim)
            with _tried_again(row, claim):
                if told and (errand := self.errand_for(*told)):
                    return errand._replace(finish=partial(_finish, row, claim, errand))
                queue.settle(claim)
        return None


class Extra(Headlines):
    """A subclass gives `name`, `reaches` and `send`."""

    @abstractmethod
    def send(self, player: Player, headline: Headline) -> None:
        """Raise to have it tried again, a few times. That harms no other notice."""

    def errand_for(self, row: Outbox, headline: Headline) -> Errand:
        self.send(row.player, headline)  # On this thread, so that it may use the database.
        return Errand(row.tenure_id, request=lambda: None, finish=lambda answer: True)


def _finish(row: Outbox, claim: queue.Claim, errand: Errand, answer: Future[Any]) -> bool:
    with _tried_again(row, claim):
        has_arrived = errand.finish(answer)
        queue.settle(claim)
        return has_arrived
    return False


@contextmanager
def _tried_again(row: Outbox, claim: queue.Claim | None = None) -> Iterator[None]:
    """An error in the block puts the rows back, or drops them after their last try."""
    try:
        yield
    except (OperationalError, InterfaceError):
        raise
    except Game.DoesNotExist:
        pass
    except Exception as error:
        logger.warning("Notice %s failed on %s (%s).", row.pk, row.channel, type(error).__name__)
        claim = claim or queue.Claim([row], None)
        if row.attempts + 1 < _TRIES:
            queue.put_back(claim, type(error).__name__, _TRY_AGAIN)
        else:
            queue.settle(claim)


def _headline(claim: queue.Claim) -> tuple[Outbox, Headline] | None:
    """An open question if there is one, and else the latest news."""
    game, first = claim.game, claim.rows[0]
    is_running = game and game.status == Game.Status.PLAYING
    asked = dict(game.decisions.values_list("number", "kind")) if game and is_running else {}
    rows = [row for row in claim.rows if row.decision is None or row.decision in asked]
    rows = [row for row in rows if is_running or not is_question(row)]
    if not rows:
        return None
    row = max(rows, key=lambda each: (each.decision is not None, is_question(each), each.pk))
    with translation.override(language_of(first.player, game, first.tenure)):
        title = title_of(stored.load(row.topic, row.data), asked.get(row.decision or 0, ""))
    path = game.get_absolute_url() if game else "/"
    return row, Headline(game.name if game else "", title, base_url() + path)


def channels(job: Job | None = None) -> list[Channel]:
    found: list[Channel] = [import_string(path)() for path in settings.TORTUGA_CHANNELS]
    return [channel for channel in found if job in (None, channel.job)]


def send_extras(most: int | None = None) -> int:
    return sum(channel.send_due(most) for channel in channels(Job.EXTRAS))
