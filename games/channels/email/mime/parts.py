"""Takes a mail apart, and stops as soon as it passes a limit.

The standard library's parser has no limits, and keeps an object for every line of every
attachment. So it is given only the headers, and the boundaries are found here.
"""

import re
from collections.abc import Iterator
from email.message import Message
from email.parser import BytesHeaderParser
from email.policy import Compat32
from enum import StrEnum
from typing import Any

MAX_MEGABYTES = 30
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
# For the headers of all parts together.
MAX_HEADER_LINES = 2_000
MAX_HEADER_KILOBYTES = 256
MAX_HEADER_BYTES = MAX_HEADER_KILOBYTES * 1024
MAX_PARTS = 100
MAX_DEPTH = 20

LONGEST_HEADER = 4_000
_TEXT_KEPT = 4_000_000
_HEADER_LINE = re.compile(rb"(?:From |[!-9;-~]*+:|[ \t])[^\n]*+\n?")
_BLANK_LINE = re.compile(rb"\r*\n")
_WHOLE_MAILS = ("message/rfc822", "message/global")


class Problem(StrEnum):
    """Why a mail's text is not read."""

    SIZE = "size"
    HEADERS = "headers"
    PARTS = "parts"
    UNREADABLE = "unreadable"
    SIGNED = "signed"  # S/MIME, with the text inside the signature
    ENCRYPTED = "encrypted"
    SMIME = "smime"  # one of those two, and it does not say which
    WINMAIL = "winmail"
    UNPROVEN = "unproven"  # It has no token, and is not from the address that we wrote to.


class PastLimit(ValueError):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


def split(raw: bytes) -> Message:
    """The mail's parts. Those that hold no text are left empty."""
    return _Splitter(raw).part(0, len(raw), depth=0)


def check(message: Message) -> None:
    """The same limits, for a mail that someone else has taken apart."""
    allowance = _Allowance()
    size = 0
    waiting = [(message, 0)]
    while waiting:
        part, depth = waiting.pop()
        allowance.take_part(depth)
        for name, value in part.raw_items():
            allowance.take_header(len(name) + len(str(value)), 1 + str(value).count("\n"))
        body: Any = getattr(part, "_payload", None) or ""
        if part.is_multipart():
            waiting += [(each, depth + 1) for each in body[:MAX_PARTS]]
        elif (size := size + len(body)) > MAX_BYTES:
            raise PastLimit(Problem.SIZE)


class _Allowance:
    def __init__(self) -> None:
        self.parts, self.lines, self.header_bytes = MAX_PARTS, MAX_HEADER_LINES, MAX_HEADER_BYTES

    def take_part(self, depth: int) -> None:
        self.parts -= 1
        if self.parts < 0 or depth > MAX_DEPTH:
            raise PastLimit(Problem.PARTS)

    def take_header(self, size: int, lines: int = 1) -> None:
        self.lines -= lines
        self.header_bytes -= size
        if self.lines < 0 or self.header_bytes < 0:
            raise PastLimit(Problem.HEADERS)


class _ShortHeaders(Compat32):
    """Cuts long headers, whose parameters the standard library splits in quadratic time."""

    def header_source_parse(self, sourcelines: list[str]) -> tuple[str, str]:
        name, value = super().header_source_parse(sourcelines)
        return name, value[:LONGEST_HEADER]

    def header_fetch_parse(self, name: str, value: str) -> str:
        return value


class _Splitter:
    def __init__(self, raw: bytes) -> None:
        self.raw = raw
        self.allowance = _Allowance()
        self.text_left = _TEXT_KEPT

    def part(self, start: int, end: int, depth: int) -> Message:
        self.allowance.take_part(depth)
        body = start
        while line := _HEADER_LINE.match(self.raw, body, min(end, body + MAX_HEADER_BYTES + 1)):
            self.allowance.take_header(line.end() - body)
            body = line.end()
        part = BytesHeaderParser(policy=_ShortHeaders()).parsebytes(self.raw[start:body])
        if blank := _BLANK_LINE.match(self.raw, body, end):
            body = blank.end()

        kind, boundary = part.get_content_type(), part.get_boundary()
        inner: list[Message | str] = []
        if kind.startswith("multipart/") and boundary is not None:
            spans = self._between(boundary.encode("utf-8", "surrogateescape"), body, end)
            inner = [self.part(*span, depth + 1) for span in spans]
        if inner:
            part.set_payload(inner)
        elif kind in _WHOLE_MAILS:
            part.set_payload([self.part(body, end, depth + 1)])
        elif kind.startswith(("message/", "multipart/", "text/rfc822-headers")) or _is_prose(part):
            kept = self.raw[body : min(end, body + self.text_left)]
            self.text_left -= len(kept)
            part.set_payload(kept.decode("ascii", "surrogateescape"))
        return part

    def _between(self, boundary: bytes, start: int, end: int) -> Iterator[tuple[int, int]]:
        line = re.compile(rb"\n--%b(--)?[ \t\r]*+(?![^\n])" % re.escape(boundary))
        begun = None
        for found in line.finditer(self.raw, start - 1, end):
            if begun is not None:
                stop = found.start() - (self.raw[found.start() - 1] == ord("\r"))
                yield begun, max(begun, stop)
            if found[1]:
                return
            begun = min(found.end() + 1, end)
        if begun is not None:
            yield begun, end


def _is_prose(part: Message) -> bool:
    return part.get_content_maintype() == "text" and part.get_content_disposition() != "attachment"
