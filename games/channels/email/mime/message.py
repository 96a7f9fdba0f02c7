"""Raw MIME to headers and text. Broken mail gives what can be read, and says why no more."""

import binascii
import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from itertools import islice

from games.channels.email.mime import parts
from games.channels.email.mime.charsets import decode
from games.channels.email.mime.parts import (
    LONGEST_HEADER,
    MAX_BYTES,
    MAX_HEADER_BYTES,
    MAX_HEADER_LINES,
    PastLimit,
    Problem,
)
from games.channels.email.mime.text import has_lost_breaks, html_to_text, unflow

logger = logging.getLogger(__name__)

MAX_TEXT = 300_000
_MAX_HTML = 2_000_000
_UNSPLIT = ("message/", "multipart/")  # A report's fields, or one that has lost its boundaries.

_END_OF_HEADERS = re.compile(rb"\r?\n\r?\n")
_ADDRESS = re.compile(r"(?<![^\s<>,;:\"()\[\]])[^\s<>@,;:\"()\[\]]{1,64}+@[\w.-]{1,255}+")
_DISPLAY_NAME = re.compile(r'"[^"]*+"|\([^()]*+\)|(?<![^,;>])[^,;<>"]*+(?=<)')
_DECODED = re.compile("[^\x00-\x7f\udc80-\udcff]")  # Neither ASCII nor an escaped byte.
_META_CHARSET = re.compile(rb"charset=[\"']?([\w-]{1,30})", re.IGNORECASE)


class TooLarge(ValueError):
    """The mail is over MAX_BYTES."""


@dataclass(frozen=True)
class Incoming:
    """A mail without its attachments."""

    headers: dict[str, list[str]] = field(default_factory=dict)  # names in lower case
    text: str = ""
    enclosed: str = ""  # delivery reports and returned mail, which is where a bounce names us
    problem: Problem | None = None  # with one, only the headers are given
    is_reaction: bool = False  # a part says that it is an emoji reaction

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
    found = _ADDRESS.findall(_DISPLAY_NAME.sub(" ", value[:LONGEST_HEADER]))
    return [address.lower().strip("'").rstrip(".") for address in found]


def read_message(raw: bytes) -> Incoming:
    if len(raw) > MAX_BYTES:
        raise TooLarge(len(raw))
    try:
        return _read(parts.split(_tidy(raw)))
    except Exception as error:
        return replace(read_headers(raw), problem=_problem(error))


def read_parsed(message: Message) -> Incoming:
    """For a mail that a provider's webhook has taken apart already."""
    try:
        parts.check(message)
        return _read(message)
    except Exception as error:
        return replace(parsed_headers(message), problem=_problem(error))


def read_headers(raw: bytes) -> Incoming:
    """The first headers alone, of a mail of any size."""
    head = _END_OF_HEADERS.split(_tidy(raw[:MAX_HEADER_BYTES]), maxsplit=1)[0]
    head = b"\n".join(head.split(b"\n", MAX_HEADER_LINES)[:MAX_HEADER_LINES])
    headers: dict[str, list[str]] = {}
    for line in re.sub(rb"\r?\n[ \t]++", b" ", head).split(b"\n"):
        name, colon, value = line.partition(b":")
        if colon:
            key = decode(name[:80]).lower()
            headers.setdefault(key, []).append(" ".join(decode(value[:LONGEST_HEADER]).split()))
    return Incoming(headers)


def parsed_headers(message: Message) -> Incoming:
    return Incoming(_headers(message))


def _read(message: Message) -> Incoming:
    enclosed = "\n".join(_enclosed(message))
    text = _text(message)[:MAX_TEXT]
    if not enclosed and (seal := seal_of(message, text)):
        return Incoming(_headers(message), problem=seal)
    return Incoming(
        _headers(message),
        without_pgp_signature(text),
        enclosed[:MAX_TEXT],
        is_reaction=any(map(_is_reaction, message.walk())),
    )


def _is_reaction(part: Message) -> bool:
    """As Gmail marks one, or RFC 9078."""
    is_gmails = part.get_content_type() == "text/vnd.google.email-reaction+json"
    return is_gmails or part.get_content_disposition() == "reaction"


