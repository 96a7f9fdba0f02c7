"""Hiding secrets, as a browser draws it. The tests of views walk every page."""

import pytest
from playwright.sync_api import expect

from games.models import Game
from games.services.play import talk
from tests.support.browser import new_page
from tests.support.order_links import link_in, offered_in

pytestmark = pytest.mark.live
expect.set_options(timeout=30_000)
SECRETS = {
    "": "You win",
    "memory/": "You know that",
    "talk/?with=2": "Psst",
    "log/": "You saw",
    "gazette/": "You saw",
    "orders/": "Standing orders",
}


@pytest.mark.parametrize("scripts", [True, False])
def test_one_tap_covers_every_later_page_and_another_uncovers_it(
    browser, live_server, table, scripts
):
    Game.objects.update(has_whispers=True)
    table.play(1, "look 1 2")
    talk.say(table.tenure(2), "Psst", to=1)
    page = new_page(browser, java_script_enabled=scripts)
    page.goto(f"{live_server}/play/{table.token(1)}/")
    here = page.url
    for is_hidden in (True, False):
        page.get_by_role("switch", name="Hide my secrets").click()
        expect(page.locator("#hide-secrets")).to_be_checked(checked=is_hidden)
        for tab, secret in SECRETS.items():
            page.goto(here + tab)
            assert (secret not in page.inner_text("main")) == is_hidden, tab
        page.goto(here)
        assert page.locator(".board .secret").first.is_hidden() == is_hidden
    assert page.problems == []


@pytest.mark.parametrize("scripts", [True, False])
def test_a_mails_button_opens_covered_and_can_be_uncovered(
    browser, live_server, table, post, scripts
):
    table.play(1, "attack")
    mail = post.last("bo", "turn")
    page = new_page(browser, java_script_enabled=scripts)
    page.goto(f"{live_server}/play/{table.token(2)}/")
    page.click("#hide-secrets")
    expect(page.locator("#hide-secrets")).to_be_checked()
    page.goto(live_server + link_in(mail, offered_in(mail)[0]))
    expect(page.locator(".vote-card")).to_have_count(1)
    expect(page.locator(".vote-card")).to_be_hidden()
    page.get_by_role("button", name="Show my secrets").click()
    with page.expect_navigation(url=live_server + table.tenure(2).get_absolute_url()):
        page.click("button.primary")
    assert table.log[-1] == (2, offered_in(mail)[0], "page")


def test_what_arrives_while_secrets_are_hidden_is_hidden_too(browser, live_server, table):
    Game.objects.update(has_whispers=True)
    page = new_page(browser, reduced_motion="reduce")
    page.goto(f"{live_server}/play/{table.token(1)}/")
    page.click("#hide-secrets")
    table.play(1, "look 1 2")
    talk.say(table.tenure(2), "Psst", to=1)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_text("Bo whispers to you")).to_be_visible()
    assert "Pistol" not in page.inner_text("main")
    page.click("#hide-secrets")
    assert "Pistol" in page.inner_text("main")
