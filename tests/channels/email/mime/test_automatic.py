import pytest

from games.channels.email.mime.automatic import Automatic, classify
from games.channels.email.mime.message import read_message
from tests.support.mail_programs import public_samples


def kind(headers, body="attack"):
    return classify(read_message(f"{headers}\n\n{body}".encode()))


@pytest.mark.parametrize(
    "headers",
    [
        "Auto-Submitted: auto-replied",
        "Precedence: junk",
        "Subject: [EXTERNAL] Automatic reply: Your turn",
        "Subject: *EXT* [외부] 자동 회신: 차례입니다",
        "X-MS-Exchange-Generated-Message-Source: Mailbox Rules Agent",
        "Return-Path: <>",
        "X-Autoreply: yes",
        "Subject: Automatic reply: [Friday crew] Your turn",
        "Subject: 자동 회신: [금요일] 차례입니다",
        "Subject: Out of Office",
        "X-Tortuga-Kind: turn",
        "Content-Type: multipart/report; report-type=disposition-notification",
    ],
)
def test_an_automatic_reply_is_known_by_its_headers(headers):
    assert kind(f"From: ann@example.org\n{headers}") is Automatic.AUTO_REPLY


@pytest.mark.parametrize(
    "headers",
    [
        "Auto-Submitted: no",
        "Subject: Re: [Out of office] Your turn",
        "X-Auto-Response-Suppress: All",
    ],
)
def test_a_person_is_not_taken_for_a_machine(headers):
    assert kind(f"From: ann@example.org\n{headers}") is None


@pytest.mark.parametrize(
    ("report", "expected"),
    [
        ("550 5.1.1 no such mailbox", Automatic.HARD_BOUNCE),
        ("550 User unknown", Automatic.HARD_BOUNCE),
        ("552 5.2.2 mailbox full", Automatic.SOFT_BOUNCE),
        ("550 5.7.1 sender address not found in our list", Automatic.SOFT_BOUNCE),
        ("450 4.1.1 user unknown", Automatic.SOFT_BOUNCE),
        ("host 10.5.1.1 timed out", Automatic.SOFT_BOUNCE),
        ("over quota\n\nReceived: by us\n\nBob: 550 5.1.1 user unknown", Automatic.SOFT_BOUNCE),
    ],
)
def test_a_bounce_is_hard_only_when_it_blames_the_address(report, expected):
    assert kind("From: MAILER-DAEMON@example.org", report) is expected


@pytest.mark.parametrize("path", public_samples("bounces-sisimai/*.eml"))
def test_every_public_bounce_is_known_for_what_it_is(path):
    found = classify(read_message(path.read_bytes()))
    if path.name.startswith("arf-"):
        assert found is Automatic.COMPLAINT
    elif path.name.startswith("rfc3834-"):
        assert found is Automatic.AUTO_REPLY
    else:
        assert found in (Automatic.HARD_BOUNCE, Automatic.SOFT_BOUNCE)
