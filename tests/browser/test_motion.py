"""Moves by others, shown on the board as they come."""

import pytest
from playwright.sync_api import expect

from games.services.play import talk
from tests.support.browser import answered, new_page
from tests.support.tables import Table

pytestmark = pytest.mark.live
expect.set_options(timeout=30_000)

# Motion is brief, so the page notes what moves the moment it starts, and each line that it tells.
WATCH = """
  window.moved = new Set();
  window.told = [];
  addEventListener("animationstart", ({ target, animationName }) => {
    moved.add(target.closest("[data-pick]")?.dataset.pick ?? animationName);
    if (!target.matches(".caption li")) return;
    const board = document.querySelector(".past")?.dataset.version;
    told.push([target.querySelector("p").innerText.split("\\n")[0].trim(), board]);
  }, true);
"""


def opened(browser, live_server, table, seat, motion):
    page = new_page(browser, reduced_motion=motion)
    page.add_init_script(WATCH)
    page.goto(f"{live_server}/play/{table.token(seat)}/")
    return page


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_what_was_missed_is_played_back_once_with_its_talk(
    browser, live_server, transactional_db, motion
):
    table = Table()
    while table.decision.kind == "stow":
        table.play(table.decision.seat, "stow british")
    table.play(table.decision.seat, "look 1 2")
    reader = table.log[-1][0]
    table.play(table.decision.seat, "look 3 4")
    talk.say(table.tenure(table.log[-1][0]), "Both are safe")
    table.play(table.decision.seat, "look 4 5")
    page = opened(browser, live_server, table, reader, motion)
    expect(page.locator("#story")).to_contain_text("Both are safe")
    if motion == "reduce":
        assert not page.locator(".caption, .past").count() and page.evaluate("told") == []
        return
    expect(page.locator(".caption")).to_contain_text("slots 4 and 5")
    page.get_by_role("button", name="Skip").click()
    assert not page.locator(".caption, .past").count()
    *_own, (first, at), (said, _), (last, then) = page.evaluate("told")
    assert first.endswith("slots 3 and 4.") and said.endswith("Both are safe") and "4 and 5" in last
    assert (at, then) == ("4", "5") and "slot:3" in page.evaluate("[...moved]")
    page.reload()
    assert not page.locator("body.playing").count() and page.problems == []


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_vote_and_the_end_turn_their_cards_over_as_they_come(browser, live_server, table, motion):
    table.lay(row="spanish-armada")
    page = opened(browser, live_server, table, 5, motion)
    page.keyboard.press("Escape")
    page.fill("#say", "Half a thought")
    table.play(1, "attack")
    for seat in (1, 2, 3):
        table.play(seat, f"vote {table.view(seat).hand[0]}")
    expect(page.locator("#story")).to_contain_text("Ann’s attack")
    if motion != "reduce":
        expect(page.locator(".caption .vote-card")).to_have_count(4)
        assert delays(page, ".caption .vote-card") == ["0s", "0.45s", "0.9s", "1.35s"]
        page.keyboard.press("Escape")
    while table.decision.kind != "action":
        table.play()
    table.play(table.decision.seat, "reveal 1")
    expect(page.locator(".ending")).to_be_in_viewport()
    assert "Spanish Armada" in page.inner_text(".ending")
    assert len(set(delays(page, ".loyalties .nation"))) == (1 if motion == "reduce" else 5)
    assert page.input_value("#say") == "Half a thought" and page.problems == []


def delays(page, selector):
    script = "all => all.map(it => getComputedStyle(it).animationDelay)"
    return page.eval_on_selector_all(selector, script)


def test_a_half_built_move_outlasts_a_crossing(browser, live_server, table):
    table.lay(holds={2: "atlantis"})
    page = new_page(browser, reduced_motion="reduce")
    page.goto(f"{live_server}/play/{table.token(1)}/")
    for pick in ("seat:4", "slot:1"):
        page.click(f'.board [data-pick="{pick}"]')
    table.play(2, "atlantis")
    page.dispatch_event("#tabletop", "outdated")
    expect(page.locator("#builder [name=decision]")).to_have_value(str(table.decision.number))
    page.click('.board [data-pick="slot:3"]')
    with answered(page):
        page.click(".proposal .primary")
    assert table.log[-1] == (1, "force 4 1 3", "page")
