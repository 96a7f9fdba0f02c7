"""Every page, checked by axe-core and for its width."""

from datetime import timedelta

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.utils import timezone

from games.models import Game, Player
from games.services.accounts import signin
from games.services.clubs.calls import rematch
from games.services.play import orders, talk
from games.services.seating import lobby
from tests.support.browser import DESKTOP, PHONE, new_page
from tests.support.decisions import reach
from tests.support.tables import Table

pytestmark = pytest.mark.live


@pytest.mark.parametrize(
    ("viewport", "scheme", "language"), [(PHONE, "dark", "ko"), (DESKTOP, "light", "en")]
)
def test_no_page_has_a_violation_or_scrolls_sideways(
    browser, live_server, table, viewport, scheme, language
):
    over, voting = Table(people=3).play_until(), Table()
    reach(voting, "vote")
    table.lay(turn=5).play(5, "look 1 2")
    talk.say(table.tenure(2), "W" * 200)
    Game.objects.update(has_whispers=True)
    talk.say(table.tenure(3), "Psst", to=2)
    talk.say(table.tenure(4), "I am French, and 1 is safe")
    orders.give(table.tenure(2), "always vote skull")
    Player.objects.update(language=language)
    ann = table.player(1)
    club = rematch(over.tenure(1), timezone.now() + timedelta(days=1)).club
    signin.confirm(ann, "Ann")
    gathering = lobby.create(
        ann, Game(name="W" * 60, is_listed=True, turn_time=table.game.turn_time)
    )

    page, found = (
        new_page(browser, viewport, color_scheme=scheme, locale=language, reduced_motion="reduce"),
        [],
    )

    def check(path):
        assert page.goto(f"{live_server}{path}").ok, path
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append((path, "too wide"))
        for each in Axe().run(page).response["violations"]:
            found.append((path, each["id"], each["nodes"][0]["html"]))

    for path in ("/", "/signin/", "/rules/", "/guide/", "/games/open/", "/api/v1/docs"):
        check(path)
    check(f"{table.game.get_absolute_url()}?watch")
    check(f"{over.game.get_absolute_url()}replay/?step=9")
    for each, seat in ((over, 1), (voting, 1), (table, 1), (table, 2)):
        check(f"/play/{each.token(seat)}/")
    for tab in ("memory", "orders", "talk", "call", "log", "more", "settings", "leave"):
        check(f"{table.tenure(2).get_absolute_url()}{tab}/")
    check(f"{table.tenure(2).get_absolute_url()}talk/?with=3")
    check(f"/signin/{signin.new_signin_token(ann).key}/")
    with page.expect_navigation():
        page.click("main button")
    for path in ("/games/", "/games/new/", "/account/", f"/players/{ann.slug}/"):
        check(path)
    check(gathering.get_absolute_url())
    check(club.get_absolute_url())
    assert found == [] and page.problems == []
