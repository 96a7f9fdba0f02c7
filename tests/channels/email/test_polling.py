"""Replies from a real IMAP server."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Pulse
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


def pass_time(clock, span):
    """The site is up, and has polled, until now."""
    clock.jump(span)
    Pulse.objects.update(at=timezone.now())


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
    Pulse.objects.exclude(part="imap").update(at=timezone.now())
    sweep.sweep()
    imap.start()
    sweep.sweep()
    assert table.log == [] and table.decision.deadline == timezone.now() + DAY
