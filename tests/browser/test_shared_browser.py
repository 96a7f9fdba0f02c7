"""What takes a browser's own zone, and its rules for where a cookie is sent."""

import pytest
from playwright.sync_api import expect

from games.services import tokens
from games.services.seating import lobby
from tests.support.browser import new_page
from tests.support.lobbies import gathering, person

pytestmark = pytest.mark.live


def test_an_invitee_joins_in_their_own_zone_and_closes_the_seat(browser, live_server):
    game, page = gathering(), new_page(browser, timezone_id="Asia/Seoul")
    game.invitations.filter(player=person("cy")).update(time_zone="Europe/Berlin")
    link = f"{live_server.url}/invite/{tokens.for_invitation(game, person('cy'))}/"
    page.goto(link)
    expect(page.get_by_label("Your time zone")).to_have_value("Asia/Seoul")
    page.get_by_role("button", name="Join the game").click()
    expect(page.get_by_text("You are in.")).to_be_visible()
    lobby.start(game, game.host)
    seat = live_server.url + game.tenures.get(player=person("cy")).get_absolute_url()
    for button in ("Sign out", "Close this seat here"):
        page.goto(link)
        assert page.url == seat
        page.goto(seat + "more/")
        with page.expect_navigation():
            page.get_by_role("button", name=button).click()
        assert page.goto(seat).status == 403


def test_each_link_takes_the_tablet_from_the_last(browser, live_server):
    game, page = gathering(), new_page(browser)
    invitation = f"{live_server}/invite/{tokens.for_invitation(game, person('bo'))}/"
    join = f"{live_server}/join/{tokens.for_joining(game)}/"
    page.goto(invitation)
    expect(page.get_by_text("Give up my seat")).to_be_visible()
    page.goto(join)
    expect(page.get_by_text("Take a seat")).to_be_visible()
    lobby.start(game, game.host)
    ann, bo = (game.tenures.get(name=name) for name in ("Ann", "Bo"))
    page.goto(f"{live_server}/play/{tokens.for_seat(ann)}/")
    expect(page.locator("#secrets")).to_be_visible()
    page.goto(invitation)
    assert page.url == live_server + bo.get_absolute_url()
    assert page.goto(live_server + ann.get_absolute_url()).status == 403
