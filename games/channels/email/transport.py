"""Hands a written mail to SMTP or a provider. A failure is one of those in `failures.py`."""

import base64
import secrets
from contextlib import suppress
from email.message import Message
from email.mime.image import MIMEImage
from typing import Any

from django.core.mail import EmailMultiAlternatives, get_connection
from django.core.mail.backends import smtp as django_smtp
from django.core.mail.backends.base import BaseEmailBackend
from django.core.mail.message import SafeMIMEMultipart

from games.channels.email import providers, smtp
from games.channels.email.compose import Draft
from games.channels.email.failures import Down, HungUp


class Transport:
    """One connection for a run of mails."""

    def __init__(self) -> None:
        self._backend: BaseEmailBackend | None = None
        self._is_used = False

    def connect(self) -> None:
        if self._backend:
            return
        try:
            backend = get_connection(**providers.backend_options())
            if type(backend) is django_smtp.EmailBackend:
                backend = smtp.Backend()
            backend.open()
            if session := getattr(backend, "session", None):  # A provider's HTTP API.
                from games.common.outbound import SystemTrustAdapter

                session.mount("https://", SystemTrustAdapter())
        except (OSError, UnicodeError) as error:
            raise smtp.failure_to_connect(error) from error
        except Exception as error:
            raise providers.failure_of(error) from error
        self._backend, self._is_used = backend, False

    def send(self, draft: Draft, to: str, message_id: str) -> None:
        self.connect()
        may_be_stale = self._is_used and isinstance(self._backend, smtp.Backend)
        try:
            self._send(draft, to, message_id)
        except (Down, HungUp):
            if not may_be_stale:
                raise
            self.connect()  # Servers hang up after so many mails, or so many seconds.
            self._send(draft, to, message_id)

    def _send(self, draft: Draft, to: str, message_id: str) -> None:
        backend = self._backend
        message = _Message(draft, to, message_id, backend)
        try:
            providers.prepare(message)
            message.send()
            providers.check_status(message)
        except Exception as error:
            failure: Exception = error
            if providers.is_from_anymail(error):
                failure = providers.failure_of(error)
            elif isinstance(error, OSError) and isinstance(backend, smtp.Backend):
                failure = smtp.failure_of(error, backend)
            self.close()
            if failure is error:
                raise
            raise failure from error
        self._is_used = True

    def close(self) -> None:
        if self._backend:
            with suppress(OSError):
                self._backend.close()
            self._backend = None


class _Message(EmailMultiAlternatives):
    # Tracking would send seat links through a third party.
    track_clicks = track_opens = False

    def __init__(self, draft: Draft, to: str, message_id: str, connection: Any) -> None:
        kind = "notice" if draft.kind == "address" else draft.kind  # Programs know a fixed list.
        headers = {"X-Tortuga-Kind": kind, "Auto-Submitted": "auto-generated"}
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
        for name, text in draft.files.items():
            self.attach(name, text)

    def message(self, **options: Any) -> Any:
        message: Any = super().message(**options)
        if isinstance(message, SafeMIMEMultipart) and self.mixed_subtype == "related":
            message.set_param("type", "multipart/alternative")  # RFC 2387 asks for it.
        for part in message.walk():
            if part.is_multipart():
                # Left to itself, Python compiles a pattern for each boundary and scans the mail.
                part.set_boundary(f"=_{secrets.token_hex(12)}")
            elif part["Content-Transfer-Encoding"] == "quoted-printable":
                _use_base64_if_shorter(part)
        return message


def _use_base64_if_shorter(part: Message) -> None:
    """Text goes as it is, unless a line is too long. Quoted-printable then triples Korean."""
    text = part.get_payload(decode=True)
    assert isinstance(text, bytes)
    encoded = base64.encodebytes(text.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")).decode()
    if len(encoded) < len(part.get_payload()):
        part.set_payload(encoded)
        part.replace_header("Content-Transfer-Encoding", "base64")
