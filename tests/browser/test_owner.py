"""From a first start to a game with buttons, in the browser and with no restart."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.browser import DESKTOP, PHONE, new_page
from tests.support.home import PASSWORD, computer, owners_page
from tests.support.live import SeatLink
from tests.support.servers import wait_for

pytestmark = pytest.mark.live


def check(page):
    assert not page.evaluate("document.documentElement.scrollWidth > innerWidth")
    assert not Axe().run(page).response["violations"]


def test_an_organiser_sets_the_site_up_and_a_friend_presses_a_button(browser, tmp_path):
    with computer(tmp_path) as site:
        site.serve()
        site.tailscale.change(is_approved=False)
        page = new_page(browser, DESKTOP, ignore_https_errors=True)
        page.goto(owners_page(site))
        check(page)
        page.get_by_label("The mailbox’s address").fill("Play@example.org ")
        page.keyboard.press("Enter")
        page.get_by_label("SMTP server").fill(site.mailbox.servers[0])
        page.get_by_label("IMAP server").fill(site.mailbox.servers[1])
        page.get_by_label("App password").fill("my usual one")
        page.keyboard.press("Enter")
        page.get_by_text("It needs an app password, not your usual one").wait_for()
        check(page)
        assert not (site.folder / ".env").exists() and "my usual one" not in page.content()
        page.get_by_label("App password").fill(PASSWORD)
        page.keyboard.press("Enter")
        page.get_by_text("Testing the mailbox").wait_for()

        page.get_by_role("button", name="Get an address from Tailscale").click()
        page.locator('[href="https://login.tailscale.com/f/funnel?node=abc123"]').wait_for()
        site.tailscale.change(is_approved=True)
        page.get_by_text("Mails have buttons").wait_for()
        assert site.tailscale.state["ports"] == {"443": site.url}
        check(page)

        page.get_by_label("Your own email address").fill("ann@example.org")
        page.get_by_role("button", name="Host your first game").click()
        page.locator("main button.primary").click()
        assert page.url.startswith(site.caddy.url)
        page.locator("[name=name]").fill("Friday crew")
        page.locator("[name=host-name]").fill("Ann")
        page.locator("[name=invitees]").fill("bo@example.org")
        page.locator(".new-game > button").click()

        invitation = wait_for(lambda: site.mailbox.to("bo@example.org"), "the invitation")[0]
        site.mailbox.imap.add(
            f"From: bo@example.org\nTo: {invitation['Reply-To']}\n\njoin".encode()
        )
        wait_for(lambda: site.mailbox.to("bo@example.org")[1:], "the receipt")
        page.reload()
        page.get_by_role("button", name="Start").click()

        turn = wait_for(lambda: site.mailbox.to("bo@example.org", "turn"), "Bo’s question")[0]
        phone = new_page(browser, PHONE, ignore_https_errors=True, locale="ko")
        html = turn.get_body(("html",)).get_content()
        phone.goto(re.search(rf'{site.caddy.url}/do/[^"]+', html)[0])
        phone.locator("button.primary").click()
        with site.caddy.browser() as client:
            ask = {"url": f"{site.caddy.url}/api/v1/seat", "headers": SeatLink(turn).headers}
            wait_for(lambda: client.get(**ask).json()["version"] > 0, "the move")

        page.goto(owners_page(site))
        page.get_by_role("button", name="Go to your games").click()
        page.get_by_text("Friday crew").first.wait_for()

        phone.context.clear_cookies()
        phone.goto(owners_page(site))
        assert "내 토르투가 사이트" in phone.title()
        check(phone)
        phone.get_by_role("button", name="English").click()
        phone.get_by_text("Who may host").wait_for()
        assert site.log.count("Tortuga is at") == 1 and "Traceback" not in site.log
        assert not page.problems
