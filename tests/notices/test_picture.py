import io
import random
from functools import cache

import pytest
import resvg_py
from django.utils import translation
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageFilter

import engine
from games.notices import picture
from games.notices.drawing import lettering, parts
from games.presenters.svg.board import board_svg, example_table
from tests.support.live import ROOT

pytestmark = pytest.mark.draws
AS_WRITTEN = [
    *("Łukasz", "Νίκος", "山田", "Дмитрий", "Nguyễn", "민수", "Şükrü", "Dvořák", "Їжак", "Ἀθηνᾶ"),
    *("Jürgen Groß", "João Conceição", "髙橋さくら", "渡邊ケン", "张伟", "Әлия", "Þórður"),
]


@cache
def mapped(file):
    return set(map(chr, TTFont(file).getBestCmap()))


def has_glyph(letter):
    """By the font's own table, which the drawing does not read."""
    file = lettering.font_for(letter)
    return file is not None and letter in mapped(file)


def opened(png):
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def table(players, moves):
    state, rng = engine.new_game(players, "picture"), random.Random(players)
    for _ in range(moves):
        if pending := engine.pending(state):
            seat = pending[0].seat
            state, _events = engine.apply(state, seat, rng.choice(engine.legal_moves(state, seat)))
    return engine.view(state, None), dict(enumerate(AS_WRITTEN[:players], 1))


@pytest.mark.parametrize("name", AS_WRITTEN)
def test_a_name_is_drawn_as_written(name):
    assert lettering.readable(name, 1) == name
    assert all(map(has_glyph, name))


def test_the_fonts_have_the_letters_of_every_catalog():
    catalogs = "".join(path.read_text() for path in (ROOT / "games/locale").rglob("*.po"))
    letters = set(filter(str.isalpha, catalogs))
    assert "해" in letters and not has_glyph("ש")
    assert [letter for letter in sorted(letters) if not has_glyph(letter)] == []


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("محمد", "mhmd"),
        ("שרה", "srh"),
        ("สมชาย", "smchay"),
        ("प्रिया", "priya"),
        ("𠮷田", "Kichi田"),
        ("Ann🦜", "Ann:parrot:"),
        ("Nguye\u0302\u0303n", "Nguyễn"),
        ("An\u200dn\ufe0f", "Ann"),
        ("Ann\ue000", "#4"),
        ("\u200b", "#4"),
    ],
)
def test_what_the_fonts_lack_is_spelt_out_or_left_to_the_seats_number(name, drawn):
    assert lettering.readable(name, 4) == drawn
    view, names = example_table()
    png = picture.board_png(view, names | {4: name})
    assert png == picture.board_png(view, names | {4: drawn}) != picture.board_png(view, names)


def test_no_letter_of_any_script_is_dropped():
    sample = map(chr, random.Random(1).sample(range(0x21, 0x21000), 600))
    letters = list(filter(str.isalnum, sample))
    assert len(letters) > 200
    for letter in letters:
        drawn = lettering.readable(f"a{letter}", 4)
        assert drawn != "a" and all(map(has_glyph, drawn)), letter


@pytest.mark.parametrize(
    ("players", "moves", "language"), [(2, 25, "en"), (5, 60, "ko"), (9, 0, "ko"), (9, 90, "en")]
)
def test_the_picture_is_the_pages_board_and_is_small(players, moves, language):
    view, names = table(players, moves)
    with translation.override(language):
        png, svg = picture.board_png(view, names), board_svg(view, names, "Noto Sans CJK JP")
    fonts = list(map(str, lettering.FONT_FILES))
    whole = resvg_py.svg_to_bytes(
        svg_string=str(svg), zoom=parts.ZOOM, skip_system_fonts=True, font_files=fonts
    )
    assert worst_difference(opened(png), opened(whole)) < 60
    assert len(png) < 30_000
    spoilt = opened(png)
    spoilt.paste("#000", (200, 70, 218, 88))  # As large as a mark beside a name.
    assert worst_difference(spoilt, opened(whole)) > 60


def worst_difference(one, other):
    """Blurred, since parts are put on whole pixels."""
    assert one.width == other.width and abs(one.height - other.height) <= 1
    blur = ImageFilter.GaussianBlur(5)
    difference = ImageChops.difference(one.filter(blur), other.filter(blur))
    return max(most for _least, most in difference.getextrema())


def test_a_picture_does_not_depend_on_those_before_it():
    picture.board_png(*table(5, 10))
    after_another = picture.board_png(*table(5, 11))
    picture._draw.cache_clear()
    picture._tile.cache_clear()
    assert picture.board_png(*table(5, 11)) == after_another
