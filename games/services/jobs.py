"""Tells a worker that rows are due. A lost nudge costs time only: the sweep finds them too."""

import logging
import threading
import time
from enum import StrEnum
from queue import SimpleQueue

from django.conf import settings
from django.db import transaction

logger = logging.getLogger(__name__)

_REST_AFTER_FAILURE = 5  # Seconds.
_EXPIRES = 60


class Job(StrEnum):
    """Each is the name of a Celery task, and a thread where there is no broker."""

    SWEEP = "games.sweep"
    BOTS = "games.play_bots"
    MAIL = "games.send_mail"
    PUSH = "games.send_pushes"
    GROUP_CHAT = "games.post_to_groups"
    POLL = "games.poll_mailbox"


bells = {job: threading.Event() for job in Job}
_to_publish: SimpleQueue[Job] = SimpleQueue()
_publisher: threading.Thread | None = None


def nudge(job: Job) -> None:
    """Start `job` as soon as the current transaction has committed."""

    def ring() -> None:
        if settings.CELERY_BROKER_URL:
            _hand_over(job)
        else:
            bells[job].set()

    transaction.on_commit(ring, robust=True)


def _hand_over(job: Job) -> None:
    """A thread talks to the broker, so that no request ever waits for it."""
    global _publisher
    if not (_publisher and _publisher.is_alive()):
        _publisher = threading.Thread(target=_publish, name="nudges", daemon=True)
        _publisher.start()
    if not bells[job].is_set():  # Set: this job is waiting to be published already.
        bells[job].set()
        _to_publish.put(job)


def _publish() -> None:
    from tortuga_site.celery import app  # Only a site with a broker pays for the import.

    while True:
        job = _to_publish.get()
        bells[job].clear()
        try:
            app.send_task(job.value, expires=_EXPIRES)
        except Exception as error:
            logger.warning("The broker took no nudge (%s).", type(error).__name__)
            time.sleep(_REST_AFTER_FAILURE)
