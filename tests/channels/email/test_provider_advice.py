"""What `doctor` and the start say of a provider, and what docs/providers.md promises."""

import re
import sys
from pathlib import Path

import pytest

from games.channels.email import providers
from games.management import checkup
from tests.support.providers import APIS
from tortuga_site import values

SMTP = "django.core.mail.backends.smtp.EmailBackend"


@pytest.mark.parametrize("esp", [*APIS, "sendinblue"])
def test_of_the_apis_only_brevos_cannot_be_told_to_leave_links_alone(settings, esp):
    settings.EMAIL_BACKEND = values.anymail_backend(esp)
    assert bool(providers.tracker_warning()) == (esp in ("brevo", "sendinblue"))


@pytest.mark.parametrize(
    ("host", "name"),
    [
        ("smtp-relay.brevo.com", "Brevo"),
        ("SMTP-relay.sendinblue.com.", "Brevo"),
        ("in-v3.mailjet.com", "Mailjet"),
        ("smtp.sendgrid.net", "SendGrid"),
        ("smtp.gmail.com", ""),
        ("smtp.notbrevo.com", ""),
        ("localhost", ""),
    ],
)
def test_a_relay_that_tracks_is_known_by_its_host(settings, host, name):
    settings.EMAIL_BACKEND, settings.EMAIL_HOST = SMTP, host
    assert re.match(r"\w*", providers.tracker_warning())[0] == name


def test_a_mail_only_site_has_no_links_to_track(settings):
    settings.EMAIL_BACKEND = values.anymail_backend("brevo")
    assert "tracker" in providers.tracker_warning()
    settings.TORTUGA_MAIL_ONLY = True
    assert providers.tracker_warning() == ""


@pytest.mark.parametrize(
    ("esp", "key"),
    [("mailgun", "MAILGUN_WEBHOOK_SIGNING_KEY"), ("mailersend", "MAILERSEND_SIGNING_SECRET")],
)
def test_a_missing_signing_key_is_named(settings, esp, key):
    settings.EMAIL_BACKEND = values.anymail_backend(esp)
    settings.ANYMAIL = {"WEBHOOK_SECRET": "one:two"}
    assert f"ANYMAIL_{key}" in providers.warnings()[0]
    settings.ANYMAIL[key] = "key"
    assert providers.warnings() == []


@pytest.mark.parametrize(
    ("esp", "words"), [("resend", "full access"), ("mailersend", "is lost"), ("amazon_ses", "S3")]
)
def test_doctor_says_how_replies_can_be_lost(settings, esp, words):
    settings.EMAIL_BACKEND = values.anymail_backend(esp)
    settings.ANYMAIL = {"WEBHOOK_SECRET": "one:two", "MAILERSEND_SIGNING_SECRET": "key"}
    assert checkup.provider() == []
    settings.TORTUGA_REPLY_ADDRESS = "play@example.org"
    assert words in checkup.provider()[0].text


def test_resends_signatures_need_svix(settings, monkeypatch):
    settings.ANYMAIL = {"WEBHOOK_SECRET": "one:two", "RESEND_SIGNING_SECRET": "whsec_a2V5"}
    assert providers.warnings() == []
    monkeypatch.setitem(sys.modules, "svix", None)
    assert "pip install svix" in providers.warnings()[0]


def test_an_unknown_provider_is_not_pointed_to_one_that_tracks():
    with pytest.raises(ValueError, match=r"try postmark or mailgun\.$"):
        values.anymail_backend("pigeon")


def test_each_provider_in_the_docs_has_a_stand_in():
    page = (Path(__file__).parents[3] / "docs/providers.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `([a-z_]+)` \|", page, re.M)) == set(APIS)
