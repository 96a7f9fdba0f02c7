"""Moves by others, shown on the board as they come."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import new_page

pytestmark = pytest.mark.live

# Motion is brief, so the page notes what moves the moment it starts.
WATCH = """() => {
  window.seen = [];
  document.getElementById("tabletop").addEventListener("refreshed", () => {
    for (const { effect } of document.getAnimations()) {
      seen.push(effect.target.closest("[data-pick]")?.dataset.pick ?? effect.target.textContent);
    }
  });
}"""


def shown_after(page, table, seat, move, then):
    page.evaluate("seen = []")
    table.play(seat, move)
    page.dispatch_event("#tabletop", "outdated")
    expect(page.locator("#announcer")).to_contain_text(then)
    return set(page.evaluate("seen"))


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_moves_are_shown_unless_motion_is_turned_off(browser, live_server, table, motion):
    page = new_page(browser, reduced_motion=motion)
    page.goto(f"{live_server}/play/{table.token(5)}/")
    page.evaluate(WATCH)
    page.fill("#say", "Half a thought")
    for seat, move, then, shapes, caption in (
        (1, "look 1 2", "Bo", {"slot:1", "slot:2"}, "Ann looked at"),
        (2, "move roger-boat", "Cy", {"seat:2", "seat:3"}, "Bo "),
        (3, "shift french", "Di", {"nation:british", "nation:french"}, "Cy "),
    ):
        shown = shown_after(page, table, seat, move, then)
        if motion == "reduce":
            assert shown == set() and not page.locator(".caption").count()
        else:
            (told,) = shown - shapes
            assert shapes < shown and told.startswith(caption)
    assert page.input_value("#say") == "Half a thought" and page.problems == []


def test_a_half_built_move_outlasts_a_crossing(browser, live_server, table):
    table.lay(holds={2: "atlantis"})
    page = new_page(browser)
    page.goto(f"{live_server}/play/{table.token(1)}/")
    for pick in ("seat:4", "slot:1"):
        page.click(f'.board [data-pick="{pick}"]')
    table.play(2, "atlantis")
    page.dispatch_event("#tabletop", "outdated")
    expect(page.locator("#builder [name=decision]")).to_have_value(str(table.decision.number))
    page.click('.board [data-pick="slot:3"]')
    with page.expect_navigation():
        page.click(".proposal button")
    assert table.log[-1] == (1, "force 4 1 3", "page")
