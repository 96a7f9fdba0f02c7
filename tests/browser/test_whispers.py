"""Words go only to those whom the player chose, whatever a browser does between two taps."""

import pytest
from playwright.sync_api import expect

from games.models import Game, Message, Tenure
from games.services.locks import locked
from games.services.play import decisions, talk
from tests.support.browser import new_page, press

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


def say(page, text):
    page.fill("#say", text)
    press(page, ".say button")


def listeners():
    return list(Message.objects.filter(seat=2).values_list("to", flat=True))


@pytest.mark.parametrize("scripts", [True, False])
def test_claims_and_lines_go_to_the_conversation_that_is_open(opened, scripts):
    page = opened("talk/", scripts)
    press(page, ".conversations >> text=Ann")
    page.get_by_text("I am…").click()
    press(page, "[value='i-am british']")
    expect(page.locator(".whisper .bubble > p")).to_have_text("I am British.")
    for text in ("Second", "Third"):
        say(page, text)
        assert page.input_value("#say") == ""
    press(page, ".conversations >> text=The whole table")
    assert "Third" not in page.inner_text("main")
    say(page, "Fourth")
    assert listeners() == [1, 1, 1, None] and page.problems == []


def test_a_half_written_whisper_stays_in_its_own_conversation(opened, table):
    page = opened("talk/?with=1")
    page.fill("#say", "Only for Ann")
    talk.say(table.tenure(3), "Aloud")
    expect(page.locator(".conversations .count")).to_contain_text("1")
    for link in (".conversations >> text=The whole table", ".tabs >> text=Table"):
        press(page, link)
        assert page.input_value("#say") == ""
    page.goto(page.url + "talk/?with=1")
    assert page.input_value("#say") == "Only for Ann"


@pytest.mark.parametrize("change", ["bot", "end"])
def test_a_draft_for_someone_who_can_no_longer_hear_is_not_made_public(opened, table, change):
    page = opened("talk/?with=1")
    page.fill("#say", "Only for Ann")
    if change == "bot":
        Tenure.objects.filter(pk=table.tenure(1).pk).update(is_bot=True)
    else:
        with locked(table.pk) as game:
            decisions.end_game(game)
    page.reload()
    expect(page.locator("#speak label")).to_contain_text("Only Ann")
    press(page, ".say button")
    expect(page.locator(".notice.error")).to_contain_text("nothing was posted")
    assert listeners() == [] and page.input_value("#say") == "Only for Ann"


def test_a_whisper_is_reported_only_at_the_second_tap(opened, table):
    talk.say(table.tenure(1), "Rude words", to=2)
    page = opened("talk/?with=1")
    page.get_by_text("Show to a moderator").click()
    expect(page.get_by_text("This cannot be undone.")).to_be_visible()
    assert not table.game.reports.exists()
    press(page, ".report button")
    assert table.game.reports.get().whisper.text == "Rude words"
