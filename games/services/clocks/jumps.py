"""When the system clock goes back, nothing may wait for the future that it left.

A leap ahead is an outage like any other. After a step back, every stored moment that gates work
and now lies ahead is pulled to the present. The time in between is charged to nobody, so this is
safe whichever reading was the true one, and doing it twice does no harm. Records, such as the time
of a move, are left as they are.
"""

import logging
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import F, Max, Q, QuerySet
from django.dispatch import Signal
from django.utils import timezone

from games.models import (
    BudgetedMail,
    Decision,
    Game,
    Heartbeat,
    Outbox,
    Pause,
    PeriodicJob,
    RateCount,
    Site,
    Token,
)
from games.models.prepared import prepared, which_have_rows
from games.selectors import uptime
from games.selectors.health import SHORTEST_OUTAGE
from games.services.accounts.signin import SIGNIN_LIFE
from games.services.clocks import deadlines
from games.services.locks import locked, locked_all

logger = logging.getLogger(__name__)

leap_undone = Signal()  # The clock had leapt ahead by `leap`, and is back.

SLACK = SHORTEST_OUTAGE  # Two machines' clocks may differ by this much.
_LONGEST_WAIT = timedelta(days=3)  # For a retry, a window or a periodic job.
_LONGEST_CLAIM = timedelta(minutes=5)
_BATCH = 200

# The pauses that rightly end in the future.
_ABSENCE = Q(
    cause=Pause.Cause.AWAY, tenure__away_until__isnull=False, ends_at=F("tenure__away_until")
)
_GRACE = Q(cause=Pause.Cause.MAIL, ends_at=F("starts_at") + deadlines.MAIL_PATIENCE)


class Moment(NamedTuple):
    rows: QuerySet[Any]
    field: str
    lead: timedelta = timedelta()  # How far ahead it can rightly be.
    keep: timedelta = timedelta()  # How far ahead it stays after a step back.

    def beyond(self, span: timedelta) -> QuerySet[Any]:
        return self.rows.filter(**{f"{self.field}__gt": timezone.now() + span})

    def pull(self, **only: object) -> None:
        self.beyond(self.keep).filter(**only).update(**{self.field: timezone.now() + self.keep})


def _of_outbox(rows: QuerySet[Outbox]) -> list[Moment]:
    return [
        Moment(rows, "owed_at", _LONGEST_WAIT),
        Moment(rows, "due_at", _LONGEST_WAIT),
        Moment(rows, "stop_clock_at", _LONGEST_WAIT),
        Moment(rows, "tried_at"),
        Moment(rows, "refused_since"),
    ]


def _of_pauses(rows: QuerySet[Pause]) -> list[Moment]:
    return [Moment(rows, "starts_at"), Moment(rows, "ends_at")]


def _of_games() -> list[Moment]:
    """These change under their game's lock."""
    decisions = Decision.objects.all()
    pauses = Pause.objects.filter(game__status__in=Game.LIVE)
    return [
        Moment(decisions, "opened_at"),
        Moment(decisions, "orders_at"),
        Moment(decisions, "bot_at", _LONGEST_CLAIM),
        Moment(decisions, "returned_since"),
        *_of_pauses(pauses.filter(~_ABSENCE, ~_GRACE)),
        Moment(pauses.filter(_GRACE), "starts_at"),
        *_of_outbox(Outbox.objects.exclude(game=None)),
    ]


def _of_the_site() -> list[Moment]:
    return [
        *_of_pauses(Pause.objects.filter(game=None)),
        Moment(Game.objects.all(), "foresee_at", _LONGEST_WAIT),  # An early look does no harm.
        *_of_outbox(Outbox.objects.filter(game=None)),
        Moment(Site.objects.all(), "mail_retry_at", _LONGEST_WAIT),
        Moment(Site.objects.all(), "mail_held_since"),
        Moment(BudgetedMail.objects.all(), "at"),
        Moment(PeriodicJob.objects.all(), "due_at", _LONGEST_WAIT),
        Moment(RateCount.objects.all(), "ends_at", _LONGEST_WAIT),
        Moment(
            Token.objects.filter(kind__in=(Token.Kind.SIGNIN, Token.Kind.ADDRESS)),
            "expires_at",
            SIGNIN_LIFE,
            SIGNIN_LIFE,
        ),
    ]


def notice() -> None:
    """Before every beat: a heartbeat from the future shows that the clock has gone back."""
    heartbeat = uptime.last_heartbeat()
    if not heartbeat or (step := heartbeat - timezone.now()) <= SLACK:
        return
    _rewind()
    # The heartbeats go last, so that after a crash the next beat does it all again.
    now = timezone.now()
    if Heartbeat.objects.filter(at__gt=now + SLACK).update(at=now):
        logger.warning(
            "The system clock went back by %s. Deadlines follow it, and nobody loses time.",
            step - timedelta(microseconds=step.microseconds),
        )


@prepared
def _strays(now: datetime) -> QuerySet[Any, int]:
    return which_have_rows(
        each.rows.filter(**{f"{each.field}__gt": now + (each.lead + SLACK)})
        for each in _of_the_site() + _of_games()
    )


def look_for_strays() -> None:
    """A periodic job, for what was written during a jump too short for any heartbeat to see."""
    if _strays(timezone.now()):
        _rewind()
        logger.warning("The system clock was ahead. Deadlines are back, and nobody loses time.")


def _rewind() -> None:
    _announce_leap()
    _cover_absences()
    for moment in _of_the_site():
        moment.pull()
    Pause.objects.filter(game=None, starts_at__gte=F("ends_at")).delete()
    moments = _of_games()
    concerned = [Decision.objects.all(), *(each.beyond(each.keep) for each in moments)]
    ids = sorted({pk for rows in concerned for pk in rows.values_list("game", flat=True)})
    for start in range(0, len(ids), _BATCH):
        with locked_all(Game.objects.filter(pk__in=ids[start : start + _BATCH])) as games:
            # Their mail named a deadline that was wrong, and a reminder names the right one.
            asked = Decision.objects.filter(game__in=games, opened_at__gt=timezone.now())
            asked.update(is_reminded=False)
            now = timezone.now()
            graces = Pause.objects.filter(_GRACE, game__in=games, starts_at__gt=now)
            graces.update(starts_at=now, ends_at=now + deadlines.MAIL_PATIENCE)
            for moment in moments:
                moment.pull(game__in=games)
            working = [game.pk for game in games if not game.set_aside_at]
            deadlines.refresh_games(Game.objects.filter(pk__in=working))


def _announce_leap() -> None:
    now = timezone.now()
    undone = Pause.objects.filter(game=None, starts_at__lte=now + SLACK, ends_at__gt=now + SLACK)
    if leap := undone.aggregate(leap=Max(F("ends_at") - F("starts_at")))["leap"]:
        leap_undone.send(None, leap=leap)


def _cover_absences() -> None:
    """An absence keeps its dates, which may be the true ones. Its clock stays stopped till then."""
    ahead = Pause.objects.filter(_ABSENCE, starts_at__gt=timezone.now())
    for pk, game_id in ahead.values_list("pk", "game"):
        with locked(game_id) as game:
            for pause in ahead.filter(pk=pk):
                deadlines.stop_clocks(game, Pause.Cause.OUTAGE, pause.tenure)
