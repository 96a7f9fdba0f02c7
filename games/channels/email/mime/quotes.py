"""Find what the sender typed, given the mail that they are answering.

Many programs quote with no `>` marks, and our mail lists moves, so a quote is recognised by
following our own text through the reply. Letters and digits alone are compared, because programs
re-wrap and decorate what they quote. Inside such a quote a line is the sender's only if our text
resumes after it exactly where it broke off. In any doubt the line is ours, and plays nothing.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from games.channels.email.mime.banners import banner_length
from games.channels.email.mime.html_text import html_to_text
from games.channels.email.mime.quote_headers import could_be_typed, has_talk, header_length
from games.channels.email.mime.signatures import without_signatures

_MARK = re.compile(r"(?!>[\W_]?[^\s<>]<|>:-?[()]$)[>|＞]")  # but not a face, such as >_<
_INVISIBLE = re.compile("[\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# What programs add when they turn our HTML into text.
_DECORATION = re.compile(
    r"<(?:mailto:|https?://)[^<>\s]*+(?>(?:\n[^<>\s]++)*)>"
    r"|[(\[] ?(?:mailto:|https?://)[^()\[\]\s]*+ ?[)\]]"
    r"|\[(?:cid|image):[^\[\]\n]*+\]"
)
_FOLDED_ADDRESS = re.compile(r"(<[^<>\s@]++@[^<>\s]++)\n>")  # Gmail may fold before the bracket
_NOT_COMPARED = re.compile(r"\[\d{1,3}\]|[\W_]")
_PICTURE = re.compile(r'<img [^<>]*alt="([^"]*)"[^<>]*>')
# Lengths in UTF-8 bytes, which weighs a Hangul syllable like three letters.
_SURE = 48
_CONTEXT = 20


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    marked: bool
    key: bytes


class _Sent:
    """One rendering of our mail."""

    def __init__(self, text: str) -> None:
        keys = [_key(line) for line in text.splitlines()]
        self.key = b"".join(keys)
        self.line_ends = set(accumulate(map(len, keys)))

    def opens(self, quoted: bytes) -> int:
        """How much of its beginning `quoted` begins with."""
        pairs = enumerate(zip(self.key, quoted, strict=False))
        return next((at for at, (a, b) in pairs if a != b), min(len(self.key), len(quoted)))

    def joins(self, start: bytes, rest: bytes) -> bool:
        """Whether `rest` follows `start` anywhere within one of our lines."""
        at = -1
        while (at := self.key.find(start + rest, at + 1)) >= 0:
            if at + len(start) not in self.line_ends:
                return True
        return False


class _Reply:
    def __init__(self, body: str) -> None:
        body = _DECORATION.sub("", _FOLDED_ADDRESS.sub(r"\1>", _INVISIBLE.sub("", body)))
        self.unstripped = body.split("\n")
        texts = [line.strip() for line in self.unstripped]
        self.lines = [_Line(text, bool(_MARK.match(text)), _key(text)) for text in texts]
        self.unmarked = ["" if line.marked else line.text for line in self.lines]
        self.key = b"".join(line.key for line in self.lines)
        self.starts = [0, *accumulate(len(line.key) for line in self.lines)]

    def window(self, index: int, length: int) -> bytes | None:
        """The line with enough of what follows that no typed move could match by itself."""
        start = self.starts[index]
        end = max(start + length, self.starts[index + 1] + _CONTEXT)
        return self.key[start:end] if end <= len(self.key) else None


def renderings(text: str, html: str) -> list[str]:
    """Our mail as programs quote it: its text, or its HTML without or with the picture's words."""
    return [text, html_to_text(html), html_to_text(_PICTURE.sub(r"\1", html))]


def new_text(body: str, sent: Sequence[str] = ()) -> str:
    """`sent` holds the `renderings` of the mail that this one answers."""
    reply = _Reply(body)
    ours = [rendering for text in sent if (rendering := _Sent(text)).key]
    typed: list[int] = []
    index = 0
    headed = is_talk = False
    folded = b""  # The last `>` line, with the pieces that a program broke off and left unmarked.
    while index < len(reply.lines):
        line = reply.lines[index]
        length = header_length(reply.unmarked, index)
        if length and (headed or not is_talk or _heads_a_quote(reply, index, length, ours)):
            index += length
            headed, folded = True, b""
            continue
        if line.marked:
            headed, folded = False, line.key
        elif folded and line.text and any(each.joins(folded, line.key) for each in ours):
            folded += line.key
        elif not headed and _is_our_link(line, ours):
            folded = line.key  # A link too long to stay beside its `>`.
        elif line.key and (headed or _begins_our_text(reply, index, ours)):
            readings = [_inside_quote(reply, index, rendering) for rendering in ours]
            typed += max(readings, default=(0, []), key=lambda reading: reading[0])[1]
            break
        else:
            typed.append(index)
            folded = b""
            is_talk = is_talk or has_talk(line.text)
        index += 1
    return _without_additions(reply, typed, sent)


