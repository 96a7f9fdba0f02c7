"""Games played through the page in Chromium, on a phone's screen."""

import random

import pytest
from playwright.sync_api import expect

from games.selectors.orders import orders_of
from games.services.play import talk
from tests.support.browser import new_page
from tests.support.decisions import SETUPS, reach
from tests.support.live import LiveSite

pytestmark = pytest.mark.live
expect.set_options(timeout=30_000)


def answer(page, rng, scripts):
    """Any answer to the open question. Turning cards up keeps a game short."""
    if page.locator("#builder").count():
        verbs = [each.get_attribute("value") for each in page.locator(".tile input").all()]
        verb = "reveal" if rng.random() < 0.6 else rng.choice(verbs)
        page.check(f".tile [value={verb}]")
        for part in page.locator(f".for-{verb}").all():
            for choice in rng.sample(
                part.locator("input").all(), int(part.get_attribute("data-needs"))
            ):
                choice.check()
        if not scripts:
            page.click(".review")
        button = ".proposal button"
    else:
        if choices := page.locator(".answer input").all():
            rng.choice(choices).check()
        button = "#answer button:visible"
    with page.expect_navigation():
        page.click(button)
    assert not page.locator(".notice.error").count()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_newcomer_plays_a_whole_practice_game(browser, tmp_path, scripts):
    with LiveSite(tmp_path) as site:
        site.serve()
        page, rng = new_page(browser, java_script_enabled=scripts), random.Random(1)
        page.goto(site.url)
        page.get_by_text("Practise against bots").click()
        expect(page.locator(".lesson")).to_contain_text("secretly serves a nation")
        while not page.locator(".result").count():
            if page.locator(".decision").count():
                answer(page, rng, scripts)
            else:
                page.reload()
        assert "secretly serves a nation" not in page.inner_text("main")
        page.get_by_role("button", name="Rematch").click()
        expect(page.locator("#secrets")).to_contain_text("You win")
        assert page.problems == [] and "Traceback" not in site.log


@pytest.mark.parametrize("scripts", [True, False])
def test_every_kind_of_decision_is_answered_through_the_page(browser, live_server, table, scripts):
    page, rng = new_page(browser, java_script_enabled=scripts), random.Random(1)
    for kind in SETUPS:
        seat = reach(table, kind)
        before = len(table.log)
        page.goto(f"{live_server}/play/{table.token(seat)}/")
        answer(page, rng, scripts)
        assert table.log[before][::2] == (seat, "page"), kind
    assert page.problems == []


@pytest.fixture
def page(browser, live_server, table):
    opened = new_page(browser)
    opened.goto(f"{live_server}/play/{table.token(1)}/")
    yield opened
    assert opened.problems == []


def test_taps_on_the_board_build_a_move_and_a_sentence_says_what_it_does(page, table):
    for pick in ("seat:4", "slot:1", "slot:2", "slot:5"):
        page.click(f'.board [data-pick="{pick}"]')
    expect(page.locator(".proposal")).to_contain_text("Di will have to turn up slot 2 or slot 5")
    assert table.log == []
    with page.expect_navigation():
        page.click(".proposal button")
    assert table.log == [(1, "force 4 2 5", "page")]


def test_a_move_and_its_follow_ups_by_keyboard_alone(page, table):
    page.focus(".tile input")
    while page.evaluate("document.activeElement.value") != "attack":
        page.keyboard.press("ArrowDown")
    expect(page.locator(".proposal")).to_contain_text("Your whole crew will vote")
    for key in ("Tab", "ArrowDown", "Tab", "ArrowDown", "Tab"):
        page.keyboard.press(key)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert [via for _, _, via in table.log] == ["page", "order"]
    assert "then stow british" in str(orders_of(table.tenure(1))["then"])


def test_the_page_follows_the_game_and_keeps_what_is_being_typed(page, table):
    page.check(".tile [value=maroon]")
    page.fill("#say", "I was just thinking")
    talk.say(table.tenure(2), "Hurry up")
    expect(page.locator("#said")).to_contain_text("Hurry up")
    assert page.is_checked(".tile [value=maroon]")
    table.play(1, "look 1 2")
    expect(page.locator("#announcer")).to_contain_text("Waiting for Bo")
    assert page.input_value("#say") == "I was just thinking"


def test_a_stock_claim_takes_two_taps(page, table):
    page.get_by_text("Slot 2 is…").click()
    page.locator("[value='slot 2 pistol']").click()
    expect(page.locator("#said")).to_contain_text("Slot 2 is Pistol.")


def test_a_vote_is_a_tap_on_a_drawn_card_unless_secrets_are_hidden(page, table):
    table.lay(hands={1: "cannon-british-wheel torch-french-skull"}).play(1, "attack")
    page.reload()
    card = page.locator(".answer", has=page.locator(".counts", has_text="torch"))
    card.click()
    assert "torch" in page.inner_text("#decision")
    page.check("#hide-secrets")
    assert not card.is_visible() and "French" not in page.inner_text("#decision")
    page.uncheck("#hide-secrets")
    with page.expect_navigation():
        page.get_by_role("button", name="Confirm").click()
    assert table.log[-1] == (1, "vote torch-french-skull", "page")
