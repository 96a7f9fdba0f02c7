"""Find what the sender typed, given the mail that they are answering.

Many programs quote with no `>` marks, and our mail lists moves, so a quote is recognised by
following our own text through the reply. Letters and digits alone are compared, because programs
re-wrap and decorate what they quote. Inside such a quote a line is the sender's only if our text
resumes after it exactly where it broke off. In any doubt the line is ours, and plays nothing.
What is left out as a signature or a banner is handed on too, since a person may have typed it.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

from games.channels.email.mime.banners import banner_length, is_surely_a_banner
from games.channels.email.mime.quote_headers import could_be_typed, has_talk, header_length
from games.channels.email.mime.signatures import split_signature
from games.channels.email.mime.text import html_to_text

_MARK = re.compile(r"(?!>[\W_]?[^\s<>]<|>:-?[()]$)[>|＞]")  # but not a face, such as >_<
_INVISIBLE = re.compile("[\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\u2800\ufeff]")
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
_LONGEST_BY_HAND = 3  # lines


@dataclass(frozen=True)
class Body:
    """A reply without our own mail."""

    above: str = ""  # the quote
    below: str = ""  # or within it
    left_out: str = ""  # what only looks like a signature, a banner or a quote
    has_quote: bool = False

    @property
    def typed(self) -> str:
        return f"{self.above}\n\n{self.below}".strip()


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


def read_body(body: str, sent: Sequence[str] = ()) -> Body:
    """`sent` holds the `renderings` of the mail that this one answers."""
    reply = _Reply(body)
    ours = [rendering for text in sent if (rendering := _Sent(text)).key]
    typed: list[int] = []
    doubtful: list[int] = []
    header: list[str] = []  # The one just above this line.
    index = 0
    is_talk = False
    folded = b""  # The last `>` line, with the pieces that a program broke off and left unmarked.
    while index < len(reply.lines):
        line = reply.lines[index]
        length = header_length(reply.unmarked, index)
        if length and (header or not is_talk or _heads_a_quote(reply, index, length, ours)):
            header, folded = reply.unmarked[index : index + length], b""
            if could_be_typed(header) and header[-1].endswith(":"):
                doubtful.append(index)
            index += length
            continue
        if line.marked:
            header, folded = [], line.key
        elif folded and line.text and any(each.joins(folded, line.key) for each in ours):
            folded += line.key
        elif not header and _is_our_link(line, ours):
            folded = line.key  # A link too long to stay beside its `>`.
        elif line.key and (header or _begins_our_text(reply, index, ours)):
            readings = [_inside_quote(reply, index, rendering) for rendering in ours]
            matched, inside = max(readings, default=(0, []), key=lambda reading: reading[0])
            if matched < _SURE:  # It is no quote of our mail.
                strangers = _not_ours(reply, range(index, len(reply.lines)), ours)
                if ours and _is_left_over(header, reply, index):
                    inside = strangers
                else:
                    doubtful += [each for each in strangers if each not in inside]
            typed += inside
            break
        else:
            typed.append(index)
            folded = b""
            is_talk = is_talk or has_talk(line.text)
        index += 1
    doubtful += _marked_by_hand(reply, ours)
    return _without_additions(reply, typed, doubtful, sent)


def _not_ours(reply: _Reply, indexes: Iterable[int], ours: Sequence[_Sent]) -> list[int]:
    return [at for at in indexes if not any(reply.lines[at].key in each.key for each in ours)]


def _is_left_over(header: Sequence[str], reply: _Reply, below: int) -> bool:
    """Whether it is a program's "On … wrote:", whose quote the sender has deleted."""
    if not header or could_be_typed(header) or not header[-1].endswith(":"):
        return False
    rest = range(below, len(reply.lines))
    return not any(reply.lines[at].marked or header_length(reply.unmarked, at) for at in rest)


def _marked_by_hand(reply: _Reply, ours: Sequence[_Sent]) -> list[int]:
    """The lines of each short run of `>` lines that holds nothing of our mail."""
    found: list[int] = []
    written = [at for at, line in enumerate(reply.lines) if line.key]
    for is_marked, group in groupby(written, lambda at: reply.lines[at].marked):
        run = list(group)
        if is_marked and len(run) <= _LONGEST_BY_HAND and _not_ours(reply, run, ours) == run:
            found += run
    # A narrow program breaks a quote into many short runs, so only those above it count.
    first_header = next((at for at in written if header_length(reply.unmarked, at)), None)
    return [at for at in found if first_header is None or at < first_header]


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


def _without_additions(
    reply: _Reply, typed: Sequence[int], doubtful: Sequence[int], sent: Sequence[str]
) -> Body:
    stretches: list[list[str]] = [[]]
    previous = -1
    for index in typed:
        if any(each.key for each in reply.lines[previous + 1 : index]):
            stretches.append([])
        elif index != previous + 1:
            stretches[-1].append("")
        previous = index
        stretches[-1].append("" if reply.lines[index].marked else reply.unstripped[index])
    kept, left_out = split_signature(stretches[0], is_below_quote=False, above="")
    above = _tidy(kept)
    below: list[str] = []
    for stretch in stretches[1:]:
        kept, signature = split_signature(stretch, is_below_quote=True, above=above)
        below += [*kept, ""]
        left_out += ["", *signature]

    lines = above.split("\n")
    not_typed = set(range(len(reply.lines))).difference(typed)
    quoted = " ".join(reply.lines[index].text.lstrip("> ") for index in sorted(not_typed))
    if any(lines[0] in text for text in sent):
        quoted = ""
    length = banner_length(lines, quoted)
    left_out += ["", *(line for line in lines[:length] if not is_surely_a_banner(line, quoted))]
    left_out += ["", *(reply.lines[index].text for index in doubtful)]
    has_quote = any(reply.lines[index].key for index in not_typed)
    return Body(_tidy(lines[length:]), _tidy(below), _tidy(left_out), has_quote)


def _tidy(lines: Sequence[str]) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
