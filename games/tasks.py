"""Celery's ways in. Each finds its work in the database, so none takes an argument."""

from collections.abc import Callable
from typing import Any

from celery import shared_task

from games.channels.email import delivery, polling
from games.channels.group_chat import channel as group_chat
from games.channels.push import channel as push
from games.services.jobs import Job, nudge
from games.services.play import bots
from games.worker import sweep, threads

# Bots play this many moves and then queue up again, so that the sweep is never starved.
_TURN = 20


@shared_task(name=Job.SWEEP.value)
def run_sweep() -> None:
    sweep.tick()


@shared_task(name=Job.BOTS.value)
def play_bots() -> None:
    if bots.play_due(most=_TURN) == _TURN:
        nudge(Job.BOTS)


@shared_task(name=Job.MAIL.value, bind=True)
def send_mail(task: Any) -> None:
    _aside(task, Job.MAIL, delivery.send_due)


@shared_task(name=Job.PUSH.value, bind=True)
def send_pushes(task: Any) -> None:
    _aside(task, Job.PUSH, push.send_due)


@shared_task(name=Job.GROUP_CHAT.value, bind=True)
def post_to_groups(task: Any) -> None:
    _aside(task, Job.GROUP_CHAT, group_chat.send_due)


@shared_task(name=Job.POLL.value, bind=True)
def poll_mailbox(task: Any) -> None:
    """One worker stays connected. If it dies, the next of these ticks has another take over."""
    if _runs_here(task):
        polling.poll()
    else:
        threads.wake(Job.POLL, polling.watch)


def _aside(task: Any, job: Job, work: Callable[[], object]) -> None:
    """What waits on another server runs on a thread, and leaves the worker free for the sweep."""
    if _runs_here(task):
        work()
    else:
        threads.wake(job, work)


def _runs_here(task: Any) -> bool:
    return bool(task.request.called_directly or task.request.is_eager)
