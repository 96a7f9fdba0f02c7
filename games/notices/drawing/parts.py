"""An SVG as a list of parts to paste. A shape is drawn once, wherever it is put."""

import io
import math
import re
from collections.abc import Iterator
from functools import lru_cache
from html import escape
from typing import NamedTuple, cast
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from games.notices.drawing import lettering
from games.presenters.svg.art import definitions

ZOOM = 1.5
_Attributes = tuple[tuple[str, str], ...]
_SVG = 'xmlns="http://www.w3.org/2000/svg"'
_UNSEEN = ("defs", "title", "desc")
_FOR_PAGES = ("class", "id", "role", "tabindex", "data-", "aria-")
_ORIGINS = {"rect": ("x", "y"), "circle": ("cx", "cy"), "text": ("x", "y")}
_MOVED = re.compile(r"translate\((-?[\d.]+)[ ,](-?[\d.]+)\)")
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
_REACH = (-64, -64, 512, 1024)  # No shape goes outside this, in the units of the SVG.
_ROUGH = 8  # units to a pixel, when finding where a shape is


class Shape(NamedTuple):
    """Either `markup`, or `words` with their size, colour and anchor."""

    markup: str = ""
    words: str = ""
    size: float = 0
    fill: str = ""
    anchor: float = 0


class Part(NamedTuple):
    shape: Shape
    left: int
    top: int
    right: int
    bottom: int


class Sprite(NamedTuple):
    paint: Image.Image | str
    mask: Image.Image | None  # None if it is solid.
    size: tuple[int, int]
    left: int
    top: int


def parts_of(svg: str) -> tuple[tuple[int, int], list[Part]]:
    """The size in pixels, and the parts from the back to the front."""
    root = ElementTree.fromstring(svg.replace(_SVG, "", 1))
    width, height = (round(float(n) * ZOOM) for n in root.attrib["viewBox"].split()[2:])
    return (width, height), list(_walk(root))


def paste(part: Part, onto: Image.Image, left: int, top: int) -> None:
    """`onto` is the piece of the picture that starts at `left` and `top`."""
    drawn = _sprite(part.shape)
    box = (part.left - left, part.top - top, part.right - left, part.bottom - top)
    onto.paste(drawn.paint, box, drawn.mask)


def _walk(group: ElementTree.Element) -> Iterator[Part]:
    for node in group:
        if node.tag in _UNSEEN:
            continue
        if node.tag == "g" and all(name.startswith(_FOR_PAGES) for name in node.attrib):
            yield from _walk(node)
        elif len(node) and node.tag != "text":
            yield _place(Shape(ElementTree.tostring(node, "unicode")), 0, 0)
        elif node.tag != "text" or node.text:
            yield _part(node.tag, tuple(node.items()), node.text or "")


@lru_cache(maxsize=1024)
def _part(tag: str, attributes: _Attributes, words: str) -> Part:
    given = {name: value for name, value in attributes if not name.startswith(_FOR_PAGES)}
    x = y = 0.0
    if moved := _MOVED.match(given.get("transform", "")):
        x, y = float(moved[1]), float(moved[2])
        given["transform"] = given["transform"][moved.end() :]
    elif tag in _ORIGINS and "transform" not in given:
        x, y = (float(given.pop(name, 0)) for name in _ORIGINS[tag])
    if tag == "text":
        size, anchor = float(given["font-size"]), _ANCHORS[given.get("text-anchor", "start")]
        return _place(Shape("", words, size * ZOOM, given.get("fill", "#000"), anchor), x, y)
    listed = "".join(f' {name}="{escape(value)}"' for name, value in given.items() if value)
    return _place(Shape(f"<{tag}{listed}/>"), x, y)


def _place(shape: Shape, x: float, y: float) -> Part:
    drawn = _sprite(shape)
    left, top = int(x * ZOOM + 0.5) + drawn.left, int(y * ZOOM + 0.5) + drawn.top
    return Part(shape, left, top, left + drawn.size[0], top + drawn.size[1])


def _sprite(shape: Shape) -> Sprite:
    # Kept apart, so that a stream of new names does not push out the art.
    return _written(shape) if shape.words else _painted(shape.markup)


@lru_cache(maxsize=256)
def _written(shape: Shape) -> Sprite:
    line = lettering.line(shape.words, shape.size)
    left = line.left - round(line.width * shape.anchor)
    return Sprite(shape.fill, line.mask, line.mask.size, left, line.top)


@lru_cache(maxsize=256)
def _painted(markup: str) -> Sprite:
    found = _render(markup, _REACH, 1 / _ROUGH).getbbox() or (0, 0, 1, 1)
    x, y = (_REACH[n] + (found[n] - 1) * _ROUGH for n in (0, 1))
    width, height = ((found[n + 2] - found[n] + 2) * _ROUGH for n in (0, 1))
    image = _render(markup, (x, y, width, height), ZOOM)
    box = image.getbbox() or (0, 0, 1, 1)
    image = image.crop(box)
    left, top, mask = round(x * ZOOM) + box[0], round(y * ZOOM) + box[1], image.getchannel("A")
    is_solid = mask.getextrema() == (255, 255)
    return Sprite(_paint(image), None if is_solid else mask, image.size, left, top)


def _paint(image: Image.Image) -> Image.Image | str:
    """Sea, sky and sand are large and of one colour, so only their masks need keeping."""
    counted = cast(list[tuple[int, tuple[int, ...]]], image.getcolors(1024) or [])
    shown = [(count, colour[:3]) for count, colour in counted if colour[3] > 24]
    commonest = max(shown)[1] if shown else ()
    if shown and all(math.dist(colour, commonest) < 16 for _, colour in shown):
        return "#" + bytes(commonest).hex()
    return image.convert("RGB")


def _render(markup: str, frame: tuple[int, int, int, int], zoom: float) -> Image.Image:
    x, y, width, height = frame
    size = f'width="{width * zoom:g}" height="{height * zoom:g}"'
    svg = (
        f'<svg {_SVG} {size} viewBox="{x} {y} {width} {height}">{definitions(markup)}{markup}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")
