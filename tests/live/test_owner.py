"""The owner's page, against a mailbox, a stand-in for Tailscale and a real proxy."""

import re
import time
from html import unescape
from urllib.parse import urlsplit

import pytest
import requests

from games.management.setup.env_file import EnvFile
from tests.support.caddy import Caddy
from tests.support.home import PASSWORD, computer, owners_page, proxy
from tests.support.https import stand_in
from tests.support.live import text_of
from tests.support.servers import free_port, wait_for
from tortuga_site.environment import read_env_file

pytestmark = pytest.mark.live


@pytest.fixture
def site(tmp_path):
    with computer(tmp_path) as site:
        yield site
        assert "Traceback" not in site.log


@pytest.fixture
def other(monkeypatch):
    with stand_in(monkeypatch) as server:
        yield server


def press(site, action, **fields):
    """The page, once it has stopped showing progress."""
    url = owners_page(site)
    page = requests.post(url, {"action": action, **fields}, timeout=60)
    while "Refresh" in page.headers:
        time.sleep(0.2)
        page = requests.get(url, timeout=60)
    return page.text


def connect(site, password=PASSWORD):
    smtp, imap = site.mailbox.servers
    return press(
        site, "mailbox", mailbox="play@example.org", password=password, smtp=smtp, imap=imap
    )


def written(site):
    return read_env_file(site.folder / ".env")


def test_neither_local_page_opens_through_a_tunnel_or_without_the_key(site, tmp_path):
    site.serve()
    url = urlsplit(owners_page(site))
    assert "A mailbox for the game" in requests.get(url.geturl(), timeout=60).text
    assert requests.get(f"{site.url}/mailbox/", timeout=60).ok
    for path in ("/", f"/{'a' * 26}/", url.path[:-2] + "/", "/mailbox/", f"{url.path}x"):
        assert requests.get(f"http://{url.netloc}{path}", timeout=60).status_code == 404
    rebound = requests.get(url.geturl(), headers={"Host": "example.org"}, timeout=60)
    assert rebound.status_code == 404

    with site.caddy.browser() as outsider:
        assert outsider.get(site.caddy.url).ok
        for path in (url.path, "/mailbox/"):
            assert outsider.get(site.caddy.url + path).status_code == 404
    astray = Caddy(tmp_path / "astray")
    with proxy(astray, url.port), astray.browser() as outsider:
        assert "Open the address that Tortuga printed" in outsider.get(astray.url + url.path).text
        fields = {"action": "enter", "address": "eve@example.org"}
        assert outsider.post(astray.url + url.path, fields).status_code == 404


def test_a_site_that_others_can_reach_has_no_owners_page(site):
    site.serve("--host", "0.0.0.0")
    assert "run `tortuga setup`" in site.log and "look after it" not in site.log


def test_a_game_under_way_gains_buttons_and_loses_them_again(site):
    site.serve()
    assert "The game’s mail comes from" in connect(site)
    site.newgame(people=3)
    wait_for(lambda: site.mailbox.to("cy@example.org"), "the first mails")
    wait_for(lambda: len(site.mailbox.to(kind="turn")) == 2, "both questions")
    assert not any("http" in text_of(each) for each in site.mailbox.to(kind="turn"))

    site.tailscale.change(ports={"443": "http://127.0.0.1:3000"})
    assert "Mails have buttons" in press(site, "funnel")
    assert site.tailscale.state["ports"] == {"443": "http://127.0.0.1:3000", "8443": site.url}
    assert written(site)["TORTUGA_PRIVATE"] == "true" and "TORTUGA_MAIL_ONLY" not in written(site)

    def with_links():
        return [each for each in site.mailbox.mails if f"{site.caddy.url}/play/" in text_of(each)]

    wait_for(lambda: len({each["To"] for each in with_links()}) == 3, "everyone's link")
    assert [each["X-Tortuga-Kind"] for each in with_links()].count("turn") == 2

    assert "You can skip this" in press(site, "no-address")
    assert site.tailscale.state["ports"] == {"443": "http://127.0.0.1:3000"}
    assert requests.get(site.url, allow_redirects=False, timeout=60).status_code == 200


