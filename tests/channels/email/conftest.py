import importlib
import os

import pytest
from django.urls import clear_url_caches

from tests.support.providers import APIS, KEY, SECRET, StandIn


@pytest.fixture
def provider(settings, monkeypatch, tmp_path):
    """Makes the site send through a stand-in for this provider."""
    started = []
    # boto3 must find nothing of this machine's own, and ask nobody for it.
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    for name in ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def start(esp):
        started.append(server := StandIn(esp))
        settings.EMAIL_BACKEND = f"anymail.backends.{esp}.EmailBackend"
        settings.ANYMAIL = settings.ANYMAIL | APIS[esp][1] | {f"{esp.upper()}_API_URL": server.url}
        settings.TORTUGA_LOCAL_MAILBOX = False
        settings.TORTUGA_REPLY_ADDRESS = "play@example.org"
        settings.TORTUGA_FROM_ADDRESS = settings.DEFAULT_FROM_EMAIL = "tortuga@example.org"
        monkeypatch.setenv("AWS_ENDPOINT_URL", server.url)
        monkeypatch.setenv("AWS_DEFAULT_REGION", "eu-west-1")
        monkeypatch.setenv("AWS_ACCESS_KEY_ID", KEY)
        monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", SECRET)
        return server

    yield start
    for server in started:
        server.stop()


def _reload_urls():
    for name in ("games.channels.email.webhooks", "games.urls", "tortuga_site.urls"):
        importlib.reload(importlib.import_module(name))
    clear_url_caches()


@pytest.fixture
def hooks(settings):
    """The site has its webhooks, and each provider's signing key is "key"."""
    before = settings.ANYMAIL
    keys = "MAILGUN_WEBHOOK_SIGNING_KEY MAILERSEND_SIGNING_SECRET MAILERSEND_INBOUND_SECRET"
    settings.ANYMAIL = before | dict.fromkeys([*keys.split(), "BREVO_API_KEY"], "key")
    settings.ANYMAIL["WEBHOOK_SECRET"] = "one:two"
    _reload_urls()
    yield
    settings.ANYMAIL = before
    _reload_urls()
