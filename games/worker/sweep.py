"""Finds all that is due. It is idempotent, so two at once, or one twice, do no harm.

Reading and writing mail are slow to import, so a sweep imports them only when it has some.
"""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, timedelta
from functools import partial
from typing import Any, NamedTuple

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.db.models import Exists, Q, QuerySet
from django.utils import timezone

from games.channels import queue
from games.channels.email import holds
from games.channels.push import channel as push
from games.models import Heartbeat, PeriodicJob, Received
from games.models.mail import EMAIL, GROUP_CHAT, PUSH
from games.models.prepared import prepared, which_have_rows
from games.models.received import WAITING
from games.selectors import health
from games.services.clocks import jumps, outages
from games.services.clubs import calls
from games.services.jobs import Job, nudge
from games.services.moderation import reports
from games.services.play import bots, early_choices, order_firing, presence, timeouts
from games.services.seating import host, substitutes
from games.worker import gazette, purging

logger = logging.getLogger(__name__)


class Step(NamedTuple):
    # The rows that give it something to do at a moment. This is prepared, so it only filters.
    work: Callable[[datetime], QuerySet[Any]]
    # It gets the horizon: the last moment at which the whole site is known to have worked.
    # A long one yields now and then, so that the sweep can show that it is alive.
    run: Callable[[datetime], Iterable[None] | None]


# The jobs that are due only now and then.
PERIODIC_JOBS: dict[str, tuple[timedelta, Callable[[], Iterable[None] | None]]] = {
    "alerts": (timedelta(minutes=1), reports.tell_of_stuck_games),
    "jumps": (timedelta(minutes=1), jumps.look_for_strays),
    "offers": (timedelta(minutes=1), substitutes.end_unanswered),
    "pauses": (timedelta(minutes=30), host.remind_of_pauses),
    "rematches": (timedelta(minutes=1), calls.keep_going),
    "purge": (timedelta(minutes=30), purging.purge),
}


def _periodic_jobs_not_due(now: datetime) -> QuerySet[PeriodicJob]:
    """Any that is due later than its interval allows is a wrong clock's doing."""
    on_time = Q()
    for name, (every, _job) in PERIODIC_JOBS.items():
        on_time |= Q(name=name, due_at__gt=now, due_at__lte=now + (every + jumps.SLACK))
    return PeriodicJob.objects.filter(on_time)


def _periodic_jobs_due(now: datetime) -> QuerySet[Heartbeat]:
    """A periodic job that has never run has no row, so this counts the others."""
    last = _periodic_jobs_not_due(now).order_by("name").values("name")[len(PERIODIC_JOBS) - 1 :]
    return Heartbeat.objects.filter(~Exists(last))


def run_periodic_jobs(horizon: datetime) -> Iterator[None]:
    now, due = timezone.now(), dict(PeriodicJob.objects.values_list("name", "due_at"))
    new = [PeriodicJob(name=name, due_at=now) for name in PERIODIC_JOBS if name not in due]
    PeriodicJob.objects.bulk_create(new, ignore_conflicts=True)
    for name, (every, job) in PERIODIC_JOBS.items():
        if name in due and now < due[name] <= now + every + jumps.SLACK:
            continue
        if PeriodicJob.objects.filter(name=name, due_at=due.get(name, now)).update(
            due_at=now + every
        ):
            yield from job() or ()


def _replies_waiting(now: datetime) -> QuerySet[Received]:
    return Received.objects.filter(WAITING)


def handle_replies(horizon: datetime) -> Iterator[None]:
    from games.channels.email import intake

    return intake.handle_waiting(horizon)


STEPS = [
    Step(_replies_waiting, handle_replies),
    Step(order_firing.waiting, order_firing.fire_all),
    Step(outages.late_mail, outages.stop_clocks_of_the_untold),
    Step(presence.absences_due, presence.begin_absences),
    Step(presence.absences_over, presence.end_absences),
    Step(calls.due, calls.start_due),
    Step(timeouts.overdue, timeouts.play_overdue),
    Step(timeouts.to_remind, timeouts.remind),
    Step(early_choices.due, early_choices.owe_due),  # Before the gazettes, which join what is due.
    Step(gazette.due, gazette.owe_due),
    Step(_periodic_jobs_due, run_periodic_jobs),
]
# Slow work, which is left to its own workers.
JOBS: list[tuple[Callable[[datetime], QuerySet[Any]], Job]] = [
    (bots.due, Job.BOTS),
    (partial(queue.due, EMAIL), Job.MAIL),
    (holds.to_retry, Job.MAIL),
    (partial(queue.due, PUSH), Job.PUSH),
    (push.to_take_down, Job.PUSH),
    (partial(queue.due, GROUP_CHAT), Job.GROUP_CHAT),
]


@prepared
def _with_work(now: datetime) -> QuerySet[Any, int]:
    """The positions of the steps, and after them the jobs, that have something to do."""
    return which_have_rows(work(now) for work, _ in (*STEPS, *JOBS))


def tick() -> bool:
    """The quick part. Returns whether there is work for bots or channels."""
    _beat()
    horizon = outages.horizon()  # Before we look for replies, so that none loses to the clock.
    with_work = _with_work(timezone.now())
    for position, step in enumerate(STEPS):
        if position in with_work:
            _run(step, horizon)
            with_work = _with_work(timezone.now())  # It may have made work for later ones.
    jobs = {job for at, (_work, job) in enumerate(JOBS, len(STEPS)) if at in with_work}
    for job in jobs:
        nudge(job)
    return bool(jobs)


def _run(step: Step, horizon: datetime) -> None:
    last_beat = time.monotonic()
    try:
        for _ in step.run(horizon) or ():
            if time.monotonic() - last_beat > 1:
                _beat()
                last_beat = time.monotonic()
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("The sweep's step %s failed.", step.run.__name__)


def sweep() -> None:
    """Everything, here and now."""
    if settings.TORTUGA_IMAP:
        from games.channels.email import polling

        polling.poll()
    if tick():
        from games.channels.email import delivery
        from games.channels.group_chat import channel as group_chat

        bots.play_due()
        delivery.send_due()
        push.send_due()
        group_chat.send_due()


def _beat() -> None:
    outages.beat(Heartbeat.Part.SWEEP, health.sweep_tolerance())
