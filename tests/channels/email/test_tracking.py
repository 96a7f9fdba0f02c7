"""What a provider reports after it has taken a mail."""

import json

import pytest

from games.channels.email import delivery
from games.channels.email.judging import Blame
from games.channels.email.providers import events
from tests.support.tables import DAY
from tests.support.webhooks import AUTH, as_json, by_sns, signed_for_mailersend, signed_for_mailgun

ANN = "ann@example.org"
UNKNOWN = "550 5.1.1 User unknown"
FULL = "552 5.2.2 Mailbox full"
LISTED = "554 5.7.1 Service unavailable; Client host blocked using Spamhaus"
LATER = "451 4.7.1 Try again later"
STOP = "stop"


def postmark(kind, details="", **more):
    stock = "The server was unable to deliver your message (ex: unknown user, mailbox not found)."
    event = {"RecordType": "Bounce", "Type": kind, "Description": stock, "Details": details}
    return "postmark", as_json(event | {"Email": ANN} | more)


def brevo(kind, reason=None, **more):
    return "brevo", as_json({"event": kind, "email": ANN, "reason": reason} | more)


def sendgrid(kind, reason, **more):
    return "sendgrid", as_json([{"event": kind, "email": ANN, "reason": reason} | more])


def mailjet(kind, error, **more):
    return "mailjet", as_json([{"event": kind, "email": ANN, "error": error} | more])


def mailgun(reason, message="", severity="permanent", **more):
    event = {"event": "failed", "recipient": ANN, "severity": severity, "reason": reason}
    return "mailgun", signed_for_mailgun(event | {"delivery-status": {"message": message}} | more)


def mailersend(kind, **meta):
    data = {"type": kind, "recipient": ANN, "meta": meta}
    return "mailersend", signed_for_mailersend({"type": f"activity.{kind}", "data": data})


def resend(kind, **data):
    return "resend", as_json({"type": f"email.{kind}", "data": {"to": [ANN]} | data})


def ses(kind, detail, answer=None, **mail):
    recipients = [{"emailAddress": ANN, "diagnosticCode": answer}]
    bounce = {"bounceType": kind, "bounceSubType": detail, "bouncedRecipients": recipients}
    return "amazon_ses", by_sns({"notificationType": "Bounce", "bounce": bounce, "mail": mail})


def ses_feedback(kind):
    complaint = {"complaintFeedbackType": kind, "complainedRecipients": [{"emailAddress": ANN}]}
    return "amazon_ses", by_sns({"notificationType": "Complaint", "complaint": complaint})


RESEND_STOCK = "A hard bounce message. These can affect your sender reputation."

# The event, what it means, and words that the operator must see.
EVENTS = [
    (postmark("HardBounce", UNKNOWN), Blame.ADDRESS, UNKNOWN),
    (postmark("HardBounce", LISTED), Blame.US, LISTED),
    (postmark("HardBounce", FULL), Blame.PASSING, FULL),
    (postmark("SoftBounce"), Blame.PASSING, "SoftBounce"),
    (postmark("SpamNotification", "550 Not wanted"), Blame.US, "Not wanted"),
    (postmark("Transient", LATER), None, ""),
    (postmark("SpamComplaint", RecordType="SpamComplaint"), STOP, ""),
    (brevo("hard_bounce", UNKNOWN), Blame.ADDRESS, UNKNOWN),
    (brevo("soft_bounce", FULL), Blame.PASSING, FULL),
    (brevo("blocked", "blocked : due to blacklist user"), Blame.ADDRESS, "blacklist user"),
    (brevo("blocked", "blocked : due to unsubscribed user"), STOP, ""),
    (brevo("blocked", LISTED), Blame.US, LISTED),
    (brevo("blocked", "554 Your IP is blocked after user complaints"), Blame.US, "complaints"),
    (brevo("blocked"), Blame.UNKNOWN, "blocked"),
    (brevo("deferred", LATER), None, ""),
    (sendgrid("dropped", "Bounced Address"), Blame.ADDRESS, "Bounced Address"),
    (sendgrid("dropped", "Invalid"), Blame.ADDRESS, "Invalid"),
    (sendgrid("dropped", "Recipient List over Package Quota"), Blame.US, "Package Quota"),
    (sendgrid("dropped", "Spam Reporting Address"), STOP, ""),
    (sendgrid("dropped", "Something new"), Blame.UNKNOWN, "Something new"),
    (sendgrid("bounce", UNKNOWN, type="bounce"), Blame.ADDRESS, UNKNOWN),
    (sendgrid("bounce", "550 Not wanted", type="blocked"), Blame.US, "Not wanted"),
    (sendgrid("deferred", LATER), None, ""),
    (mailjet("bounce", "user unknown", hard_bounce=True), Blame.ADDRESS, "user unknown"),
    (mailjet("bounce", "", hard_bounce=True, comment=LISTED), Blame.US, LISTED),
    (mailjet("bounce", "quota exceeded", hard_bounce=False), Blame.PASSING, "quota exceeded"),
    (mailjet("blocked", "preblocked"), Blame.UNKNOWN, "preblocked"),
    (mailjet("bounce", "greylisted"), None, ""),
    (mailgun("suppress-bounce"), Blame.ADDRESS, "suppress-bounce"),
    (mailgun("generic", UNKNOWN), Blame.ADDRESS, UNKNOWN),
    (mailgun("espblock", "550 Not wanted"), Blame.US, "Not wanted"),
    (mailgun("suppress-complaint"), STOP, ""),
    (mailgun("generic", LATER, severity="temporary"), None, ""),
    (mailersend("hard_bounced", bounce_reason="Gone"), Blame.ADDRESS, "Gone"),
    (mailersend("soft_bounced", bounce_reason=LISTED), Blame.US, LISTED),
    (mailersend("deferred"), None, ""),
    (
        resend("bounced", bounce={"type": "Permanent", "message": RESEND_STOCK}),
        Blame.ADDRESS,
        "hard",
    ),
    (resend("failed", failed={"reason": "reached_daily_quota"}), Blame.US, "reached_daily_quota"),
    (resend("delivery_delayed"), None, ""),
    (ses("Permanent", "General", UNKNOWN), Blame.ADDRESS, UNKNOWN),
    (ses("Transient", "MailboxFull"), Blame.PASSING, "MailboxFull"),
    (ses("Transient", "General", LISTED), Blame.US, LISTED),
    (ses("Transient", "General"), None, ""),  # An out-of-office reply.
    (ses_feedback("abuse"), STOP, ""),
    (ses_feedback("not-spam"), None, ""),
]


