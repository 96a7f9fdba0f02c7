"""Every kind of mail on a phone's first screen."""

import os
import random
import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.utils import translation

from games.models import Mail
from games.presenters.text.questions import short_question
from games.selectors.table import Table as Seen
from tests.support.browser import new_page
from tests.support.decisions import SETUPS
from tests.support.gallery import gallery, with_pictures
from tests.support.post import html_of
from tests.support.tables import Table

pytestmark = pytest.mark.live

SCREEN = {"width": 375, "height": 600}
ASKING = {*SETUPS, "first-chest", "receipt-and-turn", "refusal", "reminder", "answer"}
WITHOUT_BUTTONS = {"receipt", "answer", "order-news", "chosen-early"}
OPENS_WITH = {
    "start": "You are ",
    "first-chest": "You are ",
    "receipt": "You found the Spanish Armada",
    "receipt-and-turn": "Answer by",
    "refusal": "Only a first mate",
    "confirm": "Reveal",
    "answer": "The first mate is",
    "mention": "Ann @Cy you and I",
    "order-news": "Ann looked at",
    "chosen-early": "When your turn comes",
}
DEADLINE = re.compile(r"12:00.*UTC")
BOTTOMS = "found => found.map(each => each.getBoundingClientRect().bottom)"


def question_of(mail, language):
    seat = Mail.objects.get(message_id=mail.extra_headers["Message-ID"]).tenure
    table = Seen(seat.game, seat.number)
    with translation.override(language):
        return short_question(table.view, table.names)


def on_the_first_screen(page, words):
    bottoms = page.locator("h1, .sheet p").filter(has_text=words).evaluate_all(BOTTOMS)
    return len(bottoms) == 1 and bottoms[0] <= SCREEN["height"]


def faults(page, name, mail, language):
    """The buttons of a mail that asks come before its small print and its long lists."""
    first = page.locator(".sheet td:has(> table td.button, > table td.option > a)").first
    bottoms = first.locator("a").evaluate_all(BOTTOMS)
    if bool(bottoms) == (name in WITHOUT_BUTTONS) or max(bottoms, default=0) > SCREEN["height"]:
        yield name, "buttons", bottoms
    if name in ASKING and not on_the_first_screen(page, question_of(mail, language)):
        yield name, "no question"
    if name in ASKING and not on_the_first_screen(page, DEADLINE):
        yield name, "no deadline"
    if name.startswith("ahead") and not on_the_first_screen(page, "15:00"):
        yield name, "no forecast"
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
        found += faults(page, name, mail, language)
        if language == "en" and name in OPENS_WITH:
            assert page.inner_text(".sheet").strip().startswith(OPENS_WITH[name]), name
        if folder := os.environ.get("TEST_SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{language}-{name}.png"))
            page.screenshot(path=Path(folder, f"{language}-{name}-whole.png"), full_page=True)
    assert found == []


def test_a_whole_game_takes_two_taps_a_move_and_one_more_for_a_slot(
    browser, live_server, post, clock, settings
):
    """Every move is a button of the latest mail, and then the one button of its page."""
    settings.TORTUGA_BASE_URL = live_server.url
    table, rng = Table(people=3), random.Random(4)
    page, kinds = new_page(browser, SCREEN), set()
    while table.decisions:
        asked, before = table.decision, len(table.log)
        clock.advance(minutes=30)  # No mail goes at once to someone who is on the page.
        mail = post.last(table.tenure(asked.seat).name.lower(), "turn")
        offered = Mail.objects.get(message_id=mail.extra_headers["Message-ID"]).offered
        legal = table.moves(asked.seat)
        whole = [each for each in offered if each in legal]
        is_a_pick = "?reveal" in offered and rng.random() < 0.8  # keeps it short
        reveals = [each for each in legal if each.startswith("reveal")]
        move = rng.choice(reveals if is_a_pick else whole)
        number = offered.index("?reveal" if is_a_pick else move) + 1
        page.goto("about:blank")
        page.set_content(html_of(mail))
        with page.expect_navigation():
            page.locator(f'a[href*="/do/"][href$="/{number}/"]').first.click()
        if is_a_pick:
            page.click(f'.board [data-pick="slot:{move.split()[1]}"]')
        button = page.locator(f"{'.decision' if is_a_pick else 'main'} button.primary:visible")
        button.wait_for()
        assert len(table.log) == before and button.evaluate_all(BOTTOMS)[0] <= SCREEN["height"]
        if asked.kind not in kinds:
            assert Axe().run(page).response["violations"] == []
        with page.expect_navigation():
            button.click()
        assert table.log[before] == (asked.seat, move, "page")
        kinds.add(asked.kind)
    assert table.game.status == "finished" and kinds >= {"action", "vote", "stow"}
