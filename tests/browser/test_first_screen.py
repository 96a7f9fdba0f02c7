"""What the seat's page shows before any scrolling, for every kind of decision."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from games.models import Player
from tests.support.browser import answered, new_page
from tests.support.decisions import SETUPS, reach
from tests.support.tables import Table

pytestmark = pytest.mark.live
SMALL_PHONE = {"width": 360, "height": 640}
# El Dorado's pairs may need the question to be scrolled, while the board stays.
CHOICES = ".tile, .answer:not(.held ~ *), .deal select, .deal button"
FOUR_KINDS = "cannon-british-wheel torch-french-skull water-french-wheel water-british-skull"


def out_of_sight(page, selector):
    """Those that are not wholly on the screen. There must be something to measure."""
    boxes = page.eval_on_selector_all(
        selector,
        "all => all.map(it => [it.textContent, it.getBoundingClientRect().toJSON()])",
    )
    assert boxes, selector
    width, height = page.viewport_size["width"], page.viewport_size["height"]
    return [
        (text, box["bottom"])
        for text, box in boxes
        if not (0 <= box["top"] < box["bottom"] <= height and 0 <= box["x"] < box["right"] <= width)
    ]


def violations(page):
    found = Axe().run(page).response["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found]


@pytest.mark.parametrize(("language", "scheme"), [("en", "light"), ("ko", "dark")])
def test_every_question_fits_a_phone_and_takes_two_taps(
    browser, live_server, table, language, scheme
):
    Player.objects.update(language=language)
    page = new_page(browser, SMALL_PHONE, reduced_motion="reduce", color_scheme=scheme)
    for kind in SETUPS:
        seat = reach(table, kind)
        page.goto(f"{live_server}/play/{table.token(seat)}/")
        assert page.get_attribute("html", "lang") == language and page.inner_text("#deadline")
        assert out_of_sight(page, f".board, .call, .question, {CHOICES}") == [], kind
        if kind != "deal":
            page.click(".tile [value=attack]" if kind == "action" else ".answer >> nth=0")
        confirm = page.locator(".decision button.primary:visible")
        confirm.wait_for()
        assert out_of_sight(page, ".decision button.primary:visible") == [], kind
        assert violations(page) == [], kind
        before = len(table.log)
        with answered(page):
            confirm.click()
        assert table.log[before][::2] == (seat, "page"), kind
        page.goto("about:blank")  # Or it may ask for news once the next link has taken its cookie.
    assert page.problems == []


def test_the_longest_lists_of_choices_fit_too(browser, live_server, transactional_db):
    table, page = Table(people=9), new_page(browser, SMALL_PHONE, reduced_motion="reduce")
    crews = {"roger": [1, 2, 3, 4, 5], "dutchman": [6, 7, 8, 9]}
    el_dorado = {"holds": {1: "el-dorado"}, "hands": {1: FOUR_KINDS}, "code_votes": {1: 2}}
    for facts, move, count in ((el_dorado, "attack", 4), ({"row": "crows-nest"}, "reveal 1", 9)):
        table.lay(**crews | facts).play(1, move)
        for language in ("en", "ko"):
            Player.objects.update(language=language)
            page.goto(f"{live_server}/play/{table.token(1)}/")
            assert page.locator(CHOICES).count() == count
            assert out_of_sight(page, f".board, {CHOICES}") == [], (move, language)


def test_the_board_is_in_reach_on_a_phone_and_large_on_a_desktop(browser, live_server, table):
    page = new_page(browser, SMALL_PHONE, reduced_motion="reduce")
    page.goto(f"{live_server}/play/{table.token(2)}/")
    assert out_of_sight(page, '.wait, .board [data-pick^="seat"]') == []
    assert violations(page) == []
    page.goto(f"{live_server}/play/{table.token(1)}/")
    for slot in (1, 2):
        assert out_of_sight(page, '.board [data-pick^="slot"]') == []
        page.click(f'.board [data-pick="slot:{slot}"]')
    page.wait_for_selector(".proposal")
    assert out_of_sight(page, ".proposal, .board .picked") == []
    for width, height, least in ((1200, 800, 520), (1600, 950, 640)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        assert page.locator(".scene").bounding_box()["width"] > least
        assert out_of_sight(page, ".board, .tile, .proposal") == []
        assert violations(page) == []
