"""The lines of a text part as its sender typed them, which some programs do not keep."""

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
