"""Five phones at one real `tortuga serve`, with a real mail server."""

import random
import time

import pytest
import requests
from playwright.sync_api import expect

from tests.support.browser import answer, new_page, press
from tests.support.live import NAMES, Crew, LiveSite, SeatLink
from tests.support.servers import wait_for

pytestmark = pytest.mark.live
expect.set_options(timeout=30_000)
SMALL_PHONE = {"width": 360, "height": 640}
COUNT_CHIMES = """
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) {
    window.chimes = (window.chimes ?? 0) + 1;
    start.call(this, at);
  };
"""


def gather(browser, site, sink):
    site.newgame("--seed", 11)
    wait_for(lambda: len(sink.mails) == 5, "the first mails")
    phones = []
    for name in NAMES:
        page = new_page(browser, SMALL_PHONE, reduced_motion="reduce", timezone_id="UTC")
        page.add_init_script(COUNT_CHIMES)
        page.goto(SeatLink(sink.to(f"{name.lower()}@example.org")[0]).link)
        page.click("h1")
        page.loads = []
        page.on("load", page.loads.append)
        phones.append(page)
    expect(phones[0].locator("#company")).to_contain_text("Here now: Bo, Cy, Di, Ed")
    return phones


def state_of(page):
    return page.get_attribute("#tabletop", "data-state")


def play(phones, rng, moves):
    """Until the end, or that many. Nothing but a page's own script brings it the news."""
    for _ in range(moves):
        awaited = next(filter(lambda page: page.locator(".decision").count(), phones), None)
        if not awaited:
            return
        answer(awaited, rng)
        for page in phones:
            expect(page.locator("#tabletop")).to_have_attribute("data-state", state_of(awaited))


def test_five_phones_play_a_whole_game_with_no_reload_and_no_mail(browser, sink, tmp_path):
    with LiveSite(tmp_path, EMAIL_URL=sink.url) as site:
        site.serve()
        phones = gather(browser, site, sink)
        phones[1].fill("#say", "@Ann I am French")
        press(phones[1], ".say button")
        expect(phones[0].locator("#tabs .count")).to_contain_text("1")
        expect(phones[0].locator('[data-pick="seat:2"] .claim')).to_have_count(1)
        play(phones, random.Random(5), 400)
        wait_for(lambda: len(sink.to(kind="result")) == 5, "the results")
        for page in phones:
            expect(page.locator(".loyalties li")).to_have_count(5)
            assert page.loads == [] and page.problems == [] and page.evaluate("chimes") > 4
        assert int(state_of(phones[0]).split()[0]) > 20 and len(sink.mails) == 10
        assert "Traceback" not in site.log


def test_when_they_drift_off_the_game_goes_on_by_mail(browser, sink, tmp_path):
    with LiveSite(tmp_path, EMAIL_URL=sink.url) as site:
        site.serve()
        phones, rng = gather(browser, site, sink), random.Random(5)
        play(phones, rng, 8)
        assert len(sink.mails) == 5
        for page in phones:  # As when a phone is locked.
            page.evaluate("""() => {
              Object.defineProperty(document, "hidden", { value: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""")
        crew = Crew(sink, rng)
        crew.read = 5
        crew.play()
        assert len(crew.acknowledged) > 5 and "Traceback" not in site.log


def test_a_poll_is_held_until_there_is_news_from_any_process(sink, tmp_path):
    with LiveSite(tmp_path, EMAIL_URL=sink.url) as site:
        site.serve()
        poll = site.newgame("--bots", 4, "--turn-time", "2d", "--seed", 11, people=1) + "poll/"
        wait_for(lambda: sink.to(kind="turn"), "a question")
        time.sleep(1)
        now = requests.get(poll, timeout=30).json()
        known = {"state": now["state"], "after": time.time()}
        with pytest.raises(requests.Timeout):
            requests.get(poll, known, timeout=1)
        for stale in ({"state": "0 lobby"}, {"after": "soon"}):
            assert requests.get(poll, known | stale, timeout=20).json() == now
        seat = SeatLink(sink.to(kind="turn")[0])
        asked = seat.get()
        code = (
            "from games.models import *; from games.services.play.submit import submit; "
            f"submit(Tenure.objects.get(is_bot=False), {asked['legal_moves'][0]!r}, "
            f"{asked['decision']['id']}, 'api')"
        )
        site.spawn(*site.tortuga, "shell", "-c", code)
        assert requests.get(poll, known, timeout=24).json()["state"] != now["state"]
