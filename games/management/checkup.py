"""The checks behind `tortuga doctor`. Each says what it found, and how to mend it."""

from contextlib import closing
from email.utils import make_msgid
from typing import Literal, NamedTuple

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from games.channels.email import probe
from games.channels.email.compose import Draft
from games.channels.email.failures import Undelivered
from games.channels.email.imap import MailboxError, connect
from games.channels.email.transport import Transport
from games.management.base import prepare_database
from games.models import Site
from games.selectors import health, permissions


class Finding(NamedTuple):
    level: Literal["ok", "note", "FAIL"]
    text: str


def database() -> Finding:
    try:
        prepare_database()
    except CommandError as error:
        return Finding("FAIL", str(error))
    return Finding("ok", f"{connection.display_name} answers, and is up to date.")


def broker() -> Finding:
    if not settings.CELERY_BROKER_URL:
        return Finding("ok", "None is set, so `tortuga serve` does the workers' job.")
    from tortuga_site.celery import app

    try:
        with app.connection_for_write() as line:
            line.ensure_connection(max_retries=0)
            workers = app.control.ping(timeout=2, connection=line)
    except Exception as error:
        cause = type(error).__name__
        return Finding("FAIL", f"Redis does not answer ({cause}): check CELERY_BROKER_URL.")
    if not workers:
        return Finding("FAIL", "No worker answers: start `celery -A tortuga_site worker`.")
    return Finding("ok", f"Redis answers. Workers: {len(workers)}.")


def sweep() -> Finding:
    age = health.sweep_age()
    when = "It has never run" if age is None else f"It last ran {age.total_seconds():.0f} s ago"
    if health.sweep_is_alive():
        return Finding("ok", f"{when}.")
    needs = (
        "`celery -A tortuga_site beat` and a worker"
        if settings.CELERY_BROKER_URL
        else "`tortuga serve`"
    )
    return Finding("FAIL", f"{when}: start {needs}.")


def address() -> Finding:
    if settings.TORTUGA_MAIL_ONLY:
        return Finding("ok", "The site is mail-only, so its mails hold no links.")
    if not settings.TORTUGA_BASE_URL:
        return Finding("note", "Links in mail work only on this computer: set TORTUGA_BASE_URL.")
    if not settings.TORTUGA_BASE_URL.startswith("https:"):
        return Finding("note", "Seat links travel in the clear: give TORTUGA_BASE_URL https.")
    return Finding("ok", f"Links point to {settings.TORTUGA_BASE_URL}.")


def sending(to: str | None) -> Finding:
    if settings.TORTUGA_LOCAL_MAILBOX:
        is_read = settings.TORTUGA_SHOWS_MAILBOX and not to
        return Finding(
            "note" if is_read else "FAIL", "No mail leaves: set EMAIL_URL or ANYMAIL_ESP."
        )
    sender = settings.TORTUGA_FROM_ADDRESS
    try:
        with closing(Transport()) as transport:
            transport.connect()
            if to:
                draft = Draft("notice", "A test from Tortuga", "This site can send mail.\n")
                transport.send(draft, to, make_msgid(domain=sender.rpartition("@")[2]))
    except Undelivered as error:
        return Finding("FAIL", f"{error} Check EMAIL_URL or ANYMAIL_*, and TORTUGA_FROM_ADDRESS.")
    if to:
        return Finding("ok", f"A test mail has gone to {to}. Check that it passes SPF and DKIM.")
    if held := Site.load().mail_error:
        return Finding("FAIL", f"All mail is held. {held} Try --send-to ADDRESS.")
    if sender.endswith("@localhost"):
        return Finding("note", f"Most servers refuse mail from {sender}: set TORTUGA_FROM_ADDRESS.")
    return Finding("ok", f"It goes out as {sender}. Try it with --send-to ADDRESS.")


def replies(wait: float) -> Finding:
    if not settings.TORTUGA_REPLY_ADDRESS:
        return Finding("note", "Mails offer no moves by reply: set TORTUGA_REPLY_ADDRESS.")
    try:
        if settings.TORTUGA_IMAP:
            with connect(settings.TORTUGA_IMAP):
                pass
    except MailboxError as error:
        return Finding("FAIL", str(error))
    if not wait:
        return Finding("note", "The round trip was not tried.")
    if problem := probe.check(wait):
        return Finding("FAIL", problem)
    return Finding("ok", f"A mail to {settings.TORTUGA_REPLY_ADDRESS} came back with its token.")


def games() -> Finding:
    counts = health.set_aside().count(), health.overdue().count(), health.unsent().count()
    if any(counts):
        text = "Games set aside: {}. Overdue decisions: {}. Unsent mail: {}. See /admin/."
        return Finding("FAIL", text.format(*counts))
    if not permissions.moderators():
        return Finding("note", "Nobody would hear of a report: run `tortuga makeadmin ADDRESS`.")
    return Finding("ok", "Nothing is stuck.")
