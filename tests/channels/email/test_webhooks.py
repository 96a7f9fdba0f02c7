"""Each payload has the shape that Anymail's own code for that provider reads."""

import base64
import hashlib
import hmac
import json
from email import message_from_bytes, policy

import pytest
from django.db import OperationalError
from django.utils import timezone
from svix.webhooks import Webhook

from games.channels.email import delivery, intake
from tests.support.https import Answer, stand_in
from tests.support.post import raw_reply
from tests.support.webhooks import AUTH, as_json, by_sns, signed_for_mailersend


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


def brevo_item(raw):
    mail = message_from_bytes(raw, policy=policy.default)
    headers = {name: mail[name] for name in ("From", "To", "Subject", "Message-ID")}
    return {"Headers": headers, "RawTextBody": mail.get_content()}


def brevo(raw, to):
    return as_json({"items": [brevo_item(raw)]})


def sendgrid(raw, to):
    return {"data": {"email": raw.decode(), "envelope": json.dumps({"from": "", "to": [to]})}}


def mailersend(raw, to):
    data = {"raw": raw.decode(), "recipients": {"rcptTo": [{"email": to}]}}
    return signed_for_mailersend({"type": "inbound.message", "data": data})


def amazon_ses(raw, to):
    receipt = {"recipients": [to], "action": {"type": "SNS", "encoding": "BASE64"}}
    content = base64.b64encode(raw).decode()
    return by_sns({"notificationType": "Received", "receipt": receipt, "content": content})


@pytest.mark.parametrize(
    "provider", [mailgun, postmark, mailjet, sparkpost, brevo, sendgrid, mailersend, amazon_ses]
)
def test_a_reply_by_webhook_plays_once(table, post, client, hooks, provider):
    table.lay()
    mail = post.one("ann")
    payload = provider(raw_reply(mail, "1 3 보기\nsay 안녕"), mail.reply_to[0])
    url = f"/anymail/{provider.__name__}/inbound/"
    refusal = 401 if provider is amazon_ses else 400  # SNS sends its password only when asked.
    assert client.post(url, **payload).status_code == refusal and table.log == []
    for _ in range(2):
        assert client.post(url, **payload, headers=AUTH).status_code == 200
    assert table.log == [(1, "look 1 3", "reply")]
    assert [each.text for each in table.game.messages.all()] == ["안녕"]


def test_resend_announces_a_reply_which_is_then_fetched(table, client, hooks, provider):
    server = provider("resend")
    table.lay()
    delivery.send_due()
    (mail,) = server.to("ann@example.org")
    reply = {"from": mail.to, "to": [mail.reply_to], "subject": "Re", "text": "look 1 3"}
    server.pages["/emails/receiving/56761188"] = reply
    event = {"type": "email.received", "data": {"email_id": "56761188"}}
    assert (
        client.post("/anymail/resend/inbound/", **as_json(event), headers=AUTH).status_code == 200
    )
    assert table.log == [(1, "look 1 3", "reply")]


def test_a_resend_key_that_may_only_send_is_named(db, client, hooks, settings, monkeypatch, caplog):
    with stand_in(monkeypatch) as resend:
        resend.answer = Answer(401, b'{"name": "restricted_api_key"}')
        settings.ANYMAIL |= {"RESEND_API_KEY": "re_sending", "RESEND_API_URL": resend.url}
        event = {"type": "email.received", "data": {"email_id": "56761188"}}
        answer = client.post("/anymail/resend/inbound/", **as_json(event), headers=AUTH)
    assert answer.status_code == 503 and "RESEND_API_KEY has full access" in caplog.text


@pytest.mark.logs_errors
def test_a_strange_reply_does_not_cost_the_next_in_its_batch(table, post, client, hooks):
    table.lay()
    items = [{"Headers": 7}, brevo_item(raw_reply(post.one("ann"), "look 1 3"))]
    answer = client.post("/anymail/brevo/inbound/", **as_json({"items": items}), headers=AUTH)
    assert answer.status_code == 200 and table.log == [(1, "look 1 3", "reply")]


def test_a_reply_that_cannot_be_stored_is_asked_for_again(table, post, client, hooks, monkeypatch):
    def fail(*args, **options):
        raise OperationalError("database or disk is full")

    table.lay()
    payload = brevo(raw_reply(post.one("ann"), "look 1 3"), "")
    monkeypatch.setattr(intake, "receive", fail)
    client.raise_request_exception = False
    assert client.post("/anymail/brevo/inbound/", **payload, headers=AUTH).status_code == 500


def test_a_missing_signing_key_is_one_line_in_the_log(db, client, hooks, settings, caplog):
    del settings.ANYMAIL["MAILGUN_WEBHOOK_SIGNING_KEY"]
    assert client.post("/anymail/mailgun/tracking/", **as_json({}), headers=AUTH).status_code == 503
    (line,) = [each for each in caplog.records if each.name.startswith("games.")]
    assert "MAILGUN_WEBHOOK_SIGNING_KEY" in line.message and not line.exc_info


def test_resends_signature_is_checked(table, client, hooks, settings):
    settings.ANYMAIL["RESEND_SIGNING_SECRET"] = secret = "whsec_" + "a2V5" * 8
    payload = as_json({"type": "email.complained", "data": {"to": ["bo@example.org"]}})
    now = timezone.now()
    headers = AUTH | {"svix-id": "1", "svix-timestamp": str(int(now.timestamp()))}
    for body, status in (("{}", 400), (payload["data"], 200)):
        assert table.player(2).takes_mail
        headers["svix-signature"] = Webhook(secret).sign("1", now, body)
        answer = client.post("/anymail/resend/tracking/", **payload, headers=headers)
        assert answer.status_code == status
    assert not table.player(2).takes_mail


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