def report(client, event):
    esp, payload = event
    assert client.post(f"/anymail/{esp}/tracking/", **payload, headers=AUTH).status_code == 200


@pytest.mark.parametrize(("event", "meaning", "words"), EVENTS)
def test_an_event_has_the_effect_that_its_words_deserve(
    table, post, client, hooks, monkeypatch, event, meaning, words
):
    found, read = [], events.failure_in
    monkeypatch.setattr(events, "failure_in", lambda *args: found.append(read(*args)) or found[-1])
    table.lay()
    post.one("ann", "turn")
    report(client, event)
    ann = table.player(1)
    if isinstance(meaning, Blame):
        assert found[0][0] == meaning and words in ann.mail_error
    else:
        assert not ann.mail_error
    assert bool(ann.bounced_at) == (meaning == Blame.ADDRESS)
    assert ann.takes_mail == (meaning not in (Blame.ADDRESS, STOP))
    assert table.decision.is_told == (meaning in (Blame.ADDRESS, STOP, None))


def _as_header(metadata):
    return [{"name": "X-Metadata", "value": json.dumps(metadata)}]


# How each provider hands a mail's metadata back.
FULL_MAILBOX = {
    "amazon_ses": lambda kept: ses("Transient", "MailboxFull", headers=_as_header(kept)),
    "brevo": lambda kept: brevo("soft_bounce", FULL, **{"X-Mailin-custom": json.dumps(kept)}),
    "mailgun": lambda kept: mailgun("generic", FULL, **{"user-variables": kept}),
    "mailjet": lambda kept: mailjet("bounce", "quota exceeded", Payload=json.dumps(kept)),
    "postmark": lambda kept: postmark("SoftBounce", FULL, Metadata=kept),
    "resend": lambda kept: resend("bounced", bounce={"message": FULL}, headers=_as_header(kept)),
    "sendgrid": lambda kept: sendgrid("bounce", FULL, **kept),
}


@pytest.mark.parametrize("esp", FULL_MAILBOX)
def test_a_report_concerns_the_mail_that_it_names(table, client, hooks, provider, esp):
    server = provider(esp)
    table.lay()
    delivery.send_due()
    for seat in (1, 2, 3, 4, 5):
        table.play(seat, "look 3 4")
    delivery.send_due()
    first, *_, last = server.to(ANN)
    report(client, FULL_MAILBOX[esp](first.metadata))
    assert table.player(1).mail_error and table.decision.is_told
    report(client, FULL_MAILBOX[esp](last.metadata))
    assert not table.decision.is_told


def test_a_question_that_came_back_is_asked_again_with_its_whole_time(
    table, clock, client, hooks, provider
):
    server = provider("mailersend")
    table.lay()
    delivery.send_due()
    deadline = table.decision.deadline
    clock.jump(DAY / 24)
    for _ in range(2):  # Providers deliver a webhook twice.
        report(client, mailersend("soft_bounced", bounce_reason=FULL))
    clock.advance(hours=2)
    assert len(server.to(ANN)) == 2 and table.decision.deadline >= deadline + DAY / 24


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "strange",
    [{}, "text", {"event": "bounce", "timestamp": "noon"}, {"event": "bounce", "email": [7]}],
)
def test_a_strange_event_does_not_cost_the_others_in_its_batch(table, client, hooks, strange):
    dead = [{"event": "bounce", "email": to, "reason": UNKNOWN} for to in (ANN, "bo@example.org")]
    report(client, ("sendgrid", as_json([dead[0], strange, dead[1]])))
    assert table.player(1).bounced_at and table.player(2).bounced_at
