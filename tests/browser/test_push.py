"""One tap installs the worker, which shows what a stand-in push service was really sent."""

import json
import os
from datetime import time

import pytest
from playwright.sync_api import expect

from games.channels.push.channel import send_due
from games.models import Device, Player
from tests.support.browser import new_page
from tests.support.https import Answer, stand_in
from tests.support.phones import Phone

pytestmark = pytest.mark.live

# A real subscription would need the browser maker's service.
SUBSCRIBES = """
const made = { toJSON: () => (%s) };
PushManager.prototype.subscribe = async () => ((localStorage.made = 1), made);
PushManager.prototype.getSubscription = async () => (localStorage.made ? made : null);
"""
# Somebody who is watching the table gets no notice.
UNWATCHED = "navigator.sendBeacon = () => true;"
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map((each) => [each.title, each.body, each.data.url])"""


def until_shown(page, notices):
    for _ in range(300):
        if page.evaluate(SHOWN) == notices:
            return
        page.wait_for_timeout(100)
    assert page.evaluate(SHOWN) == notices


def keep_picture(page, name):
    if folder := os.environ.get("TEST_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png", full_page=True)


def test_a_notice_comes_and_goes(browser, table, live_server, settings, monkeypatch):
    Player.objects.update(wakes_at=time(8), sleeps_at=time(8))  # Always awake.
    with stand_in(monkeypatch) as service:
        settings.TORTUGA_PUSH_HOSTS = [service.host]
        phone, page = Phone(service), new_page(browser, permissions=["notifications"])
        given = json.dumps({"endpoint": phone.endpoint, "keys": phone.keys})
        page.add_init_script(SUBSCRIBES % given + UNWATCHED)
        page.goto(f"{live_server.url}/play/{table.token(2)}/")
        seat, cdp, workers = page.url, page.context.new_cdp_session(page), []
        cdp.on(
            "ServiceWorker.workerRegistrationUpdated", lambda e: workers.extend(e["registrations"])
        )
        cdp.send("ServiceWorker.enable")
        assert cdp.send("Page.getAppManifest")["errors"] == []
        page.get_by_role("button", name="Turn on notices").wait_for()
        keep_picture(page, "push-offer")
        page.get_by_role("button", name="Turn on notices").click()
        expect(page.get_by_text("Notices are on.")).to_be_visible(timeout=60_000)
        page.goto(seat + "settings/")

        def deliver():
            send_due()
            (message,) = phone.new()
            to = {"origin": live_server.url, "registrationId": workers[0]["registrationId"]}
            cdp.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(message)})
            page.wait_for_timeout(500)  # Chromium forgets a notice that is listed while it opens.

        door = f"/g/{table.game.slug}/seat/2/door/"
        table.play(1, "look 1 2")
        deliver()
        until_shown(page, [["Your turn", "Friday crew", door]])
        table.play(2, "look 1 2")
        deliver()
        until_shown(page, [])

        page.get_by_role("button", name="Turn off notices").click()
        page.get_by_role("button", name="Turn on notices").wait_for()
        assert not Device.objects.exists()
        page.goto(live_server.url + "/app/")
        keep_picture(page, "push-start")
        page.get_by_role("link", name="Friday crew").click()
        page.wait_for_url(seat)
        assert page.problems == []


def test_it_says_what_stands_in_the_way(browser, table, live_server):
    for script, advice in {
        "delete window.PushManager; navigator.standalone = false": "Add to Home Screen",
        "delete window.PushManager": "cannot show notices",
        "Object.defineProperty(Notification, 'permission', {value: 'denied'})": "are blocked",
        "Object.defineProperty(window, 'isSecureContext', {value: false})": "an https address",
    }.items():
        page = new_page(browser)
        page.add_init_script(script)
        page.request.get(f"{live_server.url}/play/{table.token(2)}/", max_redirects=0)
        page.goto(f"{live_server.url}{table.tenure(2).get_absolute_url()}settings/")
        expect(page.get_by_text(advice)).to_be_visible(timeout=60_000)
        expect(page.get_by_role("button", name="Turn on notices")).to_be_hidden()
        page.close()


# Each subscription is a new one, as after a browser has ended the last.
RESUBSCRIBES = """
const all = %s;
const unsubscribe = async () => delete localStorage.now;
const made = (number) => (number === undefined ? null : { toJSON: () => all[number], unsubscribe });
PushManager.prototype.getSubscription = async () => made(localStorage.now);
PushManager.prototype.subscribe = async () =>
  made((localStorage.now ??= localStorage.last = Number(localStorage.last ?? -1) + 1));
"""


def test_a_lapsed_subscription_is_renewed_with_no_tap(
    browser, table, live_server, settings, monkeypatch
):
    Player.objects.update(wakes_at=time(8), sleeps_at=time(8))
    with stand_in(monkeypatch) as service:
        settings.TORTUGA_PUSH_HOSTS = [service.host]
        phones = [Phone(service, number) for number in range(3)]
        given = [{"endpoint": each.endpoint, "keys": each.keys} for each in phones]
        page = new_page(browser, permissions=["notifications"])
        page.add_init_script(RESUBSCRIBES % json.dumps(given) + UNWATCHED)
        page.goto(f"{live_server.url}/play/{table.token(2)}/")
        page.get_by_role("button", name="Turn on notices").click()
        expect(page.get_by_text("Notices are on.")).to_be_visible(timeout=60_000)
        address = page.url + "settings/"
        page.goto("about:blank")

        service.answers[phones[0].path] = Answer(410)
        table.play(1, "look 1 2")
        send_due()
        assert Device.objects.get().lapsed_at
        page.goto(address)
        expect(page.get_by_text("Notices are on.")).to_be_visible(timeout=60_000)
        assert Device.objects.get(lapsed_at=None).endpoint == phones[1].endpoint

        # With no page open, the browser tells the worker.
        (worker,) = page.context.service_workers
        worker.evaluate(
            """async (given) => {
              PushManager.prototype.subscribe = async () => ({ toJSON: () => given });
              const event = new ExtendableEvent("pushsubscriptionchange");
              let work;
              event.waitUntil = (promise) => (work = promise);
              self.dispatchEvent(event);
              await work;
            }""",
            given[2],
        )
        assert Device.objects.get(lapsed_at=None).endpoint == phones[2].endpoint
