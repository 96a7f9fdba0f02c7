"""Test mails: whether one can go out, and whether a reply can reach us."""

import time
from contextlib import closing, nullcontext, suppress
from datetime import timedelta
from email.utils import make_msgid

from django.conf import settings

from games.channels.email import addressing, folders, polling
from games.channels.email.compose import Draft, draft_of
from games.channels.email.imap import Mailbox, connect
from games.channels.email.transport import Transport
from games.models import Game, Player, Probe
from games.models.token import new_key
from games.notices.mail_context import MailContext
from games.notices.picture import board_png
from games.notices.sections import Content, Section
from games.presenters.svg.board import example_table
from games.selectors.links import base_url

_LOOK_EVERY = 2  # Seconds.


def send_test(to: str, token: str = "") -> None:
    """Raises `Undelivered`."""
    message_id = make_msgid(domain=settings.TORTUGA_FROM_ADDRESS.rpartition("@")[2])
    with closing(Transport()) as transport:
        transport.send(_draft(to, token or new_key()), to, message_id)


def comes_back(wait: float) -> bool:
    """Mail our own reply address and wait for it. Raises `Undelivered` or `MailboxError`."""
    server = settings.TORTUGA_IMAP
    with connect(server) if server else nullcontext() as mailbox:
        _look(mailbox)  # First, since a mail that cannot be fetched would be left there.
        probe = Probe.objects.create()
        try:
            send_test(addressing.reply_address(probe.token), probe.token)
            return _arrives(probe, mailbox, wait)
        finally:
            probe.delete()


def _draft(to: str, token: str) -> Draft:
    """With a game mail's parts and headers, since a server may refuse any of them."""
    context = MailContext(
        Player(email=to),
        [],
        base_url(),
        opt_out_token=new_key(),
        takes_replies=addressing.takes_replies(),
        reply_token=token,
        game=Game(name="Tortuga", slug="test"),
    )
    lines = [
        "This site can send mail. A board should show below.",
        "This test belongs to no game, so its links and replies to it do nothing.",
    ]
    board = Section("A board", ["Six players, early on."], picture=board_png(*example_table()))
    return draft_of(
        Content("notice", "A test from Tortuga", [Section(lines=lines), board]), context
    )


def _arrives(probe: Probe, mailbox: Mailbox | None, wait: float) -> bool:
    give_up, pause = time.monotonic() + wait, min(_LOOK_EVERY, wait)
    while True:
        _look(mailbox)
        probe.refresh_from_db()
        if probe.arrived_via or time.monotonic() >= give_up:
            return bool(probe.arrived_via)
        if mailbox:
            mailbox.wait(timedelta(seconds=pause))
        else:
            time.sleep(pause)


def _look(mailbox: Mailbox | None) -> None:
    if mailbox:
        with suppress(folders.Withheld):  # Some other mail or folder.
            polling.read(mailbox)
