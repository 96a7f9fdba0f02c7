"""Keeps what an inbound webhook costs within bounds, whatever mail it carries.

Anymail takes a whole mail apart with no limits, and decodes or downloads every attachment, before
we hear of it. It has no hook for that, so its modules are given these classes in place of theirs.
"""

import binascii
import re
import sys
from collections.abc import Iterable, Mapping
from email.message import Message
from email.policy import compat32
from itertools import islice
from typing import Any

import requests
from anymail.inbound import AnymailInboundMessage
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured, RequestDataTooBig
from django.http import HttpRequest, QueryDict

from games.channels.email.mime import parts
from games.channels.email.mime.parts import MAX_BYTES, MAX_HEADER_BYTES, MAX_HEADER_LINES, MAX_PARTS
from games.channels.email.providers.advice import RESEND_KEY

MOST_STRINGS = 250_000  # In a JSON body. Each becomes an object before any can be counted.
_MOST_TEXT = 2_000_000  # Characters. No more of a text is ever read.
_MOST_OF_A_REPORT = 100_000
_MOST_DOWNLOADS = 3
_ENCODED_FORM = "application/x-www-form-urlencoded"
_FORMS = ("multipart/form-data", _ENCODED_FORM)
_FIELD = re.compile(rb"([^&=]+)=?([^&]*)")
_AS_QUOTED_PRINTABLE = bytes.maketrans(b"+%", b" =")


class Unparsed(AnymailInboundMessage):  # type: ignore[misc]
    """Raw MIME stays in `raw` for our own parser. Otherwise attachments are left empty."""

    raw: bytes | None = None

    def __init__(self, policy: Any = None) -> None:
        super().__init__(policy=compat32)  # Any other parses each header as it is set.

    @classmethod
    def parse_raw_mime_bytes(cls, raw: bytes) -> "Unparsed":
        message = cls()
        message.raw = raw
        return message

    @classmethod
    def parse_raw_mime_chunks(cls, chunks: Iterable[bytes]) -> "Unparsed":
        raw = bytearray()
        for chunk in chunks:
            raw += chunk
            if len(raw) > MAX_BYTES:
                break
        return cls.parse_raw_mime_bytes(bytes(raw))

    @classmethod
    def construct(cls, **fields: Any) -> Any:
        headers = fields.get("headers") or ()
        pairs = headers.items() if isinstance(headers, Mapping) else headers
        fields["headers"] = list(islice(pairs, MAX_HEADER_LINES + 1))
        for name, most in (
            ("raw_headers", MAX_HEADER_BYTES + 1),
            ("text", _MOST_TEXT),
            ("html", _MOST_TEXT),
        ):
            if fields.get(name):
                fields[name] = fields[name][:most]
        return super().construct(**fields)

    @classmethod
    def construct_attachment(
        cls, content_type: str, content: str | bytes, base64: bool = False, **names: Any
    ) -> "Unparsed":
        part = cls()
        part["Content-Type"], part["Content-Disposition"] = content_type, "attachment"
        if _is_report(content_type):
            part.set_payload(content[:_MOST_OF_A_REPORT])
            if base64:
                part["Content-Transfer-Encoding"] = "base64"
        return part


class _FormParser:
    """For SendGrid, whose whole request Anymail parses again if the text is not in UTF-8."""

    def __init__(self, policy: Any) -> None:
        pass

    def parsebytes(self, raw: bytes) -> Message:
        return parts.split(raw)


def bounded(anymail_view: Any) -> Any:
    """An inbound view of Anymail's, with limits."""
    module = vars(sys.modules[anymail_view.__module__])
    module.update(AnymailInboundMessage=Unparsed, BytesParser=_FormParser)

    class View(anymail_view):  # type: ignore[misc]
        downloads = 0

        def run_validators(self, request: HttpRequest) -> None:
            if request.content_type == _ENCODED_FORM:
                request.POST = _form_in(request.body)  # type: ignore[assignment]
            super().run_validators(request)

        def parse_events(self, request: HttpRequest) -> Any:
            if request.content_type not in _FORMS and _strings_in(request.body) > MOST_STRINGS:
                raise RequestDataTooBig
            return super().parse_events(request)

        def esp_to_anymail_event(self, event: Any, *more: Any) -> Any:
            return super().esp_to_anymail_event(_cut_short(event), *more)

        def _fetch_inbound_email(self, *args: Any) -> Any:
            try:
                return super()._fetch_inbound_email(*args)
            except requests.HTTPError as error:
                if error.response is not None and error.response.status_code == 401:
                    raise ImproperlyConfigured(RESEND_KEY) from None
                raise

        def _fetch_attachment(self, facts: dict[str, Any]) -> Any:
            kind = facts.get("ContentType") or facts.get("content_type") or ""
            if not _is_report(kind) or self.downloads == _MOST_DOWNLOADS:
                return Unparsed.construct_attachment(kind, b"")
            self.downloads += 1
            return super()._fetch_attachment(facts)

    return View


def _is_report(content_type: str | None) -> bool:
    """The parts of a bounce that say which mail failed, and why."""
    return (content_type or "").lower().startswith(("message/", "text/rfc822-headers"))


def _form_in(body: bytes) -> QueryDict:
    """Django's decoder makes objects for each %XX, and a mail with photos has a million."""
    form = QueryDict(mutable=True)
    for field in islice(_FIELD.finditer(body), settings.DATA_UPLOAD_MAX_NUMBER_FIELDS):
        name, value = (
            binascii.a2b_qp(field[group].translate(_AS_QUOTED_PRINTABLE)).decode(errors="replace")
            for group in (1, 2)
        )
        form.appendlist(name, value)
    return form


def _strings_in(json: bytes) -> int:
    return (json.count(b'"') - json.count(b'\\"')) // 2


def _cut_short(value: Any, name: str = "") -> Any:
    """Each list keeps one item more than a mail may have, so that the mail is still refused."""
    if isinstance(value, dict):
        return {key: _cut_short(each, key) for key, each in value.items()}
    if isinstance(value, list):
        most = MAX_HEADER_LINES if name == "Headers" else MAX_PARTS
        return [_cut_short(each) for each in value[: most + 1]]
    return value
