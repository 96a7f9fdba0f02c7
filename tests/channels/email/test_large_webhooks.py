"""A large webhook harms only itself. `bench/large_webhooks.py` measures what it costs."""

from base64 import b64encode
from email.message import Message

import pytest
import requests

from games.models import Received
from tests.support import large_webhooks
from tests.support.large_webhooks import SHAPES, address_of
from tests.support.webhooks import AUTH, as_json

# A form with so many files is refused by Django, before anything of the mail is known.
FORMS_WITH_FILES = (large_webhooks.mailgun, large_webhooks.sendgrid)


@pytest.fixture
def turn(table, post, hooks, monkeypatch):
    monkeypatch.setattr(requests, "get", lambda *args, **options: pytest.fail("It downloads."))
    table.lay()
    return post.one("ann")


def deliver(client, shape, turn, files):
    post = shape(turn.reply_to[0], files)
    return client.generic("POST", address_of(shape), **post, headers=AUTH).status_code


@pytest.mark.parametrize("shape", SHAPES)
def test_a_reply_with_a_few_photos_is_played(table, turn, client, shape):
    assert deliver(client, shape, turn, [bytes(range(256)) * 4_000] * 3) == 200
    assert table.log == [(1, "look 1 3", "reply")]


@pytest.mark.parametrize("shape", SHAPES)
def test_thousands_of_attachments_are_not_taken_apart(table, turn, client, shape, monkeypatch):
    made, make = [], Message.__init__
    monkeypatch.setattr(Message, "__init__", lambda *a, **k: made.append(1) or make(*a, **k))
    status = deliver(client, shape, turn, [b"x"] * 2_000)
    assert table.log == [] and len(made) < 500
    if shape in FORMS_WITH_FILES:
        assert status == 400
    else:
        assert status == 200 and made and Received.objects.get().problem == "parts"


def test_json_with_too_many_strings_is_not_parsed(turn, client):
    for event, status in ({"To": ["a"] * 250_001}, 413), ({"TextBody": '"a" ' * 250_001}, 200):
        answer = client.post("/anymail/postmark/inbound/", **as_json(event), headers=AUTH)
        assert answer.status_code == status


def test_a_body_past_its_limit_is_not_read(turn, client):
    address, most = "/anymail/sendgrid/inbound/", 36 * 2**20
    assert client.post(address, CONTENT_LENGTH=str(most + 1), headers=AUTH).status_code == 413


def test_a_bounce_is_still_read_from_its_attachments(table, turn, client):
    def attached(kind, text):
        return {"Name": "a", "ContentType": kind, "Content": b64encode(text.encode()).decode()}

    status = "Final-Recipient: rfc822; ann@example.org\nAction: failed\nStatus: 5.1.1\n"
    status += "Diagnostic-Code: smtp; 550 5.1.1 No such user\n"
    bounce = {
        "FromFull": {"Email": "mailer-daemon@example.org"},
        "OriginalRecipient": "play@example.org",
        "Subject": "Undelivered Mail Returned to Sender",
        "TextBody": "Your mail could not be delivered.",
        "Attachments": [
            attached("message/delivery-status", status),
            attached("message/rfc822", turn.message().as_string()),
        ],
    }
    client.post("/anymail/postmark/inbound/", **as_json(bounce), headers=AUTH)
    assert not table.player(1).takes_mail
