"""Replies from a real IMAP server."""

import threading
from datetime import timedelta

import pytest
import trustme
from django.utils import timezone

from games.channels.email import polling
from games.channels.email.imap import Mailbox, MailboxError, connect
from games.models import Heartbeat, MailFolder, Received
from games.worker import sweep
from tests.support.post import raw_reply
from tests.support.tables import DAY
from tortuga_site.values import imap_server

OTHER = b"From: granny@example.net\r\nTo: play@example.org\r\nSubject: Cake\r\n\r\nattack\r\n"


@pytest.fixture
def turn(table, post, imap, settings):
    settings.TORTUGA_IMAP = imap_server(imap.url)
    table.lay()
    return post.one("ann")


def test_our_own_mail_is_cleared_away_and_no_other_is_touched(table, turn, imap):
    imap.add(raw_reply(turn, "attack"))
    imap.add(turn.message().as_bytes(), "Sent")
    for folder in ("INBOX", "Sent"):
        imap.add(OTHER, folder)
    sweep.sweep()
    assert table.log == [(1, "attack", "reply")]
    assert imap.unread() == imap.unread("Sent") == (1, 1)


@pytest.mark.parametrize("folder", ["Junk", "Spam", "Bulk Mail", "Games.Tortuga", "Trash"])
def test_a_reply_is_found_wherever_it_is_filed(table, turn, imap, folder):
    for each in ("Junk", "Spam", folder):
        imap.add(OTHER, each)
    sweep.sweep()
    others = imap.unread(folder)
    imap.add(raw_reply(turn, "attack"), folder)
    sweep.sweep()
    assert table.log == [(1, "attack", "reply")] and imap.unread(folder) == others


@pytest.mark.parametrize(
    ("folder", "flags"), [("Drafts", None), ("INBOX", r"(\Draft)"), ("Trash", None), ("Sent", None)]
)
def test_the_owners_draft_is_not_played(table, turn, imap, folder, flags):
    draft = raw_reply(turn, "attack", From="play+me@example.org")
    imap.add(draft, folder, flags)
    sweep.sweep()
    assert not Received.objects.exists() and imap.unread(folder) == (1, 1)
    imap.add(draft)
    sweep.sweep()
    assert Received.objects.exists()


def test_other_mail_is_looked_at_once_and_an_archive_never(turn, imap, monkeypatch):
    looked_at, headers = [], Mailbox.headers
    monkeypatch.setattr(
        Mailbox, "headers", lambda box, uid: looked_at.append(uid) or headers(box, uid)
    )
    imap.add(OTHER, "Family", at=timezone.now() - 30 * DAY)
    for _ in range(2):
        imap.add(OTHER, "Family")
        polling.poll_or_raise()
        polling.poll_or_raise()
    assert looked_at == [2, 3]


def test_a_folder_that_is_made_anew_is_read_from_its_start(table, turn, imap):
    imap.add(raw_reply(turn, "attack"), "Games")
    MailFolder.objects.create(name="Games", validity="an earlier one", last_uid=50)
    sweep.sweep()
    assert table.log == [(1, "attack", "reply")]


@pytest.mark.parametrize("scheme", ["imaps", "imap+tls"])
def test_mail_is_waited_for_over_tls_from_a_trusted_server_only(imap, monkeypatch, scheme):
    authority = trustme.CA()
    imap.stop()
    tls_port = imap.offer_tls(authority)
    imap.start()
    port = tls_port if scheme == "imaps" else imap.port
    server = imap_server(f"{scheme}://play:secret@127.0.0.1:{port}")
    with pytest.raises(MailboxError, match="CERTIFICATE_VERIFY_FAILED"), connect(server):
        pass
    with authority.cert_pem.tempfile() as bundle:
        monkeypatch.setenv("SSL_CERT_FILE", bundle)
        with connect(server) as mailbox:
            mailbox.open("INBOX")
            mailbox.wait(timedelta(seconds=0.1))
            threading.Timer(0.3, imap.add, [OTHER]).start()
            mailbox.wait(timedelta(minutes=1))
            assert mailbox.mails(1, (timezone.now() - DAY).date()) == [1]


def pass_time(clock, span):
    """The site is up, and has polled, until now."""
    clock.jump(span)
    Heartbeat.objects.update(at=timezone.now())


def test_a_time_out_waits_for_a_good_poll_after_the_deadline(table, turn, imap, clock):
    pass_time(clock, DAY - timedelta(seconds=2))
    imap.add(raw_reply(turn, "attack"))
    clock.jump(seconds=5)
    sweep.tick()
    assert table.log == []
    sweep.sweep()
    assert table.log == [(1, "attack", "reply")]


@pytest.mark.logs_errors
def test_while_the_mailbox_is_down_no_clock_runs(table, turn, imap, clock):
    imap.stop()
    clock.jump(DAY * 2)
    Heartbeat.objects.exclude(part="imap").update(at=timezone.now())
    sweep.sweep()
    imap.start()
    sweep.sweep()
    assert table.log == [] and table.decision.deadline == timezone.now() + DAY
