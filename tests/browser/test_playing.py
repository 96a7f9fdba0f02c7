"""Games played through the page in Chromium, on a phone's screen."""

import random

import pytest
from playwright.sync_api import expect

from games.selectors.orders import orders_of
from games.services.play import talk
from tests.support.browser import answer, answered, new_page, press
from tests.support.decisions import SETUPS, reach
from tests.support.live import LiveSite

pytestmark = pytest.mark.live
expect.set_options(timeout=30_000)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_newcomer_plays_a_whole_practice_game(browser, tmp_path, scripts):
    with LiveSite(tmp_path) as site:
        site.serve()
        page, rng = (
            new_page(browser, java_script_enabled=scripts, reduced_motion="reduce"),
            random.Random(1),
        )
        page.goto(site.url)
        page.get_by_text("Practise against bots").click()
        expect(page.locator(".lesson")).to_contain_text("This pawn is you")
        expect(page.locator(".stage .board")).to_have_count(2)
        expect(page.locator(".pointed-at")).to_have_count(int(scripts))
        press(page, "text=Got it")
        expect(page.locator(".lesson")).to_contain_text("more chests")
        while not page.locator(".result").count():
            if page.locator(".decision").count():
                answer(page, rng, scripts)
            else:
                page.reload()
        assert "This pawn is you" not in page.inner_text("main")
        page.get_by_role("button", name="Rematch").click()
        expect(page.locator("#secrets")).to_contain_text("You win")
        assert page.problems == [] and "Traceback" not in site.log


@pytest.mark.parametrize("scripts", [True, False])
def test_every_kind_of_decision_is_answered_through_the_page(browser, live_server, table, scripts):
    page, rng = (
        new_page(browser, java_script_enabled=scripts, reduced_motion="reduce"),
        random.Random(1),
    )
    for kind in SETUPS:
        seat = reach(table, kind)
        before = len(table.log)
        page.goto(f"{live_server}/play/{table.token(seat)}/")
        answer(page, rng, scripts)
        assert table.log[before][::2] == (seat, "page"), kind
        page.goto("about:blank")  # Or it may ask for news once the next link has taken its cookie.
    assert page.problems == []


@pytest.fixture
def page(browser, live_server, table):
    opened = new_page(browser, reduced_motion="reduce")
    opened.goto(f"{live_server}/play/{table.token(1)}/")
    yield opened
    assert opened.problems == []


def test_taps_on_the_board_build_a_move_and_a_sentence_says_what_it_does(page, table):
    for pick in ("seat:4", "slot:1", "slot:2", "slot:5"):
        page.click(f'.board [data-pick="{pick}"]')
    expect(page.locator(".proposal")).to_contain_text("Di will have to turn up slot 2 or slot 5")
    assert table.log == []
    with answered(page):
        page.click(".proposal .primary")
    assert table.log == [(1, "force 4 2 5", "page")]


def test_a_move_and_its_follow_ups_by_keyboard_alone(page, table):
    page.focus(".tile input")
    while page.evaluate("document.activeElement.value") != "attack":
        page.keyboard.press("ArrowDown")
    expect(page.locator(".proposal")).to_contain_text("Your whole crew will vote")
    for key in ("Tab", "ArrowDown", "Tab", "ArrowDown", "Tab"):
        page.keyboard.press(key)
    with answered(page):
        page.keyboard.press("Enter")
    assert [via for _, _, via in table.log] == ["page", "order"]
    assert "then stow british" in str(orders_of(table.tenure(1))["then"])


def test_the_page_follows_the_game_and_keeps_what_is_being_typed(page, table):
    page.check(".tile [value=maroon]")
    page.fill("#say", "I was just thinking")
    talk.say(table.tenure(2), "Hurry up")
    expect(page.locator("#story")).to_contain_text("Hurry up")
    assert page.is_checked(".tile [value=maroon]")
    table.play(1, "look 1 2")
    expect(page.locator("#announcer")).to_contain_text("Waiting for Bo")
    assert page.input_value("#say") == "I was just thinking"


def test_a_stock_claim_takes_two_taps(page, table):
    press(page, ".tabs >> text=Talk")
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
    with answered(page):
        page.get_by_role("button", name="Confirm").click()
    assert table.log[-1] == (1, "vote torch-french-skull", "page")


def test_without_scripts_a_reviewed_move_goes_once_another_is_chosen(browser, live_server, table):
    page = new_page(browser, java_script_enabled=False)
    page.goto(f"{live_server}/play/{table.token(1)}/")
    for other in (".for-reveal [value='2']", ".tile [value=attack]"):
        page.check(".tile [value=reveal]")
        page.check(".for-reveal [value='1']")
        page.locator(".review").press("Enter")
        expect(page.locator(".proposal")).to_be_visible()
        page.locator(other).press("Space")
        assert not page.locator(".proposal").is_visible()


def test_the_crows_nests_menus_have_room_for_their_words(browser, live_server, table):
    page = new_page(browser)
    page.goto(f"{live_server}/play/{table.token(reach(table, 'deal'))}/")
    menu = page.locator(".deal select").first
    room = menu.bounding_box()["width"]
    assert menu.evaluate("menu => (menu.style.width = 'max-content', menu.offsetWidth)") <= room


def test_a_move_can_be_put_back_and_once_played_is_not_chosen_again(browser, live_server):
    page = new_page(browser, reduced_motion="reduce")
    page.goto(live_server.url)
    press(page, "text=Practise against bots")
    while not page.locator("#builder").count():
        with answered(page):
            page.locator(".answer").first.click()
            page.locator(".proposal .primary:visible").click()

    def choose():
        for slot in (1, 2):
            page.click(f".board [data-pick='slot:{slot}'] .rim", force=True)
        expect(page.locator("#confirm .primary")).to_be_visible()

    choose()
    page.get_by_role("button", name="Back").click()
    expect(page.locator(".picked, #confirm .primary")).to_have_count(0)
    choose()
    with answered(page):
        page.click("#confirm .primary")
    expect(page.locator(".picked, #confirm .primary")).to_have_count(0)
