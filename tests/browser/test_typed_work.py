"""Drafts, errors in view, live tabs and a lost connection, in Chromium on a phone's screen."""

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.models import Game, Player
from games.selectors.talk import notebook
from games.services.play import notebooks, talk
from games.services.seating import host, lobby, lobby_talk
from tests.support.browser import new_page, press
from tests.support.pages import signed_in

pytestmark = pytest.mark.live
expect.set_options(timeout=30_000)


@pytest.fixture
def page(browser, live_server, table):
    opened = new_page(browser, reduced_motion="reduce")
    opened.goto(f"{live_server}/play/{table.token(1)}/")
    opened.set_default_timeout(30_000)
    opened.here = opened.url
    yield opened
    assert [each for each in opened.problems if "Failed to load resource" not in each] == []


def poll(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def sign_in(page, live_server, player):
    key = signed_in(player).cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": key, "url": str(live_server)}])


def test_a_message_and_a_half_built_move_outlast_each_other(page, table):
    for pick in ("slot:1", "slot:2"):
        page.click(f'.board [data-pick="{pick}"]')
    page.fill("#say", "First")
    press(page, ".say button")
    assert page.input_value("#say") == ""
    page.fill("#say", "Second")
    press(page, ".tabs >> text=Talk")
    page.get_by_text("Slot 2 is…").click()
    press(page, "[value='slot 2 pistol']")
    press(page, ".tabs >> text=Table")
    press(page, ".proposal .primary")
    assert table.log == [(1, "look 1 2", "page")]
    assert page.input_value("#say") == "Second"


def test_notes_wait_to_be_saved_join_newer_ones_and_go_at_sign_out(page, table, live_server):
    sign_in(page, live_server, table.player(1))
    page.goto(page.here + "memory/")
    page.check("[name=guess-2][value=french]")
    page.fill("#notes", "Bo lies")
    press(page, ".tabs >> text=More")
    notebooks.write(table.tenure(1), "From my phone", {})
    press(page, "text=What you know")
    expect(page.locator(".unsent")).to_have_count(2)
    press(page, "text=Save notes and guesses")
    book = notebook(table.tenure(1))
    assert (book.notes, book.guesses) == ("From my phone\n\nBo lies", {"2": "french"})
    expect(page.locator(".unsent")).to_have_count(0)
    page.fill("#notes", "Cy too")
    page.goto(f"{live_server}/account/")
    assert "Cy too" in page.evaluate("JSON.stringify(sessionStorage)")
    press(page, "form[action='/signout/'] button")
    assert "Cy too" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_a_page_says_when_it_is_out_of_touch_and_keeps_what_it_could_not_send(page, table):
    page.fill("#say", "Anyone there?")
    page.context.set_offline(True)
    expect(page.get_by_text("No connection.")).to_be_in_viewport()
    table.play(1, "look 1 2")
    page.context.set_offline(False)
    expect(page.get_by_text("Connected again.")).to_be_in_viewport()
    expect(page.locator("#announcer")).to_contain_text("Waiting for Bo")
    page.route("**/{poll,say}/*", lambda route: route.fulfill(status=502, body="Down"))
    poll(page)
    expect(page.get_by_text("No connection.")).to_be_in_viewport()
    press(page, ".say button")
    page.goto(page.here)
    assert page.input_value("#say") == "Anyone there?"


def test_every_tab_follows_the_game_while_its_reader_types(page, table):
    def follows(tab, field, change, news):
        page.goto(f"{page.here}{tab}/")
        assert news not in page.text_content("main")
        if field:
            page.fill(field, "Half a thought")
        change()
        poll(page)
        expect(page.locator("main")).to_contain_text(news)
        if field:
            expect(page.locator(field)).to_be_focused()
            assert page.input_value(field) == "Half a thought"

    follows("talk", "#say", lambda: talk.say(table.tenure(2), "Hurry up"), "Hurry up")
    follows("orders", "", lambda: table.play(1, "look 1 2"), "Queue this turn")
    follows("log", "", lambda: table.play(2, "look 3 4"), "Bo looked")
    follows("memory", "#notes", lambda: table.play(3, "reveal 1"), "Deeds")
    follows("more", "#report textarea", lambda: host.pause(table.game, table.player(1)), "Resume")


def test_a_lobby_follows_its_talk_and_its_start(page, table, live_server):
    Player.objects.update(confirmed_at=timezone.now())
    ann = table.player(1)
    sign_in(page, live_server, ann)
    page.goto(f"{live_server}/games/new/")
    page.fill("[name=name]", "Second voyage")
    page.fill("[name=host-name]", "Ann")
    press(page, "main button.primary")
    game = Game.objects.get(name="Second voyage")
    page.fill("#id_text", "Half a thought")
    lobby_talk.say(game, ann, "Sent by mail")
    poll(page)
    expect(page.locator("#talk")).to_contain_text("Sent by mail")
    expect(page.locator("#id_text")).to_be_focused()
    assert page.input_value("#id_text") == "Half a thought"
    lobby.start(game, ann, 3)
    poll(page)
    expect(page.locator("#secrets")).to_be_visible()


@pytest.mark.parametrize("scripts", [True, False])
def test_an_error_far_down_is_brought_into_view(browser, live_server, table, scripts):
    page = new_page(browser, java_script_enabled=scripts)
    page.goto(f"{live_server}/play/{table.token(1)}/")
    here = page.url
    for tab, field, text, button in (
        ("", "#say", "w" * 2001, ".say button"),
        ("memory/", "#notes", "w" * 4001, "text=Save notes and guesses"),
        ("more/", "#report textarea", " ", "#report button"),
    ):
        page.goto(here + tab)
        page.fill(field, text)
        press(page, button)
        expect(page.locator(".errorlist, .notice.error")).to_be_in_viewport(ratio=1)
        assert page.input_value(field) == text


def test_a_hidden_vote_offers_to_show_its_cards(page, table):
    table.play(1, "attack")
    page.reload()
    page.check("#hide-secrets")
    expect(page.locator("#answer .answer:visible")).to_have_count(0)
    page.get_by_text("Show my secrets, to answer").click()
    page.locator(".answer").first.click()
    press(page, "#answer button:visible")
    assert table.log[-1][1].startswith("vote")
