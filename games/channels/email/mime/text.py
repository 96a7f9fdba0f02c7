"""The text of a mail's part as its sender typed it, with `>` before each quoted line.

The standard library's HTML parser takes quadratic time on unclosed tags in the Python versions
that we support, so this scans the tags itself.
"""

import html
import re
import unicodedata
from itertools import accumulate, pairwise

# Where programs wrap. The narrowest is in UTF-8 bytes, since some count those.
_NARROWEST, _WIDEST, _LONGEST_ALLOWED = 64, 80, 900
_COMPARED = 4_000
_NOT_COMPARED = re.compile(r"[\W_]")


def unflow(text: str, delete_space: bool) -> str:
    """Join the lines that the sender's program broke (RFC 3676). Quoted lines stay as they are."""
    pieces = []
    for stuffed, following in pairwise([*text.split("\n"), ""]):
        line = stuffed.removeprefix(" ")
        if not stuffed.startswith(">") and _runs_on(line, following):
            pieces.append(line[:-1] if delete_space else line)
        else:
            pieces.append(line + "\n")
    return "".join(pieces)


def _runs_on(line: str, following: str) -> bool:
    """A phone's keyboard leaves a space after a word too, so the line must also be full."""
    if not line.endswith(" ") or not following.strip() or following.startswith((">", "-- ")):
        return False
    if _WIDEST < len(line) < _LONGEST_ALLOWED and " " in line.strip():
        return False  # A program that wraps would have done so earlier.
    return len((line + following.split(maxsplit=1)[0]).encode()) > _NARROWEST


def has_lost_breaks(text: str, from_html: str) -> bool:
    """Whether the text part runs on where the HTML part, with the same words, begins a new line."""
    (letters, breaks), (html_letters, html_breaks) = _outline(text), _outline(from_html)
    pairs = enumerate(zip(letters, html_letters, strict=False))
    same = next((at for at, (a, b) in pairs if a != b), min(len(letters), len(html_letters)))
    return any(0 < at < same for at in html_breaks - breaks)


def _outline(text: str) -> tuple[str, set[int]]:
    """The letters above the first marked quote, and after how many of them a line ends."""
    lines = unicodedata.normalize("NFC", text[:_COMPARED]).partition("\n>")[0].split("\n")
    letters = [_NOT_COMPARED.sub("", line) for line in lines]
    return "".join(letters), set(accumulate(map(len, letters)))


_TAG = re.compile(r"<!--|<[!?][^<>]*+>|<(/?)([a-zA-Z][\w:-]*+)[^<>]*+>")
_SPACE = re.compile(r"[ \t\r\n\f]+")
_LONG_NUMBER = re.compile(r"&#\d{9,}")  # html.unescape raises on very long ones
_UNSEEN = {
    name: re.compile(rf"</{name}\s*+>", re.IGNORECASE) for name in ("style", "script", "title")
}
_STRUCK = {"s", "strike", "del"}
_PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "h5", "h6", "table", "ul", "ol", "pre", "blockquote"}
_LINES = {"div", "li", "tr", "dt", "dd", "section", "article", "header", "footer", "center"}


def html_to_text(markup: str) -> str:
    page = _Page()
    at = 0
    while tag := _TAG.search(markup, at):
        page.write(markup[at : tag.start()])
        at = tag.end()
        name = (tag[2] or "").lower()
        if tag[0] == "<!--":
            end = markup.find("-->", at - 2)
            at = len(markup) if end < 0 else end + 3
        elif name in _UNSEEN and not tag[1] and not tag[0].endswith("/>"):
            close = _UNSEEN[name].search(markup, at)
            at = close.end() if close else len(markup)
        else:
            page.tag(name, -1 if tag[1] else 1)
    page.write(markup[at:])
    page.end_line()
    return "\n".join(page.lines).strip("\n")


class _Page:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.pieces: list[str] = []
        self.quotes = self.preformatted = self.struck = 0

    def write(self, source: str) -> None:
        if not source or self.struck:
            return
        text = html.unescape(_LONG_NUMBER.sub("", source))
        *whole, rest = text.split("\n") if self.preformatted else [text]
        for line in whole:
            self.pieces.append(line)
            self.end_line(even_empty=True)
        self.pieces.append(rest)

    def tag(self, name: str, step: int) -> None:
        if name == "br":
            self.end_line(even_empty=True)
        elif name in _LINES:
            self.end_line()
        elif name in _PARAGRAPHS or name == "hr":
            self.end_line()
            if self.lines and self.lines[-1]:
                self.lines.append("")
        elif name in ("td", "th"):
            self.pieces.append(" ")
        if name == "blockquote":
            self.quotes = max(0, self.quotes + step)
        elif name == "pre":
            self.preformatted = max(0, self.preformatted + step)
        elif name in _STRUCK:
            self.struck = max(0, self.struck + step)

    def end_line(self, *, even_empty: bool = False) -> None:
        written = _SPACE.sub(" ", "".join(self.pieces))
        self.pieces.clear()
        line = written.strip()
        if line == "--" and not written.endswith("-"):
            line = "-- "  # The space marks a signature.
        if line or even_empty or "\xa0" in written:  # Editors hold a blank line open with one.
            self.lines.append(f"> {line}" if self.quotes else line)
