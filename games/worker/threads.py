"""Threads for a server's heartbeat, its jobs if it has no broker, and a worker's slow jobs."""

import logging
import threading
from collections.abc import Callable
from datetime import timedelta
from functools import cache

from django.conf import settings
from django.db import close_old_connections

from games.channels import queue
from games.channels.email import delivery, providers
from games.channels.group_chat import channel as group_chat
from games.channels.push import channel as push
from games.models import Heartbeat
from games.selectors import troubles
from games.selectors.health import SHORTEST_OUTAGE
from games.selectors.troubles import Cause
from games.services.clocks import outages
from games.services.jobs import Job, bells
from games.services.play import bots
from games.worker import safekeeping, sweep

logger = logging.getLogger(__name__)

EVERY = timedelta(seconds=5)
_LOGGED_WHERE_THEY_ARISE = (Cause.SERVER, Cause.BUDGET, Cause.MAILBOX)


class Watch:
    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._said: set[str] = set()

    def look(self) -> None:
        """Once for each spell. It must last two looks, since nothing has run yet at a start."""
        now = {
            each.line for each in troubles.current() if each.cause not in _LOGGED_WHERE_THEY_ARISE
        }
        lasting = now & self._seen
        for line in sorted(lasting - self._said):
            logger.error(line)
        self._seen, self._said = now, lasting


_BEAT_EVERY = timedelta(seconds=1)
_MAILS_AT_A_TIME = 10
_LONGEST_WAIT = 30  # Seconds. A sweep that hangs must not hold all mail.

_between_sweeps = threading.Event()
_woken: dict[Job, threading.Event] = {}
_waking = threading.Lock()


def start() -> None:
    for warning in providers.warnings():
        logger.warning(warning)
    # The first beat knows that this process was down, however briefly.
    outages.beat(Heartbeat.Part.WEB, 2 * _BEAT_EVERY)
    _loop("heartbeat", lambda: outages.beat(Heartbeat.Part.WEB, SHORTEST_OUTAGE), _BEAT_EVERY)
    _loop("watch", Watch().look, EVERY)
    if not settings.CELERY_BROKER_URL:
        queue.retry_over_budget()
        _loop(Job.BOTS, bots.play_due, None)
        _loop(Job.MAIL, send_mail, None)
        _loop(Job.PUSH, push.send_due, None)
        _loop(Job.GROUP_CHAT, group_chat.send_due, None)
        if settings.TORTUGA_IMAP:
            watch_mailbox()
        _loop(Job.SWEEP, run_sweep, settings.TORTUGA_SWEEP_EVERY)
    _loop("backup", safekeeping.back_up_daily, safekeeping.LOOK_EVERY)


@cache  # One thread, however often the owner sets the mailbox up.
def watch_mailbox() -> None:
    from games.channels.email import polling

    _loop(Job.POLL, polling.watch, settings.TORTUGA_IMAP_EVERY)


def run_sweep() -> None:
    _between_sweeps.clear()
    try:
        sweep.tick()
    finally:
        _between_sweeps.set()


def send_mail() -> None:
    """Drawing a board stops every other thread, so mail lets a long sweep finish first."""
    while True:
        _between_sweeps.wait(_LONGEST_WAIT)
        if delivery.send_due(most=_MAILS_AT_A_TIME) < _MAILS_AT_A_TIME:
            return


def wake(job: Job, work: Callable[[], object]) -> None:
    """In a Celery worker: have this process's one thread for the job do it."""
    with _waking:
        if job not in _woken:
            _woken[job] = _loop(job.value, work, None)
        _woken[job].set()


def _loop(name: Job | str, work: Callable[[], object], every: timedelta | None) -> threading.Event:
    """Works whenever its bell rings. With `every`, also at once and at that interval."""
    bell = bells[name] if isinstance(name, Job) else threading.Event()

    def run() -> None:
        if not every:
            bell.wait()
        while True:
            bell.clear()
            try:
                close_old_connections()
                work()
            except Exception:
                logger.exception("%s failed, and will be tried again.", name)
            bell.wait(every.total_seconds() if every else None)

    threading.Thread(target=run, name=str(name), daemon=True).start()
    return bell
