"""Cuts the two fonts of the board in mail out of Noto Sans. `make font` runs it.

The sources are NotoSansCJK-Bold.ttc and NotoSans-Bold.ttf, which Debian has in the packages
fonts-noto-cjk and fonts-noto-core.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

FOLDER = Path(__file__).parent.parent / "games" / "notices" / "fonts"
FACE = "Noto Sans CJK JP"  # The faces differ only in how they draw some Han characters.
ALPHABETS = [
    (0x0020, 0x052F),  # Latin, Greek and Cyrillic
    (0x1E00, 0x1FFF),  # Vietnamese, and Greek with its old accents
    (0x2010, 0x206F),  # punctuation
]
EAST_ASIAN = [
    (0x3000, 0x30FF),  # CJK punctuation and kana
    (0x3131, 0x318E),  # Hangul letters
    (0xAC00, 0xD7A3),  # Hangul syllables
    (0xFF01, 0xFF9F),  # full-width and half-width forms
]
# Of the Han characters, those of everyday Japanese, its names included, and simplified Chinese.
CHARSETS = ["cp932", "gb2312"]


def points(ranges: list[tuple[int, int]]) -> set[int]:
    return {point for first, last in ranges for point in range(first, last + 1)}


def cut(font: TTFont, wanted: set[int], name: str) -> None:
    cutter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False))
    cutter.populate(unicodes=wanted)
    cutter.subset(font)
    font.save(FOLDER / name)


def build(cjk: str, alphabets: str) -> None:
    cut(TTFont(alphabets, recalcTimestamp=False), points(ALPHABETS), "alphabets.ttf")
    wanted = points(ALPHABETS + EAST_ASIAN)
    for charset in CHARSETS:
        wanted |= {point for point in range(0x10000) if chr(point).encode(charset, "ignore")}
    faces = TTCollection(cjk, recalcTimestamp=False).fonts
    cut(next(face for face in faces if face["name"].getDebugName(1) == FACE), wanted, "board.otf")


if __name__ == "__main__":
    build(*sys.argv[1:])
