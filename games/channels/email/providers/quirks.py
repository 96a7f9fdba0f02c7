"""Fits a mail to what its provider takes."""

import re
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils.html import linebreaks

from games.channels.email.addressing import reference_to

# In a mail's metadata, which comes back in webhooks: providers replace the Message-ID itself.
MAIL_KEY = "tortuga_mail"

_REFUSED_HEADERS = {
    "Mailjet": re.compile("Message-ID|List-Id", re.I),
    "MailerSend": re.compile(".*"),  # Headers need its dearer plans.
}
_PICTURE = re.compile(r'<img src="cid:[^>]*>')


def backend_options() -> dict[str, Any]:
    """For `get_connection`. By itself boto3 repeats a mail that got no answer four more times."""
    if ".amazon_ses." not in settings.EMAIL_BACKEND:
        return {}
    for name in ("AMAZON_SES_CLIENT_PARAMS", "AMAZON_SES_SESSION_PARAMS"):
        if isinstance(settings.ANYMAIL.get(name), str):
            raise ImproperlyConfigured(f"ANYMAIL_{name} cannot be text. Set AWS_* in its place.")
    params: Any = settings.ANYMAIL.get("AMAZON_SES_CLIENT_PARAMS", {})
    wait = settings.ANYMAIL.get("REQUESTS_TIMEOUT", settings.EMAIL_TIMEOUT)
    config = {"connect_timeout": wait, "read_timeout": wait, "retries": {"total_max_attempts": 1}}
    return {"client_params": {"config": config} | params}


def prepare(message: Any) -> None:
    """Changes the message in place. One that goes by SMTP stays as it is."""
    if not (provider := getattr(message.connection, "esp_name", None)):
        return
    # Without the domain, since Postmark takes 80 characters at most.
    message.metadata = {MAIL_KEY: message.extra_headers["Message-ID"].strip("<>").split("@")[0]}
    if thread := message.extra_headers.get("References"):
        own = reference_to(message.extra_headers["Message-ID"])
        message.extra_headers["References"] = f"{thread} {own}"
    if refused := _REFUSED_HEADERS.get(provider):
        headers = message.extra_headers.items()
        message.extra_headers = {key: text for key, text in headers if not refused.fullmatch(key)}
    # Brevo takes no mail without HTML, and Mailjet no word on tracking.
    if provider in ("Brevo", "Mailjet") and not message.alternatives:
        message.attach_alternative(linebreaks(message.body, autoescape=True), "text/html")
    if provider == "Brevo":
        _drop_pictures(message)


def _drop_pictures(message: Any) -> None:
    """The same facts follow as text."""
    pages, message.alternatives, message.attachments = message.alternatives, [], []
    for html, kind in pages:
        message.attach_alternative(_PICTURE.sub("", html), kind)
