"""Forgets what is no longer needed. docs/moderation.md states the schedule."""

import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.models import (
    Decision,
    Game,
    GroupChat,
    Mail,
    Move,
    Pause,
    PeriodicJob,
    Player,
    RateCount,
    Token,
)
from games.models.prepared import prepared, which_have_rows
from games.selectors import uptime
from games.services import form_posts

KEPT = timedelta(days=30)
CLUB_MAIL_KEPT = timedelta(days=365)
_BATCH = 100
LONGEST_RUN = 2.0  # Seconds, so that time-outs never wait long for this.


def purge() -> Iterator[None]:
    """What one run has no time for is left to the very next sweep."""
    until = time.monotonic() + LONGEST_RUN
    for _ in _delete_batches():
        yield
        if time.monotonic() >= until:
            PeriodicJob.objects.filter(name="purge").update(due_at=timezone.now())
            return


def _delete_batches() -> Iterator[None]:
    # A clock that leaps ahead must not age anything.
    moments = timezone.now(), uptime.settled_now(), uptime.ago(KEPT)
    if not _anything_stale(*moments):
        return
    for rows in _stale(*moments):
        while ids := list(rows.values_list("pk", flat=True)[:_BATCH]):
            rows.model.objects.filter(pk__in=ids).delete()
            yield


@prepared
def _anything_stale(now: datetime, settled: datetime, old: datetime) -> QuerySet[Any, int]:
    return which_have_rows(_stale(now, settled, old))


def _stale(now: datetime, settled: datetime, old: datetime) -> list[QuerySet[Any]]:
    played_lately = Move.objects.filter(game=OuterRef("pk"), at__gt=old)
    needed_by_a_clock = Decision.objects.filter(opened_at__lt=OuterRef("ends_at"))
    # A reply to one of these can wake a club that has rested.
    of_a_club = Q(game__club__isnull=False, tenure=None) & ~Q(kind="chat")
    long_ago = old - (CLUB_MAIL_KEPT - KEPT)
    return [
        Game.objects.filter(~Exists(played_lately), is_practice=True, created_at__lt=old),
        Player.objects.filter(email=None, tenures=None, created_at__lt=old),
        Token.objects.filter(Q(spent_at__lt=old) | Q(expires_at__lt=old)),
        GroupChat.objects.filter(game__ended_at__lt=old),  # Until then, a new club may want it.
        Mail.objects.filter(~of_a_club, game__ended_at__lt=old),
        Mail.objects.filter(of_a_club, game__ended_at__lt=old, written_at__lt=long_ago),
        Mail.objects.filter(game=None, written_at__lt=old),
        Pause.objects.filter(~Exists(needed_by_a_clock), game=None, ends_at__lt=old),
        RateCount.objects.filter(ends_at__lt=settled),
        form_posts.forgotten(now),
        Session.objects.filter(expire_date__lt=settled),
    ]
