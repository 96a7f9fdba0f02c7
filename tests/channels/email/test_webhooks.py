"""Each payload has the shape that Anymail's own code for that provider reads."""

import base64
import hashlib
import hmac
import importlib
import json
from email import message_from_bytes, policy

import pytest
from django.urls import clear_url_caches

from tests.support.post import raw_reply

AUTH = {"Authorization": "Basic " + base64.b64encode(b"one:two").decode()}


def _reload_urls():
    for name in ("games.channels.email.webhooks", "games.urls", "tortuga_site.urls"):
        importlib.reload(importlib.import_module(name))
    clear_url_caches()


@pytest.fixture
def hooks(settings):
    before = settings.ANYMAIL
    settings.ANYMAIL = {"WEBHOOK_SECRET": "one:two", "MAILGUN_WEBHOOK_SIGNING_KEY": "key"}
    _reload_urls()
    yield
    settings.ANYMAIL = before
    _reload_urls()


def as_json(data):
    return {"data": json.dumps(data), "content_type": "application/json"}


def mailgun(raw, to):
    signature = hmac.new(b"key", b"1700000000tok", hashlib.sha256).hexdigest()
    signed = {"timestamp": "1700000000", "token": "tok", "signature": signature}
    return {
        "data": signed | {"recipient": to, "sender": "ann@example.org", "body-mime": raw.decode()}
    }


def postmark(raw, to):
    mail = message_from_bytes(raw, policy=policy.default)
    photo = {"Name": "a.jpg", "ContentType": "image/jpeg", "Content": "QUJD" * 1_500_000}
    return as_json(
        {
            "FromFull": {"Email": mail["From"], "Name": "Ann"},
            "ToFull": [{"Email": to, "Name": ""}],
            "OriginalRecipient": to,
            "Subject": mail["Subject"],
            "MessageID": "1",
            "TextBody": mail.get_content(),
            "Headers": [{"Name": "Message-ID", "Value": mail["Message-ID"]}],
            "Attachments": [photo],
        }
    )


def mailjet(raw, to):
    mail = message_from_bytes(raw, policy=policy.default)
    headers = {name: mail[name] for name in ("From", "To", "Subject", "Message-ID")}
    return as_json({"Recipient": to, "Headers": headers, "Text-part": mail.get_content()})


def sparkpost(raw, to):
    content = {"email_rfc822": base64.b64encode(raw).decode(), "email_rfc822_is_base64": True}
    return as_json(
        [{"msys": {"relay_message": {"content": content, "rcpt_to": None, "protocol": "smtp"}}}]
    )


@pytest.mark.parametrize("provider", [mailgun, postmark, mailjet, sparkpost])
def test_a_reply_by_webhook_plays_once(table, post, client, hooks, provider):
    table.lay()
    mail = post.one("ann")
    payload = provider(raw_reply(mail, "민수야 안녕\n\n1 3 보기\nsay 안녕"), mail.reply_to[0])
    url = f"/anymail/{provider.__name__}/inbound/"
    assert client.post(url, **payload).status_code == 400 and table.log == []
    for _ in range(2):
        assert client.post(url, **payload, headers=AUTH).status_code == 200
    assert table.log == [(1, "look 1 3", "reply")]
    assert [each.text for each in table.game.messages.all()] == ["안녕"]


def test_without_a_secret_there_is_no_webhook(db, client):
    assert client.post("/anymail/postmark/inbound/", **as_json({})).status_code == 404


@pytest.mark.parametrize(
    ("provider", "event", "takes_mail"),
    [
        (
            "postmark",
            {"RecordType": "Bounce", "Type": "HardBounce", "Email": "Bo@example.org"},
            False,
        ),
        (
            "postmark",
            {"RecordType": "Bounce", "Type": "SoftBounce", "Email": "bo@example.org"},
            True,
        ),
        ("brevo", {"event": "hard_bounce", "email": "bo@example.org"}, False),
        ("brevo", {"event": "soft_bounce", "email": "bo@example.org"}, True),
        ("brevo", {"event": "spam", "email": "bo@example.org"}, False),
    ],
)
def test_only_a_hard_bounce_or_a_complaint_stops_mail(
    table, client, hooks, provider, event, takes_mail
):
    answer = client.post(f"/anymail/{provider}/tracking/", **as_json(event), headers=AUTH)
    assert answer.status_code == 200 and table.player(2).takes_mail == takes_mail
