"""Mail through Anymail, over HTTP, to a stand-in for each provider."""

import socket
import sys
from contextlib import closing

import pytest

from games.channels.email import delivery
from games.channels.email.compose import PICTURE_ID, Draft
from games.channels.email.failures import Down, InDoubt, Refused
from games.channels.email.judging import Blame
from games.channels.email.transport import Transport
from games.models import Mail, Site
from games.services.accounts import signin
from tests.support.providers import (
    APIS,
    HANG_UP,
    KEY,
    SILENCE,
    mailersend_error,
    mailjet_error,
    sendgrid_error,
    ses_error,
)
from tests.support.tables import DAY

each_provider = pytest.mark.parametrize("esp", APIS)
ANN, BO = "ann@example.org", "bo@example.org"


def send(text="Ahoy.\n", to=BO):
    with closing(Transport()) as transport:
        transport.send(Draft("notice", "A test", text), to, "<1@example.org>")


def postmark_error(code, words):
    return 422, {"ErrorCode": code, "Message": words}


def resend_error(status, name, words):
    return status, {"statusCode": status, "name": name, "message": words}


def suppressed(reason):
    warning = {"type": "ALL_SUPPRESSED", "message": "All of the recipients were suppressed."}
    return 202, {"warnings": [warning | {"recipients": [{"email": BO, "reasons": [reason]}]}]}


def not_verified(address):
    words = "Email address is not verified. The following identities failed the check in region"
    return ses_error(400, "MessageRejected", f"{words} EU-WEST-1: {address}")


INACTIVE = (
    "You tried to send to recipient(s) that have been marked as inactive. Found inactive "
    f"addresses: {BO}. Inactive recipients are ones that have generated a hard bounce."
)
PENDING = "While your account is pending approval, all recipients must share the 'From' domain."
NO_CREDITS = postmark_error(405, "Not allowed to send: you have run out of credits.")

# The provider, its answer, whose fault that is, and words that the operator must see.
REFUSALS = [
    ("postmark", NO_CREDITS, Blame.US, "405): Not allowed to send"),
    ("postmark", postmark_error(412, PENDING), Blame.US, "pending approval"),
    ("postmark", postmark_error(400, "Not a Sender Signature."), Blame.US, "Sender Signature"),
    ("postmark", postmark_error(406, INACTIVE), Blame.ADDRESS, "marked as inactive"),
    ("postmark", postmark_error(406, "Said in a new way."), Blame.ADDRESS, "a new way"),
    ("postmark", postmark_error(300, f"Invalid 'To' address: '{BO}'."), Blame.ADDRESS, "'To'"),
    ("postmark", postmark_error(300, "Invalid 'From' address: 'x'."), Blame.US, "'From'"),
    ("postmark", postmark_error(300, "Invalid 'ReplyTo' address: 'x'."), Blame.US, "'ReplyTo'"),
    ("postmark", postmark_error(300, "Provide a body."), Blame.UNKNOWN, "Provide a body."),
    ("mailjet", mailjet_error("send-0011", "No.", 'Headers["X"]'), Blame.US, "send-0011"),
    ("mailjet", mailjet_error("mj-0004", "Type mismatch."), Blame.UNKNOWN, "Type mismatch."),
    (
        "mailjet",
        mailjet_error("mj-0013", f'"{BO}" is an invalid email address.', "To[0].Email"),
        Blame.ADDRESS,
        "invalid email address",
    ),
    (
        "mailjet",
        mailjet_error("mj-0013", '"play@x" is an invalid email address.', "ReplyTo.Email"),
        Blame.US,
        "ReplyTo",
    ),
    (
        "mailjet",
        mailjet_error("send-0008", "Not an authorized sender.", "From", status=403),
        Blame.US,
        "authorized sender",
    ),
    ("mailgun", (400, {"message": "to parameter is not a valid address"}), Blame.ADDRESS, "valid"),
    ("mailgun", (400, {"message": "from parameter is not a valid address"}), Blame.US, "from"),
    ("mailgun", (403, {"message": "Sandbox subdomains are for tests."}), Blame.US, "Sandbox"),
    ("mailgun", (200, "Mailgun Magnificent API"), Blame.UNKNOWN, "Magnificent"),
    (
        "brevo",
        (400, {"code": "invalid_parameter", "message": "email is not valid in to"}),
        Blame.ADDRESS,
        "not valid in to",
    ),
    ("brevo", (400, {"code": "account_under_validation", "message": "Wait."}), Blame.US, "Wait."),
    ("mailersend", suppressed("hard_bounced"), Blame.ADDRESS, "hard_bounced"),
    ("mailersend", suppressed("on_hold"), Blame.PASSING, "on_hold"),
    (
        "mailersend",
        mailersend_error("to", "You have reached trial account unique recipients limit. #MS42225"),
        Blame.US,
        "unique recipients limit",
    ),
    (
        "mailersend",
        mailersend_error("to.0.email", "The to.0.email must be a valid email address. #MS42208"),
        Blame.ADDRESS,
        "must be a valid",
    ),
    ("resend", resend_error(422, "validation_error", "Invalid `to` field."), Blame.ADDRESS, "`to`"),
    ("resend", resend_error(422, "validation_error", "Invalid `from` field."), Blame.US, "`from`"),
    ("resend", resend_error(403, "validation_error", "Only testing emails."), Blame.US, "testing"),
    (
        "sendgrid",
        sendgrid_error(400, "Does not contain a valid address.", "personalizations.0.to.0.email"),
        Blame.ADDRESS,
        "valid address",
    ),
    ("sendgrid", sendgrid_error(403, "No verified Sender Identity.", "from"), Blame.US, "Identity"),
    ("amazon_ses", not_verified(BO), Blame.UNKNOWN, "not verified"),
    ("amazon_ses", not_verified("tortuga@example.org"), Blame.US, "tortuga@example.org"),
    ("amazon_ses", ses_error(400, "SendingPausedException", "Paused."), Blame.US, "SendingPaused"),
    ("amazon_ses", ses_error(400, "BadRequestException", "No domain"), Blame.UNKNOWN, "No domain"),
]


