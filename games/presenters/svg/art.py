"""The drawings in `static/games/art.svg`, and the small parts of making SVG from them."""

import re
import unicodedata
from functools import cache
from html import escape
from pathlib import Path

from django.utils.safestring import SafeString, mark_safe

INK = "#1d2b33"
CREAM = "#fff8e6"
GOLD = "#f2c14e"
# One for each seat. The number on the pawn says the same.
PAWN_COLOURS = (
    *("#b3312a", "#1f6b43", "#5b3fa3", "#9a5400", "#0f6a80"),
    *("#a3286e", "#4c5a1a", "#33415c", "#6b4226"),
)


@cache
def _drawings() -> dict[str, str]:
    source = Path(__file__).parents[2] / "static" / "games" / "art.svg"
    found = re.finditer(r'^<g id="([\w-]+)".*$', source.read_text("utf-8"), re.MULTILINE)
    return {match[1]: match[0].replace('id="', 'id="art-', 1) for match in found}


@cache
def icon(name: str) -> SafeString:
    """A drawing for a line of text, which must say the same in words."""
    is_flag = name in ("british", "french", "dutch")
    frame = 'class="flag" viewBox="0 0 18 12"' if is_flag else 'class="icon" viewBox="0 0 24 24"'
    drawing = _drawings()[name].replace(f' id="art-{name}"', "")
    return mark_safe(f'<svg {frame} aria-hidden="true">{drawing}</svg>')


def definitions(markup: str) -> str:
    """The drawings that `markup` uses, so that a picture needs no other file."""
    used = sorted(set(re.findall(r'<use href="#art-([\w-]+)"', markup)))
    return f"<defs>{''.join(_drawings()[name] for name in used)}</defs>"


def use(name: str, x: float, y: float, scale: float = 1, colour: str = "", css: str = "") -> str:
    extra = (f' color="{colour}"' if colour else "") + (f' class="{css}"' if css else "")
    return f'<use href="#art-{name}" transform="translate({x:g} {y:g}) scale({scale:g})"{extra}/>'


def text(
    words: object,
    x: float,
    y: float,
    size: float,
    fill: str = INK,
    *,
    anchor: str = "middle",
    css: str = "",
    bold: bool = True,
    room: float = 0,
) -> str:
    extra = (f' class="{css}"' if css else "") + (' font-weight="700"' if bold else "")
    # We only guess at the reader's font, so words that may fill their room are held to a width.
    guess = sum(map(_width, str(words))) * size * (1 if bold else 0.88)
    if room and guess > room * 0.6:
        extra += f' textLength="{min(guess, room):.1f}" lengthAdjust="spacingAndGlyphs"'
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" fill="{fill}" text-anchor="{anchor}"'
        f"{extra}>{escape(str(words))}</text>"
    )


def box(x: float, y: float, width: float, height: float, radius: float, paint: str) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}" {paint}/>'
    )


def pawn(seat: int, x: float, y: float, radius: float) -> str:
    disc = (
        f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{PAWN_COLOURS[seat - 1]}" '
        'stroke="#fff"/>'
    )
    return disc + text(seat, x, y + radius * 0.43, radius * 1.25, "#fff")


def clip(words: str, ems: float) -> str:
    """Shorten to about this width. SVG text neither wraps nor clips by itself."""
    widths = [_width(letter) for letter in words]
    if sum(widths) <= ems:
        return words
    while widths and sum(widths) > ems - 0.9:
        widths.pop()
    return words[: len(widths)].rstrip() + "…"


def _width(letter: str) -> float:
    if letter in "iljtfrI.,' ":
        return 0.34
    if letter in "mwMW@ÆŒæœЖМФШЩЫЮжмфшщыю" or unicodedata.east_asian_width(letter) in "WF":
        return 1
    return 0.72 if letter.isupper() else 0.6
