"""A small site as each released format stored it. Never regenerate one: add the next beside it.

`format-N.gz` is a backup, and `format-N.json` holds what its players had in their mail.
"""

import json
from pathlib import Path

import pytest
import requests

from tests.support.live import LiveSite, text_of
from tests.support.servers import wait_for

pytestmark = pytest.mark.live


@pytest.mark.parametrize(
    "backup", sorted(Path(__file__).parent.glob("*.gz")), ids=lambda it: it.stem
)
def test_a_stored_site_opens_whole_and_its_games_go_on(backup, sink, tmp_path):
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
        wait_for(
            lambda: any("Your order played" in text_of(mail) for mail in sink.mails), "the order"
        )
        assert "Traceback" not in site.log
