"""Finds all that is due. It is idempotent, so two at once, or one twice, do no harm."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, timedelta

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.channels.base import channels
from games.channels.email import intake, polling
from games.models import Chore, Pulse
from games.selectors import health
from games.services.clocks import jumps, outages
from games.services.jobs import Job, nudge
from games.services.moderation import alerts
from games.services.play import bots, early_asks, order_firing, presence, timeouts
from games.services.seating import host, offers, rematch
from games.worker import digests, purging

logger = logging.getLogger(__name__)

# A step gets the horizon: the last moment at which the whole site is known to have worked.
# A long one yields now and then, so that the sweep can show that it is alive.
Step = Callable[[datetime], Iterable[None] | None]

# The jobs that are due only now and then.
CHORES: dict[str, tuple[timedelta, Callable[[], Iterable[None] | None]]] = {
    "alerts": (timedelta(minutes=1), alerts.tell_of_stuck_games),
    "jumps": (timedelta(minutes=1), jumps.look_for_strays),
    "offers": (timedelta(minutes=1), offers.end_unanswered),
    "pauses": (timedelta(minutes=30), host.remind_of_pauses),
    "rematches": (timedelta(minutes=1), rematch.start_settled),
    "purge": (timedelta(minutes=30), purging.purge),
}


def do_chores(horizon: datetime) -> Iterator[None]:
    now, due = timezone.now(), dict(Chore.objects.values_list("name", "due_at"))
    for name, (every, job) in CHORES.items():
        if name not in due:
            Chore.objects.get_or_create(name=name, defaults={"due_at": now})
        elif now < due[name] <= now + every + jumps.SLACK:  # Any later is a wrong clock's doing.
            continue
        if Chore.objects.filter(name=name, due_at=due.get(name, now)).update(due_at=now + every):
            yield from job() or ()


STEPS: list[Step] = [
    intake.handle_waiting,
    order_firing.fire_all,
    outages.stop_clocks_of_the_untold,
    presence.end_absences,
    timeouts.play_overdue,
    timeouts.remind,
    early_asks.owe_due,  # Before the gazettes, which join what is due.
    digests.owe_due,
    do_chores,
]


def tick() -> None:
    """The quick part. Bots and mail are slow, so they are left to their own workers."""
    _beat()
    horizon, last_beat = outages.horizon(), time.monotonic()
    for step in STEPS:
        try:
            for _ in step(horizon) or ():
                if time.monotonic() - last_beat > 1:
                    _beat()
                    last_beat = time.monotonic()
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("The sweep's step %s failed.", step.__name__)
    if bots.due().exists():
        nudge(Job.BOTS)
    for channel in channels():
        if channel.is_due():
            nudge(channel.job)


def sweep() -> None:
    """Everything, here and now."""
    polling.poll()
    tick()
    bots.play_due()
    for channel in channels():
        channel.send_due()


def _beat() -> None:
    outages.beat(Pulse.Part.SWEEP, health.sweep_tolerance())
