"""Bounces and complaints, from the pipe to what they change."""

import pytest

from games.channels.email import intake
from games.channels.email.judging import Blame
from games.channels.email.mime.automatic import Automatic, classify
from games.channels.email.mime.message import read_message
from games.channels.email.mime.reports import read_report
from games.models import Mail, Received
from tests.support.mail_programs import public_samples
from tests.support.reports import (
    DAEMON,
    DEAD,
    UNCLEAR,
    dsn,
    feedback,
    multipart,
    plain_bounce,
    whole,
)

GMAIL_LIMIT = "You have reached a limit for sending mail. Your message was not sent."


@pytest.fixture
def turn(table, post):
    table.lay()
    return post.one("ann")


def take(raw):
    assert intake.receive_raw(raw, Received.Via.PIPE)
    return Received.objects.latest("pk")


@pytest.mark.parametrize(
    "report",
    [
        lambda turn: dsn(turn, "5.4.1", "550 5.4.1 Recipient address rejected: Access denied"),
        lambda turn: dsn(turn, "5.0.0", "550 This mailbox is\n disabled"),
        lambda turn: dsn(turn, "5.1.1", "550"),
        lambda turn: plain_bounce(turn, "  a@b.example\n    the MX points to non-existent hosts"),
    ],
)
def test_a_dead_address_gets_no_more_mail(table, turn, report):
    take(report(turn))
    assert table.player(1).bounced_at and table.player(1).mail_error


@pytest.mark.parametrize(
    ("status", "words"),
    [
        ("5.1.1", "552 5.2.2 No room: this mailbox is full"),
        ("5.2.1", "550 5.2.1 That user is receiving mail too quickly"),
        ("5.7.1", "550 5.7.1 Your server is on a block list"),
        ("5.7.1", "554 5.7.1 Not wanted here"),
    ],
)
def test_any_other_failure_unasks_the_question_and_keeps_the_words(table, turn, status, words):
    assert table.decision.is_told
    take(dsn(turn, status, words))
    assert not table.decision.is_told
    assert (table.player(1).bounced_at, table.player(1).mail_error) == (None, words)


def test_gmails_daily_limit_is_our_fault(table, turn):
    raw = plain_bounce(turn, f"** Message not delivered **\n\n{GMAIL_LIMIT}")
    assert read_report(read_message(raw)).blame is Blame.US
    take(raw)
    assert "limit for sending" in table.player(1).mail_error and not table.decision.is_told


@pytest.mark.parametrize(
    "report",
    [
        lambda turn: dsn(turn, "4.4.1", "421 Host not found", action="delayed"),
        lambda turn: dsn(turn, "2.0.0", "250 Ok", action="delivered"),
        lambda turn: plain_bounce(turn, "User unknown so far. We will\nretry for two days."),
        lambda turn: feedback(turn, "auth-failure"),
        lambda turn: feedback(turn, "not-spam"),
    ],
)
def test_a_report_of_no_failure_changes_nothing(table, post, turn, report):
    assert take(report(turn)).automatic == Automatic.NOTICE
    ann = table.player(1)
    assert table.decision.is_told and not (ann.bounced_at or ann.mail_error or ann.mail_stopped_at)
    assert post.new() == []


HOTMAIL = "From: staff@example.com\nSubject: complaint about message from 192.0.2.7\n"


@pytest.mark.parametrize(
    "report",
    [lambda turn: feedback(turn, "abuse"), lambda turn: multipart(HOTMAIL, "mixed", whole(turn))],
)
def test_a_complaint_stops_mail_and_is_not_answered(table, post, turn, report):
    take(report(turn))
    assert table.player(1).mail_stopped_at and post.new("ann") == []


@pytest.mark.parametrize(
    "headers",
    [
        "From: crew-admin@example.net\nX-MLServer: fml\nSubject: You are not member (crew ML)",
        "From: crew-owner@example.net\nList-Id: <crew.example.net>\nSubject: Re: Your turn",
        "From: crew@example.net\nX-List-Administrivia: yes\nSubject: Your post awaits approval",
    ],
)
def test_a_lists_rejection_is_neither_played_nor_answered(table, post, turn, headers):
    row = take(f"To: {turn.reply_to[0]}\n{headers}\n\nattack\n".encode())
    assert row.automatic == Automatic.SOFT_BOUNCE
    assert table.log == [] and post.new(kind="receipt") == []


def test_players_words_in_the_returned_mail_decide_nothing(table, turn):
    talk, subject = "Bo: 550 5.1.1 user unknown", "[No such user] Your turn"
    raw = plain_bounce(turn, f"Your mail {subject} did not go.\n\n> {talk}")
    assert classify(read_message(raw)) is Automatic.HARD_BOUNCE
    Mail.objects.update(subject=subject, text=f"Table talk\n{talk}\n")
    assert take(raw).automatic == Automatic.SOFT_BOUNCE and not table.player(1).bounced_at


def test_a_games_name_does_not_make_a_bounce_a_complaint():
    raw = multipart(DAEMON, "mixed", ("message/rfc822", "Subject: [feedback-type: abuse]\n"))
    assert classify(read_message(raw)) is Automatic.SOFT_BOUNCE


MISSED = {"lhost-opensmtpd-01", "lhost-verizon-01", "lhost-x5-01", "rhost-gsuite-01"}


@pytest.mark.parametrize("path", public_samples("bounces-sisimai/*.eml"))
def test_a_public_bounce_stops_mail_only_to_a_dead_address(path):
    kind = classify(read_message(path.read_bytes()))
    if path.stem in UNCLEAR | MISSED:
        assert kind in (Automatic.HARD_BOUNCE, Automatic.SOFT_BOUNCE)
    else:
        assert (kind is Automatic.HARD_BOUNCE) == (path.stem in DEAD)