def test_an_address_counts_only_once_it_leads_here(site, other):
    site.serve()
    connect(site)
    assert f"<code>{site.url}</code>" in press(site, "stop")
    assert "not with this site" in press(site, "tunnel", tunnel=other.url)
    assert "does not answer" in press(site, "tunnel", tunnel=f"localhost:{free_port()}")
    assert "Give an https address" in press(site, "tunnel", tunnel=site.url)
    site.tailscale.change(refusal="Access denied: serve config denied")
    assert "serve config denied" in press(site, "funnel")
    site.tailscale.change(backend="NeedsLogin")
    assert "Open it, and sign in" in press(site, "stop")
    assert "TORTUGA_BASE_URL" not in written(site)

    pasted = f" {site.caddy.url.removeprefix('https://')}/ "
    assert "Mails have buttons" in press(site, "tunnel", tunnel=pasted)
    assert written(site)["TORTUGA_BASE_URL"] == site.caddy.url


def test_a_mended_password_counts_at_once_and_changes_no_other_choice(site):
    smtp, imap = site.mailbox.servers
    kept = {"TORTUGA_REPLY_ADDRESS": "play@example.org", "TORTUGA_IMAP_EVERY": "1h"}
    old = kept | {"EMAIL_URL": f"smtp://{smtp}", "IMAP_URL": f"imap://play:old@{imap}"}
    EnvFile(site.folder / ".env").change(old)
    site.serve()
    wait_for(lambda: "refused the user or password" in site.log, "the refusal")
    connect(site)
    wait_for(lambda: requests.get(f"{site.url}/healthz?all", timeout=60).ok, "the mailbox")
    wait_for(lambda: site.mailbox.imap.logins("play@example.org") > 1, "its own login")
    assert written(site).keys() == old.keys()


def test_what_cannot_be_the_mailbox_is_named_and_a_provider_gets_its_page(site):
    site.serve()
    assert "cannot be the mailbox" in press(site, "mailbox", mailbox="p@hotmail.com")
    assert "no + part" in press(site, "mailbox", mailbox="p+x@gmail.com")
    page = press(site, "mailbox", mailbox="p@gmail.com")
    assert "myaccount.google.com/apppasswords" in page and "SMTP" not in page
    assert "only Latin letters" in connect(site, "비밀")
    site.mailbox.refuses_all = "550 5.7.1 Account suspended"
    assert "Account suspended" in connect(site)
    assert not (site.folder / ".env").exists()


def test_the_owner_sees_the_last_backup_and_its_line_restores_a_damaged_site(site):
    web = site.serve()
    connect(site)
    site.run("makeadmin", "ann@example.org")
    assert "no backup yet" in press(site, "stop")
    site.newgame(people=2)
    site.kill(web)
    web = site.serve()
    (backup,) = wait_for(lambda: list(site.folder.glob("data/backups/daily*")), "the backup")
    line = unescape(re.search("<pre>(.*restore.*)</pre>", press(site, "stop"))[1])
    copy = requests.post(owners_page(site), {"action": "download"}, timeout=60)
    assert (
        copy.content == backup.read_bytes() and "attachment" in copy.headers["Content-Disposition"]
    )
    assert "is running" in site.run("restore", "--replace", backup, check=False).stderr
    site.kill(web)

    (site.folder / "data/tortuga.sqlite3").write_text("damaged" * 1000)
    assert "not a whole" in site.run("restore", "--replace", ".env", check=False).stderr
    assert site.spawn("sh", "-c", line).wait() == 0
    assert "Games replayed: 1" in site.run("verify").stdout
    (aside,) = site.folder.glob("data/*.replaced-*[0-9]")
    assert aside.read_text().startswith("damaged")
