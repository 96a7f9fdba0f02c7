"""Celery's ways in. Each finds its work in the database, so none takes an argument."""

from celery import shared_task

from games.channels import base
from games.channels.email import delivery, polling
from games.services.jobs import Job, nudge
from games.services.play import bots
from games.worker import sweep

# A task does this much and then queues up again, so that the sweep is never starved.
_TURN = 20


@shared_task(name=Job.SWEEP.value)
def run_sweep() -> None:
    sweep.tick()


@shared_task(name=Job.BOTS.value)
def play_bots() -> None:
    if bots.play_due(most=_TURN) == _TURN:
        nudge(Job.BOTS)


@shared_task(name=Job.MAIL.value)
def send_mail() -> None:
    if delivery.send_due(most=_TURN) == _TURN:
        nudge(Job.MAIL)


@shared_task(name=Job.EXTRAS.value)
def send_extras() -> None:
    if base.send_extras(most=_TURN) >= _TURN:
        nudge(Job.EXTRAS)


@shared_task(name=Job.POLL.value)
def poll_mailbox() -> None:
    polling.poll()
