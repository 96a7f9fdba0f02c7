"""The shipped Caddyfile in a real Caddy, started in both of the documented ways."""

import json
import re
import subprocess

import pytest

from tests.support.caddy import Caddy
from tests.support.live import ROOT, LiveSite, SeatLink, text_of
from tests.support.recipes import block, compose_services, swap
from tests.support.servers import free_port, wait_for

pytestmark = pytest.mark.live

CADDYFILE = (ROOT / "Caddyfile").read_text()


@pytest.fixture
def caddy(tmp_path):
    return Caddy(tmp_path / "proxy")


def on_a_plain_server(caddy, port):
    line = block("deploy.md", "/etc/caddy/Caddyfile").splitlines()[0]
    name = caddy.url.removeprefix("https://")
    line = swap(line, {"NAME": name, "/opt/tortuga": ".", "> /etc/caddy/Caddyfile": ""})
    text = subprocess.check_output(["sh", "-c", line], cwd=ROOT, text=True)
    return caddy.running(swap(text, {":8000": f":{port}"}))


def by_compose(caddy, port):
    folder = caddy.folder / "compose"
    proxy = compose_services(folder, f"TORTUGA_BASE_URL={caddy.url}/\n")["proxy"]
    (path,) = (it["target"] for it in proxy["volumes"] if it["source"] == str(folder / "Caddyfile"))
    command = [word.replace(path, str(caddy.caddyfile)) for word in proxy["command"]]
    variables = swap(json.dumps(proxy["environment"]), {"web:8000": f"127.0.0.1:{port}"})
    return caddy.running(CADDYFILE, command, **json.loads(variables))


def submit(browser, page, **fields):
    page = browser.get(page, timeout=60)
    fields["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
    return browser.post(page.url, fields, headers={"Origin": origin(page.url)}, timeout=60)


def origin(url):
    return "/".join(url.split("/")[:3])


def failures(caddy):
    return caddy.log.count('"status":502')


@pytest.mark.parametrize("start", [on_a_plain_server, by_compose])
def test_a_restart_leaves_no_token_in_caddys_log(start, caddy, sink, tmp_path):
    site = LiveSite(tmp_path, EMAIL_URL=sink.url, TORTUGA_BASE_URL=f"{caddy.url}/")
    with site, start(caddy, site.port), caddy.browser() as browser:
        web = site.serve()
        site.newgame(people=2)
        seat = SeatLink(wait_for(lambda: sink.to("ann@example.org"), "the first mail")[0])

        def signin_link(address):
            submit(browser, f"{caddy.url}/signin/", address=address)
            mail = wait_for(lambda: sink.to(address, "signin"), "the sign-in mail")[0]
            return re.search(r"https\S+", text_of(mail))[0]

        unspent, spent = signin_link("bo@example.org"), signin_link("ann@example.org")
        submit(browser, spent)
        assert "ann@example.org" in browser.get(f"{caddy.url}/account/", timeout=60).text

        site.kill(web)
        before = failures(caddy)
        for url, headers in (
            (seat.link, {}),
            (unspent, {}),
            (f"{caddy.url}/signin/?next=/play/{seat.token}/", {}),
            (f"{caddy.url}/api/v1/seat", seat.headers | {"Referer": seat.link}),
        ):
            assert browser.get(url, headers=headers, timeout=60).status_code == 502
        wait_for(lambda: failures(caddy) == before + 4, "Caddy to log the failures")

        site.serve()
        for link in (seat.link, unspent):
            assert browser.get(link, timeout=60).status_code == 200
        secrets = [link.split("/")[-2] for link in (seat.link, unspent, spent)]
        secrets.append(browser.cookies["sessionid"])
    assert [each for each in secrets if each in caddy.log] == []


def test_without_its_filter_caddy_would_log_the_token(caddy):
    text = swap(CADDYFILE, {"request delete": ""})
    variables = {"TORTUGA_SITE": caddy.url, "TORTUGA_UPSTREAM": f"127.0.0.1:{free_port()}"}
    with caddy.running(text, **variables), caddy.browser() as browser:
        assert browser.get(f"{caddy.url}/play/secret/", timeout=60).status_code == 502
        wait_for(lambda: "/play/secret/" in caddy.log, "the path in the log")