@each_provider
@pytest.mark.draws
def test_a_turn_mail_arrives_whole(table, provider, esp):
    server = provider(esp)
    table.lay()
    assert delivery.send_due() == len(server.mails) == 5
    (taken,) = server.to(ANN)
    mail = Mail.objects.get(to=ANN)
    assert mail.kind == "turn" and mail.sent_at and table.decision.is_told
    assert (taken.subject, taken.text.replace("\r\n", "\n")) == (mail.subject, mail.text)
    assert taken.reply_to == f"play+{mail.reply_token}@example.org"
    assert "/play/" in taken.html and not taken.tracks
    assert ("list-unsubscribe" in taken.headers) == (esp != "mailersend")
    assert ("list-id" in taken.headers) == (esp not in ("mailersend", "mailjet"))
    assert f"cid:{PICTURE_ID}" in mail.html
    if esp == "brevo":
        assert "cid:" not in taken.html and not taken.attached
    else:
        assert f"cid:{PICTURE_ID}" in taken.html
        assert taken.inline[PICTURE_ID].startswith(b"\x89PNG")


@pytest.mark.parametrize("esp", ["brevo", "mailjet"])
def test_a_plain_mail_gets_the_html_that_its_provider_needs(provider, esp):
    server = provider(esp)
    send("<b>민수</b>\n")
    assert "&lt;b&gt;민수" in server.mails[0].html and server.mails[0].text == "<b>민수</b>\n"


@pytest.mark.parametrize(("esp", "answer", "blame", "words"), REFUSALS)
def test_a_refusal_is_judged_and_keeps_its_words(provider, esp, answer, blame, words):
    provider(esp).answers["*"] = answer
    with pytest.raises(Refused) as caught:
        send()
    assert caught.value.blame == blame
    assert words in str(caught.value) and BO not in str(caught.value)


@each_provider
@pytest.mark.parametrize("status", [401, 402, 429, 500, 503])
def test_a_provider_that_takes_no_mail_is_down(provider, esp, status):
    server = provider(esp)
    server.answers["*"] = status, {"message": "Come back in May.", "Message": "Come back in May."}
    with pytest.raises(Down, match=rf"HTTP {status}.*: Come back in May\.$"):
        send()
    assert server.requests == 1


def test_a_page_from_a_proxy_is_read_as_text(provider):
    provider("postmark").answers["*"] = 502, "<html><body>\n<h1>Bad Gateway</h1>\n</body></html>"
    with pytest.raises(Down, match=r"\(HTTP 502\): Bad Gateway$"):
        send()


def test_the_key_is_never_shown(provider):
    provider("resend").answers["*"] = resend_error(401, "restricted_api_key", f"{KEY} is limited")
    with pytest.raises(Down, match=r"\[secret\] is limited"):
        send()


@each_provider
@pytest.mark.logs_errors
def test_a_wrong_key_holds_the_mail_and_the_clock(
    table, clock, provider, settings, monkeypatch, esp
):
    server = provider(esp)
    settings.ANYMAIL = settings.ANYMAIL | dict.fromkeys(APIS[esp][1], "wrong-key")
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "wrong-key")
    table.lay()
    assert delivery.send_due() == 0 and server.requests
    clock.jump(2 * DAY)
    clock.advance(minutes=1)
    assert "HTTP 40" in Site.load().mail_error and table.log == []


@each_provider
def test_a_refused_connection_is_down(provider, esp):
    provider(esp).stop()
    with pytest.raises(Down, match=r"Cannot reach .*refused"):
        send()


