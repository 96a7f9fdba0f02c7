"""One site in mid-game as the second release stored it, as a backup and as a data folder."""

import gzip
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import requests
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.https import Answer, stand_in
from tests.support.live import LiveSite, text_of
from tests.support.phones import Phone
from tests.support.servers import wait_for

pytestmark = pytest.mark.live

HERE = Path(__file__).parent
KEPT = json.loads((HERE / "format-2.json").read_text())
WHISPER = "I saw the Pistol. Tell nobody."


@pytest.fixture
def phone(monkeypatch):
    with stand_in(monkeypatch) as service:
        service.answer = Answer(201)
        phone = Phone(service)
        phone.key = ec.derive_private_key(int(KEPT["phone"]["key"], 16), ec.SECP256R1())
        phone.secret = bytes.fromhex(KEPT["phone"]["secret"])
        yield phone


@pytest.fixture(params=["backup", "folder"])
def site(request, sink, phone, tmp_path):
    settings = {
        "EMAIL_URL": sink.url,
        "TORTUGA_REPLY_ADDRESS": "play@example.org",
        "TORTUGA_PUSH_HOSTS": phone.service.host,
    }
    with LiveSite(tmp_path, **settings) as site:
        if request.param == "backup":
            site.run("restore", HERE / "format-2.gz")
        else:
            (tmp_path / "data").mkdir()
            (tmp_path / "data" / "secret-key").write_text(KEPT["secret_key"])
        with closing(sqlite3.connect(tmp_path / "data" / "tortuga.sqlite3")) as database, database:
            if request.param == "folder":
                dump = gzip.decompress((HERE / "folder-2.sql.gz").read_bytes())
                database.executescript(dump.decode())
            # The push service has a new port at each run, and the run may be at any hour.
            database.execute("UPDATE games_device SET endpoint = ?", [phone.endpoint])
            database.execute("UPDATE games_player SET sleeps_at = wakes_at")
        site.serve()
        yield site
        assert "Traceback" not in site.log


def test_its_buttons_replies_orders_whispers_and_devices_go_on_working(site, sink, phone):
    assert f"Games replayed: {KEPT['games']}." in site.run("verify").stdout

    for button in KEPT["buttons"]:
        assert not _is_done(site, button), button
        _press(site.url + button["link"])
        assert _is_done(site, button), button
    for reply in KEPT["replies"]:
        assert not _is_done(site, reply), reply
        site.run("receive", input=f"From: {reply['from']}\nTo: {reply['to']}\n\n{reply['text']}\n")
        assert _is_done(site, reply), reply
    picker = requests.Session().get(site.url + KEPT["picker"], timeout=60)
    assert picker.status_code == 200 and picker.url.endswith("?verb=look")

    table, browser = KEPT["table"], KEPT["browser"]
    page, said, whispered = (
        requests.get(site.url + browser["page"] + tab, cookies=browser["cookies"], timeout=60).text
        for tab in ("", "talk/", "talk/?with=4")
    )
    assert "Your secrets" in page and "Trust me, I am British" in said and WHISPER in whispered
    assert _orders(site, table["early"]) == ["queue look 3 4 else look 1 5"]
    assert _orders(site, table["queued"]) == ["queue look 2 3 else look 4 5", "always vote skull"]

    # One move sets off the early choice and the queued turn, and then the phone's seat is asked.
    move = {"decision": _api(site, table["awaited"])["decision"]["id"], "move": "look 1 2"}
    assert _api(site, table["awaited"], "/moves", move)["version"] == table["version"] + 3
    assert _api(site, table["pushed"])["decision"]["kind"] == "action"
    wait_for(lambda: phone.posts, "the push")
    assert "Friday Club" in json.dumps(phone.new()[0])
    wait_for(lambda: any(WHISPER in text_of(each) for each in sink.to("cy@example.org")), "talk")


def _api(site, token, part="", body=None):
    answer = requests.request(
        "POST" if body else "GET",
        f"{site.url}/api/v1/seat{part}",
        json=body,
        headers={"Authorization": f"Bearer {token}"},
        timeout=60,
    )
    assert answer.status_code == 200, answer.text
    return answer.json()


def _orders(site, token):
    return [each["order"] for each in _api(site, token, "/orders")["orders"]]


def _is_done(site, case):
    if "orders" in case:
        return _orders(site, case["seat"]) == case["orders"]
    return _api(site, case["seat"])["version"] == case["version"]


def _press(link):
    """Open a mail's link in a new browser, and press the first button of its page's own form."""
    browser = requests.Session()
    page = browser.get(link, timeout=60)
    assert page.status_code == 200
    (form,) = [
        each
        for each in re.findall(r"<form.*?</form>", page.text, re.S)
        if re.search(r'<button[^>]*class="[^"]*primary', each)
    ]
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form))
    fields |= re.findall(r'<button[^>]* name="(\w+)" value="([^"]*)"', form)[:1]
    action = re.search(r'<form[^>]* action="([^"]+)"', form)
    address = requests.compat.urljoin(page.url, action[1] if action else "")
    assert browser.post(address, fields, timeout=60).status_code == 200
