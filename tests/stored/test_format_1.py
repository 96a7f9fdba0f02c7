"""A small site as the first release stored it. Never regenerate one: add the next beside it.

`format-N.gz` is a backup. `folder-N.sql.gz` is the database of a data folder, here left with mail
of every topic in its queue. The JSON beside each holds what its players had in mail and browsers.
"""

import gzip
import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import requests

from tests.support.live import Crew, LiveSite, text_of
from tests.support.servers import wait_for

pytestmark = pytest.mark.live

HERE = Path(__file__).parent


def is_told_of_the_order(sink, reply):
    """Whoever is next has queued a look, which that reply lets fire."""
    others = [text_of(mail) for mail in sink.mails if mail["To"] != reply["from"]]
    return any("You looked at slots 1 and 2" in each for each in others)


def test_a_stored_site_opens_whole_and_its_games_go_on(sink, tmp_path):
    backup = HERE / "format-1.gz"
    kept = json.loads(backup.with_suffix(".json").read_text())
    with LiveSite(tmp_path, EMAIL_URL=sink.url, TORTUGA_REPLY_ADDRESS="play@example.org") as site:
        site.run("restore", backup)
        assert f"Games replayed: {len(kept['seats'])}." in site.run("verify").stdout
        site.serve()

        def seat(token, part=""):
            headers = {"Authorization": f"Bearer {token}"}
            return requests.get(f"{site.url}/api/v1/seat{part}", headers=headers, timeout=60).json()

        for token, expected in kept["seats"].items():
            now = seat(token)
            assert {name: now[name] for name in expected} == expected
        for path, words in kept["pages"].items():
            assert words in requests.get(site.url + path, timeout=60).text

        reply = kept["reply"]
        assert [each["order"] for each in seat(reply["next"], "/orders")["orders"]] == reply[
            "orders"
        ]
        raw = f"From: {reply['from']}\nTo: {reply['to']}\n\n{reply['move']}\n"
        site.run("receive", input=raw)
        wait_for(lambda: is_told_of_the_order(sink, reply), "the order")
        assert "Traceback" not in site.log


# What the queue of folder 1 owes each person: the kind of mail, and some of its words.
QUEUED = {
    "ann": ("receipt", "no time zone “Mars”", "Why: a bug report"),
    "bo": ("notice", "사유: a bug report"),
    "cy": ("notice", "Why: a bug report"),
    "di": ("reminder", "@Di vote with me"),
    "ed": ("notice", "Why: a bug report"),
    "flo": ("receipt", "You looked at slots 1 and 2", "given the seat of Ivy to Zoe"),
    "gus": ("notice", "게임이 일시 정지됐어요"),
    "hal": ("notice", "earlier mails no longer work", "You are British"),
    "ivy": ("notice", "Zoe has taken your seat"),
    "jo": ("result", "The Dutch player wins"),
    "kit": ("result", "You won"),
    "max": ("invite", "Ann invites you"),
    "mo": ("notice", "“Side Table”", "/admin/games/report/1/change/"),
    "nan": ("turn", "The game has begun"),
    "new": ("signin", "/signin/"),
    "oz": ("notice", "The game has begun"),
    "pia": ("turn", "first chest"),
    "quin": ("notice", "Quin and Rae"),
    "tam": ("notice", "called this game off"),
    "uma": ("notice", "It starts once all have answered"),
    "vic": ("invite", "Uma invites you"),
    "wes": ("notice", "Xan came back"),
    "zoe": ("notice", "You have taken over seat 4"),
}


def test_a_stored_data_folder_keeps_its_queue_and_browsers_and_plays_to_the_end(sink, tmp_path):
    kept = json.loads((HERE / "folder-1.json").read_text())
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "secret-key").write_text(kept["secret_key"])
    with closing(sqlite3.connect(tmp_path / "data" / "tortuga.sqlite3")) as database:
        database.executescript(gzip.decompress((HERE / "folder-1.sql.gz").read_bytes()).decode())
        with database:  # The run may be at any hour, and news waits for a player's morning.
            database.execute("UPDATE games_player SET sleeps_at = wakes_at")

    with LiveSite(tmp_path, EMAIL_URL=sink.url, TORTUGA_REPLY_ADDRESS="play@example.org") as site:
        site.serve()
        assert f"Games replayed: {kept['games']}." in site.run("verify").stdout
        wait_for(lambda: len(sink.mails) >= len(QUEUED), "the queued mail")
        for name, (kind, *phrases) in QUEUED.items():
            mail = sink.to(f"{name}@example.org")[0]
            assert mail["X-Tortuga-Kind"] == kind, name
            assert [each for each in phrases if each not in text_of(mail)] == [], name

        def get(path, **options):
            answer = requests.get(site.url + path, timeout=60, **options)
            assert answer.status_code == 200, path
            return answer

        def seat(token, part=""):
            return get(f"/api/v1/seat{part}", headers={"Authorization": f"Bearer {token}"}).json()

        signed_in = {"sessionid": kept["session"]}
        assert "Friday Club" in get("/games/", cookies=signed_in, allow_redirects=False).text
        assert "lee@example.org" in get(kept["lobby"], cookies=signed_in).text
        memory = kept["seat_cookie"]["page"].replace("/3/", "/1/memory/")
        assert "Cy lies" in get(memory, cookies=signed_in).text
        cookie = {"seat-3": kept["seat_cookie"]["seat-3"]}
        page = kept["seat_cookie"]["page"]
        assert "Your secrets" in get(page, cookies=cookie).text
        assert "Trust me, I am British" in get(page + "talk/", cookies=cookie).text
        assert '<html lang="ko">' in get(kept["invitation"]).text
        for token, expected in kept["seats"].items():
            now = seat(token) | seat(token)["view"]
            assert {name: now[name] for name in expected} == expected

        reply = kept["reply"]
        orders = seat(reply["next"], "/orders")["orders"]
        assert [each["order"] for each in orders] == reply["orders"]
        sink.mails.clear()
        site.run("receive", input=f"From: {reply['from']}\nTo: {reply['to']}\n\n{reply['move']}\n")
        wait_for(lambda: is_told_of_the_order(sink, reply), "the order")
        Crew(sink, random.Random(1)).play()
        assert seat(reply["next"])["status"] == "finished"
        assert "Traceback" not in site.log
