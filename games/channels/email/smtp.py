"""What an SMTP error means, by the step of the conversation at which it came."""

import smtplib
import ssl
from typing import Any

from django.conf import settings
from django.core.mail.backends.smtp import EmailBackend

from games.channels.email.failures import Down, HungUp, InDoubt, Refused, Undelivered
from games.channels.email.judging import Blame, judge
from games.common import tls

_CLOSING, _LOG_IN_FIRST, _TOO_LARGE = 421, 530, 552


class _Plain(smtplib.SMTP):
    has_handed_over = False  # The last thing sent was a whole mail.

    def send(self, s: Any) -> None:
        self.has_handed_over = False
        super().send(s)
        self.has_handed_over = isinstance(s, bytes) and s.endswith(b"\r\n.\r\n")


class _Encrypted(_Plain, smtplib.SMTP_SSL):
    pass


class Backend(EmailBackend):
    @property
    def connection_class(self) -> type[_Plain]:
        return _Encrypted if self.use_ssl else _Plain

    @property
    def ssl_context(self) -> ssl.SSLContext:
        return tls.client_context()


def failure_to_connect(error: OSError | UnicodeError) -> Down:
    if isinstance(error, UnicodeError):
        return Down("EMAIL_URL has a character that SMTP cannot send, such as a no-break space.")
    if isinstance(error, smtplib.SMTPAuthenticationError):
        return Down(f"The mail server refused the login in EMAIL_URL: {_words(error)}")
    return Down(f"Cannot connect or log in to the mail server: {_words(error)}")


def failure_of(error: OSError, backend: Backend) -> Undelivered:
    match error:
        case smtplib.SMTPRecipientsRefused():
            return _refusal(*next(iter(error.recipients.values())))
        case smtplib.SMTPDataError():
            return _refusal(error.smtp_code, error.smtp_error)
        case smtplib.SMTPSenderRefused() if error.smtp_code == _TOO_LARGE:
            return Refused(_words(error), Blame.US)
        case smtplib.SMTPSenderRefused():
            sender = settings.TORTUGA_FROM_ADDRESS
            return Down(f"The mail server refused the sender {sender}: {_words(error)}")
        case smtplib.SMTPNotSupportedError():
            return Refused(_words(error), Blame.UNKNOWN)
    if getattr(backend.connection, "has_handed_over", False):
        return InDoubt(f"The mail server took a mail and gave no answer: {_words(error)}")
    return Down(f"The connection to the mail server broke: {_words(error)}")


def _refusal(code: int, text: bytes | str) -> Undelivered:
    words = _reply(code, text)
    if code == _CLOSING:
        return HungUp(words, judge(words))
    return Refused(words, Blame.US if code == _LOG_IN_FIRST else judge(words))


def _reply(code: int, text: bytes | str) -> str:
    return f"{code} {text.decode(errors='replace') if isinstance(text, bytes) else text}"


def _words(error: OSError) -> str:
    if isinstance(error, smtplib.SMTPResponseException):
        return _reply(error.smtp_code, error.smtp_error)
    return error.strerror or str(error) or type(error).__name__
