"""Takes rows out of the outbox for one message, and settles them when it has gone or failed."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Case, Q, QuerySet, When
from django.utils import timezone

from games.models import Decision, Game, Outbox
from games.models.prepared import prepared
from games.notices import topics
from games.notices.topics import TOPICS, Speed
from games.services import outbox
from games.services.locks import LockedGame, locked
from games.services.play import early_choices

_BATCH = 50
_LONGEST_WATCHED = timedelta(minutes=5)  # Then an open question is mailed all the same.


@dataclass
class Claim:
    """The rows that one sender has taken, oldest first."""

    rows: list[Outbox]
    game: LockedGame | None  # As it was then. It is locked only inside `claiming`.
    later: list[Outbox] = field(default_factory=list)  # Not due or taken, but a mail may tell them.

    @property
    def stored(self) -> QuerySet[Outbox]:
        return Outbox.objects.filter(pk__in=[row.pk for row in self.rows])


def due(channel: str, now: datetime) -> QuerySet[Outbox]:
    return Outbox.objects.filter(due_at__lte=now, channel=channel)


def _in_order(channel: str, now: datetime) -> QuerySet[Outbox]:
    first = [rule.topic for rule in TOPICS.values() if rule.speed is Speed.FIRST]
    # Questions come before news only where they have had to wait, and so have been passed over.
    waiting = When(~Q(held_by=""), decision__isnull=False, then=1)
    return due(channel, now).order_by(
        Case(When(topic__in=first, then=0), waiting, default=2), "due_at", "pk"
    )


@prepared
def _first_batch(channel: str, now: datetime) -> QuerySet[Outbox]:
    return _in_order(channel, now)[:_BATCH]


def in_line(channel: str, more: int = 0) -> list[Outbox]:
    """The first rows that are due. A caller who will pass over some asks for so many `more`."""
    rows = _first_batch(channel, timezone.now())
    if more and len(rows) == _BATCH:
        return list(_in_order(channel, timezone.now())[: _BATCH + more])
    return rows


@prepared
def _if_due(pk: int, channel: str, now: datetime) -> QuerySet[Outbox]:
    return due(channel, now).select_related("player", "tenure").filter(pk=pk)


@prepared
def _owed_to_seat(tenure: int, channel: str) -> QuerySet[Outbox]:
    return Outbox.objects.filter(tenure=tenure, channel=channel)


@prepared
def _unheard_decisions(tenure: int) -> QuerySet[Decision, int]:
    unheard = Decision.objects.filter(tenure=tenure, orders_at__isnull=False)
    return unheard.values_list("pk", flat=True)


def retry_over_budget() -> None:
    """When a process starts, since the operator may have raised the budget."""
    Outbox.objects.filter(held_by=Outbox.Hold.BUDGET).update(due_at=timezone.now())


def lock_for(row: Outbox) -> AbstractContextManager[LockedGame | None]:
    return locked(row.game_id) if row.game_id else transaction.atomic()


@contextmanager
def claiming(row: Outbox) -> Iterator[Claim | None]:
    """This row and all else that its seat is owed there. The caller holds a sender's lock.

    The block runs under the game's lock, so that it reads the facts of one moment.
    """
    with lock_for(row) as game:
        yield _claim(row, game)


def _claim(seen: Outbox, game: LockedGame | None) -> Claim | None:
    now = timezone.now()
    # It may have changed since.
    if not (found := _if_due(seen.pk, seen.channel, now)):
        return None
    row = found[0]
    if _put_off(row):
        return None
    is_alone = row.topic in topics.ALONE
    if game and not is_alone:
        early_choices.before_sending(game, row)
    rows, later = [row], []
    if row.tenure_id and not is_alone:
        owed = _owed_to_seat(row.tenure_id, row.channel)
        others = [each for each in owed if each != row and each.topic not in topics.ALONE]
        for each in others:
            each.player, each.tenure = row.player, row.tenure
        if _awaits_orders(row, game):
            return None
        rows += [each for each in others if each.owed_at <= now and not _put_off(each)]
        later = [each for each in others if each not in rows and each.decision is None]
    claim = Claim(sorted(rows, key=lambda each: each.pk), game, later)
    claim.stored.update(is_claimed=True)
    return claim


def _put_off(row: Outbox) -> bool:
    """While its reader is watching, or until the morning if night has come since it was owed."""
    now = timezone.now()
    if row.topic in topics.ALONE and row.owed_at > now:  # It was hurried with the seat's others.
        Outbox.objects.filter(pk=row.pk).update(due_at=row.owed_at, held_by="")
        return True
    if until := _watched_until(row, now):
        Outbox.objects.filter(pk=row.pk).update(due_at=until, held_by="")
        return True
    if row.decision is not None or not row.player.has_night:
        return False
    at = outbox.earliest(topics.load(row.topic, row.data).rule, row.player, now)
    if at > now:
        Outbox.objects.filter(pk=row.pk).update(owed_at=at, due_at=at, held_by="")
    return at > now


def _watched_until(row: Outbox, now: datetime) -> datetime | None:
    seat = row.tenure
    if not (seat and seat.is_watching and topics.load(row.topic, row.data).rule.on_page):
        return None
    assert seat.watching_until
    if row.decision is None:
        return seat.watching_until
    asked = seat.decisions.filter(number=row.decision).values_list("opened_at", flat=True).first()
    until = min(seat.watching_until, (asked or row.owed_at) + _LONGEST_WATCHED)
    return until if until > now else None


def _awaits_orders(row: Outbox, game: Game | None) -> bool:
    """Nobody is sent a question that an order is about to answer."""
    is_playing = game and game.status == Game.Status.PLAYING
    return bool(is_playing and row.tenure_id and _unheard_decisions(row.tenure_id))


def settle(claim: Claim) -> None:
    """These rows are done with: their message has gone, or nothing will."""
    claim.stored.delete()


def put_back(claim: Claim, error: str, delay: timedelta, *, held_by: str = "") -> None:
    now, attempts = timezone.now(), max(row.attempts for row in claim.rows)
    claim.stored.update(
        is_claimed=False,
        attempts=attempts + (held_by != Outbox.Hold.BUDGET),
        error=error[:200],
        held_by=held_by,
        tried_at=now,
        due_at=now + delay,
    )


def retry_delay(failures: int, longest: timedelta) -> timedelta:
    return min(timedelta(seconds=2 * 1.5 ** min(failures, 30)), longest)
