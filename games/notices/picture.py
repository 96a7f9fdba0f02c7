"""The board as a PNG, since mail programs show no SVG.

It is the page's own SVG, cut into tiles. Most tiles are alike from game to game, so each is kept
under the parts that it shows. Names differ, and go on last.
"""

import io
from collections import defaultdict
from functools import lru_cache

from PIL import Image

from engine import View
from games.notices.drawing.lettering import readable
from games.notices.drawing.palette import palette, reduced
from games.notices.drawing.parts import Part, parts_of, paste
from games.presenters.svg.board import board_svg
from games.presenters.text.terms import Names

_TILE_WIDTH, _TILE_HEIGHT = 135, 64


def board_png(view: View, names: Names) -> bytes:
    """`view` is a spectator's, since a mail's picture shows only public facts."""
    spelt = {seat: readable(name, seat) for seat, name in names.items()}
    return _draw(str(board_svg(view, spelt)), tuple(spelt.values()))


@lru_cache(maxsize=8)  # All the voters of one vote get the same picture.
def _draw(svg: str, names: tuple[str, ...]) -> bytes:
    size, parts = parts_of(svg)
    tiles: dict[tuple[int, int], list[Part]] = defaultdict(list)
    last = []
    for part in parts:
        if _is_a_name(part.shape.words, names):
            last.append(part)
            continue
        for corner in _corners(*part[1:]):
            tiles[corner].append(part)
    image = Image.new("P", size)
    image.putpalette(palette().getpalette() or [])
    for corner, shown in tiles.items():
        if corner[0] < size[0] and corner[1] < size[1]:
            image.paste(_tile(*corner, tuple(shown)), corner)
    for part in last:
        piece = image.crop(part[1:]).convert("RGB")
        paste(part, piece, part.left, part.top)
        image.paste(reduced(piece), (part.left, part.top))
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def _is_a_name(words: str, names: tuple[str, ...]) -> bool:
    if words.endswith("…"):
        return any(name.startswith(words[:-1]) for name in names)
    return words in names


@lru_cache(maxsize=2048)
def _corners(left: int, top: int, right: int, bottom: int) -> list[tuple[int, int]]:
    """Of the tiles that this box touches."""
    across = range(max(left, 0) // _TILE_WIDTH * _TILE_WIDTH, right, _TILE_WIDTH)
    down = range(max(top, 0) // _TILE_HEIGHT * _TILE_HEIGHT, bottom, _TILE_HEIGHT)
    return [(x, y) for y in down for x in across]


@lru_cache(maxsize=256)  # 10 KB each
def _tile(left: int, top: int, parts: tuple[Part, ...]) -> Image.Image:
    tile = Image.new("RGB", (_TILE_WIDTH, _TILE_HEIGHT))
    for part in parts:
        paste(part, tile, left, top)
    return reduced(tile)
