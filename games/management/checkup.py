"""The checks behind `tortuga doctor`. Each says what it found, and how to mend it."""

from collections.abc import Callable
from contextlib import closing
from typing import Literal, NamedTuple

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from games.channels.email import probe, providers
from games.channels.email.failures import Down, Undelivered, without_secrets
from games.channels.email.imap import MailboxError, connect
from games.channels.email.transport import Transport
from games.management.base import prepare_database
from games.models import Probe
from games.selectors import health, permissions, troubles
from games.selectors.troubles import Cause
from games.worker import safekeeping
from tortuga_site import disk
from tortuga_site.values import password_flaw


class Finding(NamedTuple):
    level: Literal["ok", "note", "FAIL"]
    text: str


Check = Callable[[], Finding | list[Finding]]


def run(check: Check) -> list[Finding]:
    """Whatever goes wrong in a check is its finding."""
    try:
        found = check()
    except CommandError as error:
        found = Finding("FAIL", str(error))
    except Exception as error:
        cause = without_secrets(f"{type(error).__name__}: {error}")
        found = Finding("FAIL", disk.FULL if disk.is_to_blame(error) else cause)
    return found if isinstance(found, list) else [found]


def database() -> Finding:
    if disk.is_full(settings.TORTUGA_DATA_DIR):
        return Finding("FAIL", disk.FULL)
    prepare_database()
    Probe.objects.create().delete()  # One that cannot be written to still answers.
    folder = settings.TORTUGA_DATA_DIR
    return Finding("ok", f"{connection.display_name} is up to date. The data is in {folder}.")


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
    return Finding("FAIL", f"{troubles.sweep_is_down()} {when}: start {needs}.")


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
    if flaw := password_flaw(settings.EMAIL_HOST_USER + settings.EMAIL_HOST_PASSWORD):
        return Finding("FAIL", f"The user or password in EMAIL_URL {flaw}. Type it again.")
    sender = settings.TORTUGA_FROM_ADDRESS
    try:
        if to:
            probe.send_test(to)
        else:
            with closing(Transport()) as transport:
                transport.connect()
    except Undelivered as error:
        return Finding("FAIL", f"{error} Check EMAIL_URL or ANYMAIL_*, and TORTUGA_FROM_ADDRESS.")
    if to:
        return Finding("ok", f"A test mail has gone to {to}. Check that it passes SPF and DKIM.")
    if sender.endswith("@localhost"):
        return Finding("note", f"Most servers refuse mail from {sender}: set TORTUGA_FROM_ADDRESS.")
    return Finding("ok", f"It goes out as {sender}. Try it with --send-to ADDRESS.")


def provider() -> list[Finding]:
    notes = [*providers.warnings(), providers.reply_advice()]
    return [Finding("note", note) for note in notes if note]


def replies(wait: float) -> Finding:
    if not settings.TORTUGA_REPLY_ADDRESS:
        return Finding("note", "Mails offer no moves by reply: set TORTUGA_REPLY_ADDRESS.")
    server = settings.TORTUGA_IMAP
    if server and (flaw := password_flaw(server.user + server.password)):
        return Finding("FAIL", f"The user or password in IMAP_URL {flaw}. Type it again.")
    try:
        if server:
            with connect(server) as mailbox:
                mailbox.open(mailbox.folders()[0].name)
        return _round_trip(wait) if wait else Finding("note", "The round trip was not tried.")
    except MailboxError as error:
        return Finding("FAIL", str(error))


def _round_trip(wait: float) -> Finding:
    if settings.TORTUGA_LOCAL_MAILBOX:
        return Finding("FAIL", "No mail leaves this computer: set EMAIL_URL or ANYMAIL_ESP.")
    try:
        if probe.comes_back(wait):
            to = settings.TORTUGA_REPLY_ADDRESS
            return Finding("ok", f"A mail to {to} came back with its token.")
        problem = f"Nothing came back in {wait:g} s."
    except Down as error:
        return Finding("FAIL", f"The test mail was not taken. {error}")
    except Undelivered as error:
        problem = f"The test mail was not taken. {error}"
    way_in = (
        "IMAP_URL opens the mailbox of TORTUGA_REPLY_ADDRESS"
        if settings.TORTUGA_IMAP
        else "the provider's inbound webhook, or a pipe to `tortuga receive`, leads to this site"
    )
    advice = f"{problem} Check that {way_in}."
    if not settings.TORTUGA_TOKEN_IN_SUBJECT:
        advice += " If the mailbox has no plus addressing, set TORTUGA_TOKEN_IN_SUBJECT=true."
    return Finding("FAIL", advice)


def standstills() -> list[Finding]:
    """What the running site has met with. The sweep has a check of its own."""
    found = [each for each in troubles.current() if each.cause != Cause.SWEEP]
    if not health.sweep_is_alive():  # Then nothing runs that could read the mailbox.
        found = [each for each in found if each.cause != Cause.STALL]
    return [Finding("FAIL", each.line) for each in found]


def refusals() -> list[Finding]:
    return [Finding("note", words) for words in troubles.latest_refusals()]


def backups() -> Finding:
    last = safekeeping.latest()
    if not last:
        return Finding("note", "None yet. `tortuga serve` makes one a day once there is a game.")
    return Finding("ok", f"The last is {last.path}, of {last.at:%Y-%m-%d %H:%M} UTC.")


def games() -> Finding:
    counts = health.set_aside().count(), health.overdue().count(), health.unsent().count()
    if any(counts):
        text = "Games set aside: {}. Overdue decisions: {}. Unsent mail: {}. See /admin/."
        return Finding("FAIL", text.format(*counts))
    if not permissions.moderators():
        return Finding("note", "Nobody would hear of a report: run `tortuga makeadmin ADDRESS`.")
    return Finding("ok", "Nothing is stuck.")
