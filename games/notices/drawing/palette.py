"""The few colours of the picture, taken from the art itself."""

import math
import re
from dataclasses import replace
from functools import cache
from typing import cast

from django.utils import translation
from PIL import Image, ImageColor

from games.notices.drawing.parts import parts_of, paste
from games.presenters.svg.art import PAWN_COLOURS, icon
from games.presenters.svg.board import board_svg, example_table

_Colour = tuple[int, ...]
_HEX = re.compile(r'"(#[0-9a-f]{6}|#[0-9a-f]{3})"')
_SCURVY = "#cfe36b"
_LARGE_AREA = 1500  # pixels
# How far from all the others a colour must be to earn a place. Each one makes the file larger.
_APART_IF_LARGE, _APART_IF_NAMED, _APART_IF_BLENDED = 9, 22, 44


def reduced(image: Image.Image) -> Image.Image:
    return image.quantize(palette=palette(), dither=Image.Dither.NONE)


@cache
def palette() -> Image.Image:
    with translation.override("en"):  # The same in every process, whoever is mailed first.
        view, names = example_table()
        svg, late = board_svg(view, names), board_svg(replace(view, armada_in_row=True), names)
    size, parts = parts_of(svg)
    sample = Image.new("RGB", size)
    for part in parts:
        paste(part, sample, 0, 0)
    counted = cast(list[tuple[int, _Colour]], sample.getcolors(size[0] * size[1]))
    counted.sort(reverse=True)
    named = [*PAWN_COLOURS, _SCURVY, *_HEX.findall(svg + late + icon("dutch"))]
    chosen: list[_Colour] = []
    for colours, apart in (
        ([colour for count, colour in counted if count >= _LARGE_AREA], _APART_IF_LARGE),
        ([ImageColor.getrgb(colour) for colour in dict.fromkeys(named)], _APART_IF_NAMED),
        ([colour for count, colour in counted if count >= 8], _APART_IF_BLENDED),
    ):
        for colour in colours:
            if all(math.dist(colour, other) >= apart for other in chosen):
                chosen.append(colour)
    image = Image.new("P", (1, 1))
    image.putpalette([level for colour in chosen[:256] for level in colour])
    return image
