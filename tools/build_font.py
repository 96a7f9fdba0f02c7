"""Cuts the font of the board in mail out of Noto Sans CJK. `make font` runs it.

The source is NotoSansCJK-Bold.ttc, which Debian has in the package fonts-noto-cjk.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

TARGET = Path(__file__).parent.parent / "games" / "notices" / "fonts" / "board.otf"
FACE = "Noto Sans CJK JP"  # The faces differ only in how they draw some Han characters.
RANGES = [
    (0x0020, 0x052F),  # Latin, Greek and Cyrillic
    (0x1E00, 0x1EFF),  # Vietnamese
    (0x2010, 0x206F),  # punctuation
    (0x3000, 0x30FF),  # CJK punctuation and kana
    (0x3131, 0x318E),  # Hangul letters
    (0xAC00, 0xD7A3),  # Hangul syllables
    (0xFF01, 0xFF9F),  # full-width and half-width forms
]
# Of the Han characters, those of everyday Japanese, its names included, and simplified Chinese.
CHARSETS = ["cp932", "gb2312"]


def characters() -> set[int]:
    wanted = {point for first, last in RANGES for point in range(first, last + 1)}
    for charset in CHARSETS:
        wanted |= {point for point in range(0x10000) if chr(point).encode(charset, "ignore")}
    return wanted


def build(source: str) -> None:
    faces = TTCollection(source, recalcTimestamp=False).fonts
    font = next(face for face in faces if face["name"].getDebugName(1) == FACE)
    cutter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False))
    cutter.populate(unicodes=characters())
    cutter.subset(font)
    font.save(TARGET)


if __name__ == "__main__":
    build(sys.argv[1])
