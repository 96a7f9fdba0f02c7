"""A game is hosted and started on a small phone's first screen."""

import pytest
from playwright.sync_api import expect

from games.models import Game
from games.services.accounts import signin
from games.services.seating import lobby
from tests.browser.test_first_screen import out_of_sight, violations
from tests.support.browser import new_page
from tests.support.lobbies import gathering, person

pytestmark = [pytest.mark.live, pytest.mark.usefixtures("transactional_db")]
SMALL_PHONE = {"width": 360, "height": 640}


def signed_in_page(browser, live_server, player, **options):
    page = new_page(browser, SMALL_PHONE, **options)
    page.goto(f"{live_server}/signin/{signin.new_signin_token(player).key}/")
    press(page, "main button.primary")
    return page


def press(page, selector):
    with page.expect_navigation():
        page.click(selector)


@pytest.mark.parametrize(("scripts", "language"), [(True, "en"), (False, "ko")])
def test_hosting_needs_no_scrolling(browser, live_server, scripts, language):
    ann = signin.player_for("ann@example.org", language)
    options = {"java_script_enabled": scripts, "timezone_id": "Asia/Seoul"}
    page = signed_in_page(browser, live_server, ann, **options)
    page.goto(f"{live_server}/games/new/")
    controls = "main :is(input, select, textarea, button):visible"
    assert page.locator(controls).count() == 4 and out_of_sight(page, controls) == []
    assert not scripts or violations(page) == []
    page.fill("[name=name]", "Sunday crew")
    page.fill("[name=host-name]", "Ann")
    page.fill("[name=invitees]", "bo@example.org")
    press(page, "main button.primary")
    assert person("ann").time_zone == ("Asia/Seoul" if scripts else "")

    for _bot in range(2):
        press(page, "#bots button")
    press(page, "[form=bots]")
    assert page.locator("#share button").is_visible() == scripts
    assert out_of_sight(page, "#join-link, .launch button:visible, #bots button") == []
    assert not scripts or violations(page) == []
    press(page, "#start button")
    assert Game.objects.get().seats.count() == 2 and page.problems == []


@pytest.mark.parametrize("can_share", [True, False])
def test_the_link_is_shared_or_else_copied_also_after_news(browser, live_server, can_share):
    game = gathering()
    clipboard = ["clipboard-read", "clipboard-write"]
    page = signed_in_page(browser, live_server, game.host, permissions=clipboard)
    share = "async (what) => { window.shared = what.url }" if can_share else "undefined"
    page.add_init_script(f"navigator.share = {share}")
    page.goto(f"{live_server}{game.get_absolute_url()}")
    lobby.set_bots(game, game.host, 1)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#players")).to_contain_text("Parrot")
    page.click("#share button")
    expect(page.locator("#share button")).to_have_text("Share the link" if can_share else "Copied")
    given = page.evaluate("window.shared" if can_share else "navigator.clipboard.readText()")
    assert given.endswith(f"/join/{game.tokens.get(kind='join').key}/")
