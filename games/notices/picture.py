"""The board as a PNG, since mail programs show no SVG."""

from functools import lru_cache
from pathlib import Path

import resvg_py

from engine import View
from games.presenters.svg.board import board_svg
from games.presenters.text.terms import Names

_FONT_FILE = Path(__file__).parent / "fonts" / "board.otf"  # tools/build_font.py makes it.
_FONT = "Noto Sans CJK JP"
_ZOOM = 1.5  # Sharp enough on a phone; the time to draw grows with its square.


def board_png(view: View, names: Names) -> bytes:
    return _draw(str(board_svg(view, names, _FONT)))


@lru_cache(maxsize=8)  # All the voters of one vote get the same picture.
def _draw(svg: str) -> bytes:
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=svg, zoom=_ZOOM, skip_system_fonts=True, font_files=[str(_FONT_FILE)]
        )
    )
