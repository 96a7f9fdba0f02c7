"""Forgets what is no longer needed. docs/moderation.md states the schedule."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.models import Decision, Game, Mail, Move, Pause, Player, Tally, Token

KEPT = timedelta(days=30)
_BATCH = 100
_MOST_BATCHES = 20  # Of each sort in one go, so that time-outs never wait long for this.


def purge() -> Iterator[None]:
    now = timezone.now()
    old = now - KEPT
    played_lately = Move.objects.filter(game=OuterRef("pk"), at__gt=old)
    needed_by_a_clock = Decision.objects.filter(opened_at__lt=OuterRef("ends_at"))
    for rows in (
        Game.objects.filter(~Exists(played_lately), is_practice=True, created_at__lt=old),
        Player.objects.filter(email=None, tenures=None, created_at__lt=old),
        Token.objects.filter(Q(spent_at__lt=old) | Q(expires_at__lt=old)),
        Mail.objects.filter(game__ended_at__lt=old),
        Mail.objects.filter(game=None, written_at__lt=old),
        Pause.objects.filter(~Exists(needed_by_a_clock), game=None, ends_at__lt=old),
        Tally.objects.filter(ends_at__lt=now),
        Session.objects.filter(expire_date__lt=now),
    ):
        yield from _delete(rows)


def _delete(rows: QuerySet[Any]) -> Iterator[None]:
    for _ in range(_MOST_BATCHES):
        if not (ids := list(rows.values_list("pk", flat=True)[:_BATCH])):
            return
        rows.model.objects.filter(pk__in=ids).delete()
        yield
