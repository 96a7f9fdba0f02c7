"""Raw MIME to headers and text. Broken mail gives what can be read, and never raises."""

import binascii
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from email import message_from_bytes
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.policy import Compat32
from itertools import islice

from games.channels.email.mime.charsets import decode
from games.channels.email.mime.html_text import html_to_text

MAX_MEGABYTES = 30
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_TEXT = 300_000
_MAX_HTML = 2_000_000
_MAX_HEADER = 4_000
_MAX_HEADERS = 300
_MAX_CONTAINERS = 40
_BROKEN = (ValueError, LookupError, TypeError, AttributeError, RecursionError)

_BOUNDARY = re.compile(rb"boundary\s{0,9}[=*]|message/", re.IGNORECASE)
_END_OF_HEADERS = re.compile(rb"\r?\n\r?\n")
_ADDRESS = re.compile(r"(?<![^\s<>,;:\"()\[\]])[^\s<>@,;:\"()\[\]]{1,64}+@[\w.-]{1,255}+")
_DISPLAY_NAME = re.compile(r'"[^"]*+"|\([^()]*+\)|(?<![^,;>])[^,;<>"]*+(?=<)')
_META_CHARSET = re.compile(rb"charset=[\"']?([\w-]{1,30})", re.IGNORECASE)


class TooLarge(ValueError):
    """The mail is over MAX_BYTES."""


@dataclass(frozen=True)
class Incoming:
    """A mail without its attachments."""

    headers: dict[str, list[str]] = field(default_factory=dict)  # names in lower case
    text: str = ""
    enclosed: str = ""  # delivery reports and returned mail, which is where a bounce names us

    def header(self, name: str) -> str:
        return _decode_words(self.headers.get(name, [""])[0])

    def addresses(self, *names: str) -> list[str]:
        values = (value for name in names for value in self.headers.get(name, []))
        return [address for value in values for address in addresses_in(value)]

    @property
    def sender(self) -> str:
        return next(iter(self.addresses("from")), "")

    @property
    def subject(self) -> str:
        return self.header("subject")


def addresses_in(value: str) -> list[str]:
    """The addresses of a header in lower case, leaving out any that is only a display name."""
    found = _ADDRESS.findall(_DISPLAY_NAME.sub(" ", value[:_MAX_HEADER]))
    return [address.lower().strip("'").rstrip(".") for address in found]


def read_message(raw: bytes) -> Incoming:
    if len(raw) > MAX_BYTES:
        raise TooLarge(len(raw))
    raw = raw.removeprefix(b"\xef\xbb\xbf").lstrip()
    # The parser checks every line against every open boundary, and recurses for each.
    if len(_BOUNDARY.findall(raw)) > _MAX_CONTAINERS:
        return read_headers(raw)
    try:
        return read_parsed(message_from_bytes(raw, policy=_POLICY))
    except _BROKEN:
        return read_headers(raw)


def read_parsed(message: Message) -> Incoming:
    """For a mail that a provider's webhook has taken apart already."""
    try:
        text, enclosed = _text(message), "\n".join(_enclosed(message))
    except _BROKEN:
        text = enclosed = ""
    return Incoming(_headers(message), text[:MAX_TEXT], enclosed[:MAX_TEXT])


def read_headers(raw: bytes) -> Incoming:
    """The headers alone, of a mail of any size."""
    head = _END_OF_HEADERS.split(raw[:MAX_TEXT], maxsplit=1)[0]
    headers: dict[str, list[str]] = {}
    for line in re.sub(rb"\r?\n[ \t]++", b" ", head).splitlines()[:_MAX_HEADERS]:
        name, colon, value = line.partition(b":")
        if colon:
            key = decode(name[:80]).lower()
            headers.setdefault(key, []).append(decode(value[:_MAX_HEADER]).strip())
    return Incoming(headers)


