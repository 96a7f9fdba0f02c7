"""Words as pixels, and a true spelling for a name that the fonts cannot show."""

import threading
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

_FOLDER = Path(__file__).parent.parent / "fonts"  # tools/build_font.py makes them.
FONT_FILES = (_FOLDER / "board.otf", _FOLDER / "alphabets.ttf")
_NO_LETTER = "\uffff"
_GREEK_AND_CYRILLIC = range(0x370, 0x530)
_SHADES = [85 * round(level / 85) for level in range(256)]  # More would only fatten the file.
_freetype = threading.Lock()  # The library serves one thread at a time.


class _Glyph(NamedTuple):
    mask: Image.Image
    left: int
    top: int
    advance: float


class Line(NamedTuple):
    """`left` and `top` are measured from the start of the baseline."""

    mask: Image.Image
    left: int
    top: int
    width: float


def readable(name: str, seat: int) -> str:
    """Letters that the fonts lack go into Latin ones. Failing that, the seat's number stands in."""
    spelt = []
    for letter in unicodedata.normalize("NFC", name):
        if unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f":
            continue  # Joiners and the like, which have no shape of their own.
        spelling = letter if font_for(letter) else anyascii(letter)
        if not spelling and unicodedata.category(letter)[0] != "M":
            return f"#{seat}"
        spelt.append(spelling)
    return "".join(spelt).strip() or f"#{seat}"


@lru_cache(maxsize=4096)
def font_for(letter: str) -> Path | None:
    # The first font has only some of these two alphabets, and a word should not mix two designs.
    files = FONT_FILES[::-1] if ord(letter) in _GREEK_AND_CYRILLIC else FONT_FILES
    for file in files:
        if _drawn(letter, file, 16) != _drawn(_NO_LETTER, file, 16):
            return file
    return None


def line(words: str, size: float) -> Line:
    placed, pen = [], 0.0
    for letter in words:
        glyph = _glyph(letter, size)
        placed.append((glyph.mask, round(pen) + glyph.left, glyph.top))
        pen += glyph.advance
    left, top = min(x for _, x, _ in placed), min(y for _, _, y in placed)
    right = max(x + mask.width for mask, x, _ in placed)
    bottom = max(y + mask.height for mask, _, y in placed)
    whole = Image.new("L", (right - left, bottom - top))
    for mask, x, y in placed:
        whole.paste(255, (x - left, y - top), mask)
    return Line(whole, left, top, pen)


@lru_cache(maxsize=1024)
def _glyph(letter: str, size: float) -> _Glyph:
    return _drawn(letter, font_for(letter) or FONT_FILES[0], size)


def _drawn(letter: str, file: Path, size: float) -> _Glyph:
    with _freetype:
        # Opened each time, since an open face keeps its file in memory, and glyphs are kept.
        font = ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
        left, top, right, bottom = map(int, font.getbbox(letter, anchor="ls"))
        mask = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
        ImageDraw.Draw(mask).text((-left, -top), letter, 255, font, anchor="ls")
        return _Glyph(mask.point(_SHADES), left, top, font.getlength(letter))
