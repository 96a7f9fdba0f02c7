"""While we are down, or cannot send or receive mail, the clocks concerned stand still."""

import logging
from collections.abc import Iterator
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Decision, Game, Heartbeat, Outbox, Pause
from games.selectors import uptime
from games.services.clocks import deadlines, faults, jumps
from games.services.locks import locked

logger = logging.getLogger(__name__)

_BATCH = 200
_WORTH_A_LINE = timedelta(minutes=1)


def beat(part: Heartbeat.Part, tolerance: timedelta, at: datetime | None = None) -> None:
    """This part worked at `at`. A silence of more than `tolerance` before it was an outage."""
    jumps.notice()
    now = timezone.now()
    if not at and Heartbeat.objects.filter(part=part, at__range=(now - tolerance, now)).update(
        at=now
    ):
        return
    outage = None
    with transaction.atomic():
        now = timezone.now()
        at = at or now
        if at > now:
            return  # It was read before the clock went back.
        heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(
            part=part, defaults={"at": at}
        )
        if at - heartbeat.at > tolerance:
            outage = _record(heartbeat.at, at)
        if at > heartbeat.at:
            heartbeat.at = at
            heartbeat.save()
    if outage:
        refresh_all()
        if part != Heartbeat.Part.IMAP:
            # On a large site that takes a while, which is part of this outage and not the next.
            with transaction.atomic():
                now = timezone.now()
                if Heartbeat.objects.filter(part=part, at__lt=now).update(at=now):
                    Pause.objects.filter(pk=outage.pk).update(ends_at=now)


def _record(starts_at: datetime, ends_at: datetime) -> Pause:
    gap = timedelta(seconds=(ends_at - starts_at) // timedelta(seconds=1))
    known = Pause.objects.filter(game=None, ends_at__gt=starts_at + gap / 2)  # From another part.
    if gap >= _WORTH_A_LINE and not known.exists():
        logger.warning(
            "A gap of %s: an outage, or the system clock jumped ahead. Nobody loses that time.", gap
        )
    return Pause.objects.create(cause=Pause.Cause.OUTAGE, starts_at=starts_at, ends_at=ends_at)


def horizon(heartbeats: dict[str, datetime] | None = None) -> datetime:
    """The last moment at which every part is known to have worked. No clock runs past it."""
    if heartbeats is None:
        heartbeats = uptime.heartbeats()
    if not settings.TORTUGA_IMAP:
        heartbeats.pop(Heartbeat.Part.IMAP, None)
    return min([timezone.now(), *heartbeats.values()])


def refresh_all() -> None:
    """Show the new deadlines. Safe to interrupt: a time-out derives its deadline again."""
    ids = sorted(set(Decision.objects.exclude(deadline=None).values_list("game", flat=True)))
    for start in range(0, len(ids), _BATCH):
        deadlines.refresh_games(Game.objects.filter(pk__in=ids[start : start + _BATCH]))


def late_mail(now: datetime) -> QuerySet[Outbox]:
    return Outbox.objects.filter(stop_clock_at__lte=now)


def stop_clocks_of_the_untold(horizon: datetime) -> Iterator[None]:
    """A question that we have failed to send stops that player's clock, from when it was owed."""
    late = late_mail(timezone.now())
    for pk, game_id in late.values_list("pk", "game"):
        with faults.contained(game_id), locked(game_id) as game:
            if row := late.filter(pk=pk).select_related("tenure").first():
                late.filter(pk=pk).update(stop_clock_at=None)
                deadlines.stop_clocks(game, Pause.Cause.MAIL, row.tenure, since=row.owed_at)
        yield