@pytest.mark.parametrize("esp", ["postmark", "amazon_ses"])
def test_a_handshake_that_stalls_has_sent_nothing(provider, settings, monkeypatch, esp):
    provider(esp)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        url = f"https://127.0.0.1:{mute.getsockname()[1]}"
        settings.ANYMAIL = settings.ANYMAIL | {"POSTMARK_API_URL": url, "REQUESTS_TIMEOUT": 0.2}
        monkeypatch.setenv("AWS_ENDPOINT_URL", url)
        with pytest.raises(Down, match="timed out"):
            send()


@pytest.mark.parametrize(
    ("esp", "answer"),
    [*((esp, HANG_UP) for esp in APIS), ("postmark", SILENCE), ("amazon_ses", SILENCE)],
)
def test_a_request_with_no_answer_is_in_doubt(provider, settings, esp, answer):
    server = provider(esp)
    server.answers["*"] = answer
    if answer == SILENCE:
        settings.ANYMAIL = settings.ANYMAIL | {"REQUESTS_TIMEOUT": 1}
    with pytest.raises(InDoubt):
        send()
    assert server.requests == 1


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    ("esp", "answer", "words"),
    [
        ("postmark", NO_CREDITS, "run out of credits"),
        ("postmark", postmark_error(412, PENDING), "pending approval"),
        ("brevo", (402, {"code": "not_enough_credits", "message": "Buy more."}), "Buy more."),
        ("mailjet", mailjet_error("mj-0004", "Type mismatch."), "Type mismatch."),
    ],
)
def test_our_fault_costs_no_player_a_turn(table, clock, provider, esp, answer, words):
    server = provider(esp)
    server.answers["*"] = answer
    table.lay()
    clock.advance(days=3)
    assert words in Site.load().mail_error and table.log == []
    assert not Mail.objects.exclude(sent_at=None) and table.player(1).takes_mail
    server.answers.clear()
    clock.advance(hours=1)
    assert len(server.mails) == 5 and not Site.load().mail_error and table.decision.is_told


@pytest.mark.parametrize(
    ("esp", "answer", "is_dead"),
    [("amazon_ses", not_verified(BO), False), ("postmark", postmark_error(406, INACTIVE), True)],
)
def test_one_refused_address_fails_only_its_own_mail(table, provider, esp, answer, is_dead):
    server = provider(esp)
    server.answers[BO] = server.answers["new@example.org"] = answer
    table.lay()
    signin.request_signin("new@example.org")
    delivery.send_due()
    assert len({mail.to for mail in server.mails}) == 4 and not server.to(BO)
    assert not Site.load().mail_error and bool(table.player(2).bounced_at) == is_dead


def test_a_missing_key_is_named(provider, settings):
    provider("postmark")
    del settings.ANYMAIL["POSTMARK_SERVER_TOKEN"]
    with pytest.raises(Down, match=r"set ANYMAIL_POSTMARK_SERVER_TOKEN\.$"):
        send()


@pytest.mark.parametrize(
    ("unset", "words"),
    [("AWS_DEFAULT_REGION", "specify a region"), ("AWS_ACCESS_KEY_ID", "locate credentials")],
)
def test_ses_says_what_its_environment_lacks(provider, monkeypatch, unset, words):
    provider("amazon_ses")
    monkeypatch.delenv(unset)
    with pytest.raises(Down, match=rf"{words}.*{unset}.*not from \.env\.$"):
        send()


@pytest.mark.parametrize("name", ["AMAZON_SES_CLIENT_PARAMS", "AMAZON_SES_SESSION_PARAMS"])
def test_ses_names_a_setting_that_cannot_come_from_the_environment(provider, settings, name):
    provider("amazon_ses")
    settings.ANYMAIL[name] = '{"region_name": "eu-west-1"}'
    with pytest.raises(Down, match=f"ANYMAIL_{name} cannot be text"):
        send()


def test_an_address_that_anymail_cannot_read_is_blamed_on_its_owner(provider, settings):
    server = provider("postmark")
    with pytest.raises(Refused) as theirs:
        send(to="bo@")
    settings.DEFAULT_FROM_EMAIL = "tortuga@"
    with pytest.raises(Refused) as ours:
        send()
    assert (theirs.value.blame, ours.value.blame, server.requests) == (Blame.ADDRESS, Blame.US, 0)


def test_ses_without_boto3_says_how_to_get_it(provider, monkeypatch):
    provider("amazon_ses")
    monkeypatch.setitem(sys.modules, "boto3", None)
    monkeypatch.delitem(sys.modules, "anymail.backends.amazon_ses", raising=False)
    with pytest.raises(Down, match=r"boto3 package isn't installed.*pip install"):
        send()


@pytest.mark.parametrize("scheme", ["https", "http"])
def test_one_click_unsubscribe_needs_https(table, post, settings, scheme):
    settings.TORTUGA_BASE_URL = f"{scheme}://tortuga.example.org"
    table.lay()
    headers = post.one("ann").extra_headers
    assert headers["List-Unsubscribe"].startswith(f"<{scheme}://tortuga.example.org/")
    assert ("List-Unsubscribe-Post" in headers) == (scheme == "https")
