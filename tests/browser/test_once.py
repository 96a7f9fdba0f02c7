"""Slips of the finger."""

import threading

import pytest
from playwright.sync_api import expect

from games.models import Game
from games.services.seating import starting
from tests.support.browser import new_page

pytestmark = pytest.mark.live


def test_enter_in_the_hosts_form_presses_no_button(browser, live_server, table):
    page = new_page(browser)
    page.goto(f"{live_server.url}/play/{table.token(1)}/")
    page.goto(f"{live_server.url}{table.tenure(1).get_absolute_url()}more/")
    page.get_by_label("Reason").fill("Bo is ill")
    page.get_by_label("Reason").press("Enter")
    with page.expect_navigation():
        page.get_by_role("button", name="Pause the game").click()
    assert list(table.game.audit_entries.values_list("kind", "reason")) == [("paused", "Bo is ill")]


def test_a_second_tap_while_the_first_is_at_work_leads_to_the_one_game(
    browser, live_server, transactional_db, monkeypatch
):
    page, posts, both_sent, practice = new_page(browser), [], threading.Event(), starting.practice

    def note(request):
        posts.extend([request] * (request.method == "POST"))
        if len(posts) == 2:
            both_sent.set()

    def slowly(**options):
        both_sent.wait(10)
        return practice(**options)

    monkeypatch.setattr(starting, "practice", slowly)
    page.on("request", note)
    page.goto(live_server.url)
    with page.expect_response("**/seat/*/"):
        page.get_by_role("button", name="Practise against bots").evaluate(
            "(button) => { button.click(); setTimeout(() => button.click(), 300); }"
        )
    expect(page.locator("#decision")).to_be_attached(timeout=30_000)
    assert (len(posts), Game.objects.count()) == (2, 1)