def _heads_a_quote(reply: _Reply, index: int, length: int, ours: Sequence[_Sent]) -> bool:
    """In table talk, words that look like a header are one only if a quote follows."""
    below = index + length
    if not could_be_typed(reply.unmarked[index:below]):
        return True
    for at in range(below, min(below + 6, len(reply.lines))):
        line = reply.lines[at]
        if line.marked or header_length(reply.unmarked, at):
            return True
        if line.key:
            return _begins_our_text(reply, at, ours)
    return True


def _key(line: str) -> bytes:
    return _NOT_COMPARED.sub("", unicodedata.normalize("NFKC", line[:4000]).casefold()).encode()


def _begins_our_text(reply: _Reply, index: int, ours: Sequence[_Sent]) -> bool:
    window = reply.window(index, _SURE)
    if window is None or not any(window in sent.key for sent in ours):
        return False
    is_marked = any(line.marked for line in reply.lines[index : index + 3])
    return not (is_marked or _stands_above_our_opening(reply, index, ours))


def _stands_above_our_opening(reply: _Reply, index: int, ours: Sequence[_Sent]) -> bool:
    """A choice typed above the quote can look like the middle of our mail, if that repeats its
    opening after the same words. The typed one is followed by more of the opening."""
    below = reply.starts[index + 1]
    length = max(sent.opens(reply.key[below : below + len(sent.key)]) for sent in ours)
    both = reply.key[reply.starts[index] : below + length]
    return length >= _SURE and not any(both in sent.key for sent in ours)


def _is_our_link(line: _Line, ours: Sequence[_Sent]) -> bool:
    return line.text.startswith("http") and any(line.key in sent.key for sent in ours)


def _inside_quote(reply: _Reply, first: int, sent: _Sent) -> tuple[int, list[int]]:
    """How much of `sent` the unmarked quote holds, and the lines typed into it or below it."""
    indexes = [index for index in range(first, len(reply.lines)) if reply.lines[index].key]
    typed: list[int] = []
    strangers: list[int] = []
    cursor = matched = 0
    for index, following in zip(indexes, [*indexes[1:], None], strict=True):
        key = reply.lines[index].key
        next_key = b"" if following is None else reply.lines[following].key
        at = _place(reply, index, next_key, sent, cursor)
        if at is None:
            if header_length(reply.unmarked, index):
                return matched, typed  # a quote of some other mail
            strangers.append(index)
            continue
        if matched and at == cursor:
            typed += strangers
        strangers = []
        cursor = at + len(key)
        matched += len(key)
    if cursor == len(sent.key):
        typed += strangers
    elif matched >= _SURE:  # the quote was cut short, so its end cannot be told from our examples
        typed += [index for index in strangers if reply.lines[index].key not in sent.key]
    return matched, typed


def _place(reply: _Reply, index: int, next_key: bytes, sent: _Sent, cursor: int) -> int | None:
    """Where in our mail this line stands, at or after the cursor."""
    key = reply.lines[index].key
    if sent.key.startswith(key, cursor):
        typed_above_its_twin = (
            len(next_key) > len(key)
            and sent.key.startswith(next_key, cursor)
            and not sent.key.startswith(next_key, cursor + len(key))
        )
        return None if typed_above_its_twin else cursor
    if (window := reply.window(index, 0)) and (at := sent.key.find(window, cursor)) >= 0:
        return at
    if len(key) >= _CONTEXT and sent.key.endswith(key, cursor):
        return len(sent.key) - len(key)
    return None


def _without_additions(reply: _Reply, typed: Sequence[int], sent: Sequence[str]) -> str:
    stretches: list[list[str]] = [[]]
    previous = -1
    for index in typed:
        if any(each.key for each in reply.lines[previous + 1 : index]):
            stretches.append([])
        elif index != previous + 1:
            stretches[-1].append("")
        previous = index
        stretches[-1].append("" if reply.lines[index].marked else reply.unstripped[index])
    lines = _tidy(without_signatures(stretches)).split("\n")
    not_typed = set(range(len(reply.lines))).difference(typed)
    quoted = " ".join(reply.lines[index].text.lstrip("> ") for index in sorted(not_typed))
    is_ours = any(lines[0] in text for text in sent)
    below_banner = lines[banner_length(lines, "" if is_ours else quoted) :]
    # With nothing below it, what looks like a banner may be all that the sender had to say.
    return _tidy(below_banner) or _tidy(lines)


def _tidy(lines: Sequence[str]) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
