"""Finds all that is due. It is idempotent, so two at once, or one twice, do no harm."""

import logging
import time
from collections.abc import Callable, Iterable
from datetime import datetime

from django.db import InterfaceError, OperationalError

from games.models import Pulse
from games.selectors import health
from games.services import absences, bots, chores, delivery, digests, firing, outages, timeouts
from games.services.inbound import intake, polling
from games.services.nudges import Job, nudge

logger = logging.getLogger(__name__)

# A step gets the horizon: the last moment at which the whole site is known to have worked.
# A long one yields now and then, so that the sweep can show that it is alive.
Step = Callable[[datetime], Iterable[None] | None]

STEPS: list[Step] = [
    intake.handle_waiting,
    firing.fire_all,
    outages.stop_clocks_of_the_untold,
    absences.end_due,
    timeouts.play_overdue,
    timeouts.remind,
    digests.owe_due,
    chores.do_due,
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
    if delivery.is_due():
        nudge(Job.MAIL)


def sweep() -> None:
    """Everything, here and now."""
    polling.poll()
    tick()
    bots.play_due()
    delivery.send_due()


def _beat() -> None:
    outages.beat(Pulse.Part.SWEEP, health.sweep_tolerance())