def _problem(error: Exception) -> Problem:
    if isinstance(error, PastLimit):
        return error.problem
    logger.error("A mail's body could not be read.", exc_info=error)
    return Problem.UNREADABLE


def _tidy(raw: bytes) -> bytes:
    raw = raw.removeprefix(b"\xef\xbb\xbf").lstrip()
    return raw if b"\n" in raw else raw.replace(b"\r", b"\n")


def _headers(message: Message) -> dict[str, list[str]]:
    headers: dict[str, list[str]] = {}
    for name, value in islice(message.raw_items(), MAX_HEADER_LINES):
        text = decode(_as_bytes(str(value)[:LONGEST_HEADER]))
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
        inner = _parts(part)
        if kind == "multipart/alternative":
            inner.sort(key=lambda each: each.get_content_type() != "text/plain")
            texts = (text for each in inner if (text := _text(each)).strip())
            plain, rich = next(texts, ""), next(texts, "")
            return rich if has_lost_breaks(plain, rich) else plain
        # Apple Mail cuts the text in two around a photo.
        return "\n".join(text for each in inner if (text := _text(each)))
    if kind == "text/html":
        return html_to_text(_decoded(part))
    if kind == "text/plain" and not part.get_filename():
        text = _decoded(part)
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        if str(part.get_param("format", "")).lower() == "flowed":
            return unflow(text, str(part.get_param("delsp", "")).lower() == "yes")
        return text
    return ""


def _decoded(part: Message) -> str:
    data, label = _bytes(part)[:_MAX_HTML], part.get_content_charset()
    body = getattr(part, "_payload", None)
    if isinstance(body, str) and _DECODED.search(body, 0, _MAX_HTML):
        label = "utf-8"  # A provider has handed it over as text, still under its old label.
    elif not label and part.get_content_subtype() == "html":
        meta = _META_CHARSET.search(data, 0, 2000)
        label = meta[1].decode() if meta else None
    return decode(data, label)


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


def _enclosed(part: Message, inside: bool = False) -> Iterator[str]:
    if inside:
        for name, values in _headers(part).items():
            yield from (f"{name}: {value}" for value in values)
    kind = part.get_content_type()
    if part.is_multipart():
        for each in _parts(part):
            yield from _enclosed(each, inside or kind.startswith("message/"))
    elif kind == "text/rfc822-headers" or (kind.startswith(_UNSPLIT) and not inside):
        yield decode(_bytes(part)[:MAX_TEXT])


_SMIME = ("application/pkcs7-mime", "application/x-pkcs7-mime")
_WINMAIL = ("application/ms-tnef", "application/vnd.ms-tnef")
_PGP_MESSAGE = "-----BEGIN PGP MESSAGE-----"
_PGP_SIGNED = re.compile(r"\s*+-----BEGIN PGP SIGNED MESSAGE-----\n(?>(?:.++\n)*)\n")


def seal_of(message: Message, text: str) -> Problem | None:
    """`text` is what could be read. Beside any, a sealed part is only an attachment."""
    if text.lstrip().startswith(_PGP_MESSAGE):
        return Problem.ENCRYPTED
    if message.get_content_type() == "multipart/encrypted":
        return Problem.ENCRYPTED
    return None if text.strip() else next(filter(None, map(_seal, message.walk())), None)


def _seal(part: Message) -> Problem | None:
    kind, name = part.get_content_type(), (part.get_filename() or "").lower()
    if kind in _SMIME or name == "smime.p7m":
        form = str(part.get_param("smime-type", "")).lower()
        if "enveloped" in form:
            return Problem.ENCRYPTED
        return Problem.SIGNED if form == "signed-data" else Problem.SMIME
    if kind == "application/pgp-encrypted":
        return Problem.ENCRYPTED
    return Problem.WINMAIL if kind in _WINMAIL or name == "winmail.dat" else None


def without_pgp_signature(text: str) -> str:
    """Text that is signed in the clear can be read (RFC 4880, section 7)."""
    if not (head := _PGP_SIGNED.match(text)):
        return text
    signed = text[head.end() :].partition("\n-----BEGIN PGP SIGNATURE-----")[0]
    return "\n".join(line.removeprefix("- ") for line in signed.split("\n"))
