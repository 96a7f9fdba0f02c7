"""Every kind of mail on a phone's first screen."""

import os
import random
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from games.models import Mail
from tests.support.browser import new_page
from tests.support.decisions import SETUPS
from tests.support.gallery import gallery, with_pictures
from tests.support.post import html_of
from tests.support.tables import Table

pytestmark = pytest.mark.live

SCREEN = {"width": 375, "height": 600}
ASKING = {*SETUPS, "first-chest", "receipt-and-turn", "refusal", "reminder"}
OPENS_WITH = {
    "start": "You are ",
    "first-chest": "You are ",
    "receipt": "You played: Look",
    "receipt-and-turn": "You played: Call an attack",
    "refusal": "Only a first mate",
    "confirm": "Reveal",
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
    if name.startswith("ahead") and not page.locator("p.lead").count():
        yield name, "no question"
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        yield name, "too wide"
    if name in SETUPS and name not in ("action", "vote", "deal"):
        return  # The other decisions have the same markup, and axe is slow.
    for each in Axe().run(page).response["violations"]:
        yield name, each["id"], each["nodes"][0]["html"][:150]


@pytest.mark.draws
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


def test_a_whole_game_takes_two_taps_a_move(browser, live_server, post, clock, settings):
    """Every move is a button of the latest mail, and then the one button of its page."""
    settings.TORTUGA_BASE_URL = live_server.url
    table, rng = Table(people=3), random.Random(4)
    page, kinds = new_page(browser, SCREEN), set()
    while table.decisions:
        asked, before = table.decision, len(table.log)
        clock.advance(minutes=30)  # No mail goes at once to someone who is on the page.
        mail = post.last(table.tenure(asked.seat).name.lower(), "turn")
        offered = Mail.objects.get(message_id=mail.extra_headers["Message-ID"]).offered
        whole = [n for n, each in enumerate(offered, 1) if not each.startswith("?")]
        ending = [n for n in whole if offered[n - 1].startswith("reveal")]  # keeps it short
        number = rng.choice(ending if ending and rng.random() < 0.9 else whole)
        page.goto("about:blank")
        page.set_content(html_of(mail))
        with page.expect_navigation():
            page.locator(f'a[href*="/do/"][href$="/{number}/"]').first.click()
        button = page.locator("main button.primary")
        assert len(table.log) == before and button.evaluate_all(BOTTOMS)[0] <= SCREEN["height"]
        if asked.kind not in kinds:
            assert Axe().run(page).response["violations"] == []
        with page.expect_navigation():
            button.click()
        assert table.log[before] == (asked.seat, offered[number - 1], "page")
        kinds.add(asked.kind)
    assert table.game.status == "finished" and kinds >= {"action", "vote", "stow"}
