"""Hands a written mail to SMTP or a provider, and sorts failures by whose fault they are."""

import re
import smtplib
from contextlib import suppress
from email.mime.image import MIMEImage
from typing import Any

from anymail.exceptions import (
    AnymailAPIError,
    AnymailConfigurationError,
    AnymailInvalidAddress,
    AnymailRecipientsRefused,
)
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import EmailMultiAlternatives, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.core.mail.message import SafeMIMEMultipart

from games.channels.email.compose import Draft

_NO_SUCH_ADDRESS = re.compile(
    r"\b[45]\.1\.(?:[1-36]|10)\b|unknown user|user unknown|no such user", re.I
)
_ABOUT_US = re.compile(r"\b(?:relay|authenticat|sender|client host)(?![^\s<>]*@)", re.I)


class Undelivered(Exception):
    """The text is short and safe to show a moderator: it quotes no mail."""

    # True when the connection broke at a point where the mail may have gone through.
    maybe_sent = False


class Refused(Undelivered):
    """This address does not take mail."""


class Deferred(Undelivered):
    """This one mail may go later."""


class Down(Undelivered):
    """No mail can go: the server is away, or does not accept us."""


class Transport:
    """One connection for a run of mails."""

    def __init__(self) -> None:
        self._backend: BaseEmailBackend | None = None

    def connect(self) -> None:
        if self._backend:
            return
        try:
            backend = get_connection()
            backend.open()
        except (ImproperlyConfigured, AnymailConfigurationError) as error:
            raise Down(str(error)[:200]) from error
        except OSError as error:
            raise Down(f"Cannot connect or log in to the mail server: {_brief(error)}") from error
        self._backend = backend

    def send(self, draft: Draft, to: str, message_id: str) -> None:
        self.connect()
        try:
            _Message(draft, to, message_id, self._backend).send()
        except (AnymailRecipientsRefused, AnymailInvalidAddress) as error:
            raise Refused("The provider refused the address.") from error
        except AnymailAPIError as error:
            raise _provider_failure(error.status_code) from error
        except OSError as error:  # All of smtplib's errors too.
            self.close()
            raise _smtp_failure(error) from error

    def close(self) -> None:
        if self._backend:
            with suppress(OSError):
                self._backend.close()
            self._backend = None


class _Message(EmailMultiAlternatives):
    # Tracking would send seat links through a third party.
    track_clicks = track_opens = False

    def __init__(self, draft: Draft, to: str, message_id: str, connection: Any) -> None:
        headers = {"X-Tortuga-Kind": draft.kind, "Auto-Submitted": "auto-generated"}
        super().__init__(
            draft.subject,
            draft.text,
            to=[to],
            reply_to=[draft.reply_to] if draft.reply_to else None,
            headers=headers | draft.headers | {"Message-ID": message_id},
            connection=connection,
        )
        if draft.html:
            self.attach_alternative(draft.html, "text/html")
        for content_id, png in draft.pictures.items():
            picture = MIMEImage(png, "png")
            picture["Content-ID"] = f"<{content_id}>"
            picture.add_header(
                "Content-Disposition", "inline", filename=f"{content_id.partition('@')[0]}.png"
            )
            self.attach(picture)
            self.mixed_subtype = "related"

    def message(self, **options: Any) -> Any:
        message: Any = super().message(**options)
        if isinstance(message, SafeMIMEMultipart) and self.mixed_subtype == "related":
            message.set_param("type", "multipart/alternative")  # RFC 2387 asks for it.
        return message


def _provider_failure(status: int | None) -> Undelivered:
    if status in (401, 403):
        return Down(f"The provider refused our key or sender ({status}): check ANYMAIL_*.")
    if status and status < 500 and status != 429:
        return Deferred(f"The provider refused this mail ({status}).")
    failure = Down(f"The provider is not taking mail ({status or 'no answer'}).")
    failure.maybe_sent = status != 429
    return failure


def _smtp_failure(error: OSError) -> Undelivered:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        code, words = next(iter(error.recipients.values()))
        return _recipient_failure(code, words.decode(errors="replace"))
    if isinstance(error, smtplib.SMTPSenderRefused):
        sender = settings.TORTUGA_FROM_ADDRESS
        return Down(f"The mail server refused the sender {sender} ({error.smtp_code}).")
    if isinstance(error, smtplib.SMTPDataError) and error.smtp_code != 421:
        return Deferred(f"The mail server refused this mail ({error.smtp_code}).")
    failure = Down(f"The connection to the mail server broke: {_brief(error)}")
    failure.maybe_sent = True
    return failure


def _recipient_failure(code: int, words: str) -> Undelivered:
    """Many servers wait until RCPT to say that they will not carry our mail at all."""
    is_unknown = _NO_SUCH_ADDRESS.search(words)
    if code in (421, 530) or (_ABOUT_US.search(words) and not is_unknown):
        return Down(f"The mail server will not carry our mail ({code}): check EMAIL_URL.")
    is_policy = re.search(r"\b5\.7\.\d", words) and not is_unknown
    return (Deferred if code < 500 or is_policy else Refused)(f"The address was refused ({code}).")


def _brief(error: OSError) -> str:
    if isinstance(error, smtplib.SMTPResponseException):
        return f"it answered {error.smtp_code}."
    return f"{error.strerror or type(error).__name__}."
