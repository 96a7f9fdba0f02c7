"""From a button of the mail that asks early to the move that it plays."""

import os
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import new_page
from tests.support.gallery import ask_ahead
from tests.support.post import html_of
from tests.support.tables import Table

pytestmark = pytest.mark.live


def keep_picture(page, name):
    if folder := os.environ.get("TEST_SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"early-{name}.png"))


def test_a_turn_is_chosen_changed_and_played(browser, live_server, post, clock, settings):
    settings.TORTUGA_BASE_URL = live_server.url
    table = Table().lay()
    post.new()
    ask_ahead(table, 2)
    mail, page = (
        post.one("bo", "ahead"),
        new_page(browser, {"width": 375, "height": 600}, reduced_motion="reduce"),
    )

    def tap(words):
        page.goto("about:blank")
        page.set_content(html_of(mail))
        with page.expect_navigation():
            page.locator('a[href*="/do/"]', has_text=words).first.click()

    tap("mutiny")
    keep_picture(page, "ready")
    page.locator("main button.primary").click()
    choice = page.locator("#next-turn strong")
    expect(choice).to_contain_text("mutiny")
    keep_picture(page, "kept")
    assert Axe().run(page).response["violations"] == []

    tap("Look")
    for slot in (2, 4):
        page.click(f'#board > .board [data-pick="slot:{slot}"]')
    confirm = page.locator("#confirm button.primary")
    confirm.wait_for()
    keep_picture(page, "picker")
    confirm.click()
    expect(choice).to_contain_text("Look")
    page.locator("#hide-secrets").check()
    expect(choice).to_be_hidden()

    assert table.log == []
    table.play(1, "look 1 3")
    post.new()
    assert table.log[1] == (2, "look 2 4", "order")
