"""Whether the site is doing its work, and what is not moving although it should be."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.models import AuditEntry, Decision, Game, Heartbeat, Outbox, Player, Report, Site
from games.models.mail import EMAIL
from games.models.prepared import prepared
from games.selectors import permissions

SHORTEST_OUTAGE = timedelta(seconds=10)


def sweep_tolerance() -> timedelta:
    return max(SHORTEST_OUTAGE, 4 * settings.TORTUGA_SWEEP_EVERY)


def sweep_age() -> timedelta | None:
    heartbeat = Heartbeat.objects.filter(part=Heartbeat.Part.SWEEP).first()
    return timezone.now() - heartbeat.at if heartbeat else None


def sweep_is_alive() -> bool:
    age = sweep_age()
    return age is not None and age <= sweep_tolerance()


LATE = timedelta(minutes=1)  # Longer than any sweep takes.
STUCK = timedelta(minutes=15)


class Overview(NamedTuple):
    overdue: int
    set_aside: int
    unsent: int
    bounced: int
    reports: int
    sweep_age: timedelta | None
    sweep_is_alive: bool
    signups_closed: bool


def overdue(by: timedelta = LATE) -> QuerySet[Decision]:
    return _due_before(timezone.now() - by)


def _due_before(moment: datetime) -> QuerySet[Decision]:
    late = Q(deadline__lte=moment) | Q(bot_at__lte=moment) | Q(orders_at__lte=moment)
    return Decision.objects.filter(late, game__status=Game.Status.PLAYING)


def unsent(by: timedelta = LATE) -> QuerySet[Outbox]:
    return Outbox.objects.filter(channel=EMAIL, owed_at__lte=timezone.now() - by)


def set_aside() -> QuerySet[Game]:
    return Game.objects.filter(set_aside_at__isnull=False).exclude(status__in=Game.OVER)


def unreported_games() -> list[Game]:
    now = timezone.now()
    return _unreported(now - STUCK, now + STUCK)


@prepared
def _unreported(before: datetime, after: datetime) -> QuerySet[Game]:
    lately = Q(at__gt=before, at__lt=after)  # The system clock may have been fast.
    unasked = Outbox.objects.filter(channel=EMAIL, owed_at__lte=before, decision__isnull=False)
    failed = AuditEntry.objects.filter(lately, kind="bot-failed")
    stuck = Q(pk__in=set_aside().values("pk"))
    for rows in (_due_before(before), unasked, failed):
        stuck |= Q(pk__in=rows.values("game"))
    told = AuditEntry.objects.filter(game=OuterRef("pk"), kind="stuck")
    told = told.filter(Q(version=OuterRef("version")) | lately)
    return Game.objects.filter(stuck, ~Exists(told)).order_by("pk")


def reports_for(moderator: Player) -> QuerySet[Report]:
    """None from their own tables, since a report may give a secret away."""
    return Report.objects.exclude(game__in=permissions.own_games(moderator))


def overview(moderator: Player) -> Overview:
    return Overview(
        overdue=overdue().count(),
        set_aside=set_aside().count(),
        unsent=unsent().count(),
        bounced=Player.objects.filter(bounced_at__isnull=False).count(),
        reports=reports_for(moderator).filter(closed_at=None).count(),
        sweep_age=sweep_age(),
        sweep_is_alive=sweep_is_alive(),
        signups_closed=Site.load().signups_closed,
    )