class _ShortHeaders(Compat32):
    """Cuts long headers, whose parameters the standard library splits in quadratic time."""

    def header_source_parse(self, sourcelines: list[str]) -> tuple[str, str]:
        name, value = super().header_source_parse(sourcelines)
        return name, value[:_MAX_HEADER]

    def header_fetch_parse(self, name: str, value: str) -> str:
        return value


_POLICY = _ShortHeaders()


def _headers(message: Message) -> dict[str, list[str]]:
    headers: dict[str, list[str]] = {}
    for name, value in islice(message.raw_items(), _MAX_HEADERS):
        text = decode(_as_bytes(str(value)[:_MAX_HEADER]))
        headers.setdefault(name[:80].lower(), []).append(" ".join(text.split()))
    return headers


def _as_bytes(text: str) -> bytes:
    try:
        return text.encode("utf-8", "surrogateescape")
    except UnicodeError:
        return text.encode("utf-8", "replace")


def _decode_words(value: str) -> str:
    try:
        words = decode_header(value)
    except (HeaderParseError, ValueError):
        return value
    return "".join(
        word if isinstance(word, str) else decode(word, charset) for word, charset in words
    )


def _parts(container: Message) -> list[Message]:
    return [part for part in container.get_payload() if isinstance(part, Message)]


def _text(part: Message) -> str:
    kind = part.get_content_type()
    if kind.startswith("message/") or part.get_content_disposition() == "attachment":
        return ""
    if part.is_multipart():
        parts = _parts(part)
        if kind == "multipart/alternative":
            parts.sort(key=lambda each: each.get_content_type() != "text/plain")
            return next((text for each in parts if (text := _text(each)).strip()), "")
        # Apple Mail cuts the text in two around a photo.
        return "\n".join(text for each in parts if (text := _text(each)))
    if kind == "text/html":
        data = _bytes(part)[:_MAX_HTML]
        meta = _META_CHARSET.search(data, 0, 2000)
        return html_to_text(decode(data, part.get_content_charset() or (meta and meta[1].decode())))
    if kind == "text/plain" and not part.get_filename():
        text = decode(_bytes(part)[:_MAX_HTML], part.get_content_charset())
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        if str(part.get_param("format", "")).lower() == "flowed":
            return _unflow(text, str(part.get_param("delsp", "")).lower() == "yes")
        return text
    return ""


def _bytes(part: Message) -> bytes:
    encoding = str(part.get("content-transfer-encoding", "")).strip(' \t\r\n";').lower()
    if encoding not in ("base64", "quoted-printable"):
        # `get_payload` garbles a body that a provider has handed over as text.
        body = getattr(part, "_payload", None)
        return _as_bytes(body) if isinstance(body, str) else b""
    part.replace_header("content-transfer-encoding", encoding)  # without stray spaces
    try:
        data = part.get_payload(decode=True)
    except (binascii.Error, ValueError):
        return b""
    return data if isinstance(data, bytes) else b""


def _unflow(text: str, delete_space: bool) -> str:
    """Join the lines that the sender's program broke (RFC 3676). Quoted lines stay as they are."""
    pieces: list[str] = []
    open_line = False
    for line in text.split("\n"):
        quoted = line.startswith(">")
        if open_line and quoted:
            pieces.append("\n")
        line = line.removeprefix(" ")
        open_line = line.endswith(" ") and not quoted and line != "-- "
        pieces.append((line[:-1] if delete_space else line) if open_line else line + "\n")
    return "".join(pieces)


def _enclosed(part: Message, inside: bool = False) -> Iterator[str]:
    if inside:
        for name, values in _headers(part).items():
            yield from (f"{name}: {value}" for value in values)
    kind = part.get_content_type()
    if part.is_multipart():
        for each in _parts(part):
            yield from _enclosed(each, inside or kind.startswith("message/"))
    elif kind == "text/rfc822-headers" or (kind.startswith("message/") and not inside):
        yield decode(_bytes(part)[:MAX_TEXT])
