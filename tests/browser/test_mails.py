"""Every kind of mail on a phone's first screen."""

import os
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.browser import new_page
from tests.support.decisions import SETUPS
from tests.support.gallery import gallery, with_pictures

pytestmark = [pytest.mark.live, pytest.mark.draws]

SCREEN = {"width": 375, "height": 600}
ASKING = {*SETUPS, "first-chest", "receipt-and-turn", "refusal", "reminder"}
OPENS_WITH = {
    "start": "You are ",
    "first-chest": "You are ",
    "receipt": "You played: Look",
    "receipt-and-turn": "You played: Call an attack",
    "refusal": "Only a first mate",
    "confirm": "You mean: reveal",
    "answer": "The first mate is",
    "mention": "Ann: @Cy you and I",
}
BOTTOMS = "found => found.map(each => each.getBoundingClientRect().bottom)"


def faults(page, name):
    """The buttons of a mail that asks come before its small print and its long lists."""
    first = page.locator(".sheet td:has(> table td.button, > table td.option)").first
    bottoms = first.locator("a").evaluate_all(BOTTOMS)
    if not bottoms or max(bottoms) > SCREEN["height"]:
        yield name, "buttons", bottoms
    if name in ASKING and page.locator("p.lead").count() < 2:
        yield name, "no question and deadline"
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        yield name, "too wide"
    for each in Axe().run(page).response["violations"]:
        yield name, each["id"], each["nodes"][0]["html"][:150]


@pytest.mark.parametrize(("language", "scheme"), [("en", "light"), ("ko", "dark")])
def test_the_first_screen_has_what_is_wanted_and_the_way_to_answer(
    browser, post, clock, language, scheme
):
    page, found = new_page(browser, SCREEN, color_scheme=scheme), []
    for name, mail in gallery(post, clock, language):
        page.set_content(with_pictures(mail))
        found += faults(page, name)
        if language == "en" and name in OPENS_WITH:
            assert page.inner_text(".sheet").strip().startswith(OPENS_WITH[name]), name
        if folder := os.environ.get("TEST_SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{language}-{name}.png"))
            page.screenshot(path=Path(folder, f"{language}-{name}-whole.png"), full_page=True)
    assert found == []
