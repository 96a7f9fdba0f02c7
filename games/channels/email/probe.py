"""Whether a reply can reach us: the check that `doctor` runs."""

import time
from contextlib import closing
from email.utils import make_msgid

from django.conf import settings

from games.channels.email import addressing, polling
from games.channels.email.compose import Draft
from games.channels.email.failures import Undelivered
from games.channels.email.imap import MailboxError
from games.channels.email.transport import Transport
from games.models import Probe

_LOOK_EVERY = 2  # Seconds.


def check(wait: float = 60) -> str | None:
    """Mail our own reply address and wait for it. None if it came; else what to mend."""
    if not addressing.takes_replies():
        return "Set TORTUGA_REPLY_ADDRESS to take moves by reply."
    if settings.TORTUGA_LOCAL_MAILBOX:
        return "No mail leaves this computer: set EMAIL_URL or ANYMAIL_ESP."
    probe = Probe.objects.create()
    try:
        _send(probe.token)
        return None if _arrives(probe, wait) else _advice(f"Nothing came back in {wait:g} s.")
    except Undelivered as error:
        return _advice(f"The test mail was not taken. {error}")
    except MailboxError as error:
        return str(error)
    finally:
        probe.delete()


def _send(token: str) -> None:
    subject = addressing.reply_subject("Tortuga tests its reply address", token)
    draft = Draft("notice", subject, "This mail checks that replies arrive. It needs no answer.\n")
    message_id = make_msgid(domain=settings.TORTUGA_FROM_ADDRESS.rpartition("@")[2])
    with closing(Transport()) as transport:
        transport.send(draft, addressing.reply_address(token), message_id)


def _arrives(probe: Probe, wait: float) -> bool:
    give_up = time.monotonic() + wait
    while True:
        if settings.TORTUGA_IMAP:
            polling.poll_or_raise()
        probe.refresh_from_db()
        if probe.arrived_via or time.monotonic() >= give_up:
            return bool(probe.arrived_via)
        time.sleep(min(_LOOK_EVERY, wait))


def _advice(problem: str) -> str:
    way_in = (
        "IMAP_URL opens the mailbox of TORTUGA_REPLY_ADDRESS"
        if settings.TORTUGA_IMAP
        else "the provider's inbound webhook, or a pipe to `tortuga receive`, leads to this site"
    )
    advice = f"{problem} Check that {way_in}."
    if not settings.TORTUGA_TOKEN_IN_SUBJECT:
        advice += " If the mailbox has no plus addressing, set TORTUGA_TOKEN_IN_SUBJECT=true."
    return advice
