"""Words go only to those whom the player chose, whatever a browser does between two taps."""

import pytest
from playwright.sync_api import expect

from games.models import Game, Message, Tenure
from games.services.locks import locked
from games.services.play import decisions, talk
from tests.support.browser import new_page

pytestmark = pytest.mark.live
expect.set_options(timeout=30_000)


@pytest.fixture
def opened(browser, live_server, table):
    Game.objects.update(has_whispers=True)

    def open_page(tab="", scripts=True):
        page = new_page(browser, java_script_enabled=scripts)
        page.goto(f"{live_server}/play/{table.token(2)}/")
        page.goto(page.url + tab)
        return page

    return open_page


def press(page, selector):
    with page.expect_navigation():
        page.click(selector)


def say(page, text):
    page.fill("#say", text)
    press(page, ".say button")


def listeners():
    return list(Message.objects.filter(seat=2).values_list("to", flat=True))


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize("tab", ["", "talk/"])
def test_claims_and_later_lines_go_to_the_chosen_listener(opened, tab, scripts):
    page = opened(tab, scripts)
    page.select_option("#listener", label="Whisper to Ann")
    page.get_by_text("I am…").click()
    press(page, "[value='i-am british']")
    expect(page.locator(".whisper .secret")).to_have_text("I am British.")
    say(page, "Second")
    page.reload()
    say(page, "Third")
    page.select_option("#listener", label="The whole table")
    say(page, "Fourth")
    assert listeners() == [1, 1, 1, None] and page.problems == []


def test_a_half_written_whisper_keeps_its_listener_when_another_tab_speaks_aloud(opened, table):
    page = opened("talk/")
    page.select_option("#listener", "1")
    say(page, "First")
    other = page.context.new_page()
    other.goto(page.url)
    other.select_option("#listener", "")
    say(other, "Aloud")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#said")).to_contain_text("Aloud")
    assert page.input_value("#listener") == "1"
    page.fill("#say", "Only for Ann")
    page.reload()
    assert page.input_value("#say") == "Only for Ann"
    press(page, ".say button")
    assert listeners() == [1, None, 1]


@pytest.mark.parametrize("change", ["bot", "end"])
def test_a_draft_for_someone_who_can_no_longer_hear_is_not_made_public(opened, table, change):
    page = opened()
    page.select_option("#listener", "1")
    page.fill("#say", "Only for Ann")
    if change == "bot":
        Tenure.objects.filter(pk=table.tenure(1).pk).update(is_bot=True)
    else:
        with locked(table.pk) as game:
            decisions.end_game(game)
    page.reload()
    expect(page.locator("#listener option:checked")).to_have_text("Whisper to Ann")
    press(page, ".say button")
    expect(page.locator(".notice.error")).to_contain_text("nothing was posted")
    assert listeners() == [] and page.input_value("#say") == "Only for Ann"


def test_a_whisper_is_reported_only_at_the_second_tap(opened, table):
    talk.say(table.tenure(1), "Rude words", to=2)
    page = opened("talk/")
    page.get_by_text("Show to a moderator").click()
    expect(page.get_by_text("This cannot be undone.")).to_be_visible()
    assert not table.game.reports.exists()
    press(page, ".report button")
    assert table.game.reports.get().whisper.text == "Rude words"
