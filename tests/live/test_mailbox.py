"""The connection to a real IMAP server, as the site's own processes keep it."""

import pytest

from tests.support.live import LiveSite
from tests.support.servers import wait_for

pytestmark = pytest.mark.live


def settings_for(sink, imap):
    return {
        "EMAIL_URL": sink.url,
        "IMAP_URL": imap.url.replace("//play:", "//site:"),
        "TORTUGA_REPLY_ADDRESS": "play@example.org",
    }


def ask_for_help_twice(site, sink, imap):
    site.newgame()
    mail = wait_for(lambda: sink.to("ann@example.org"), "Ann's first mail")[0]
    for number in range(2):
        before = len(sink.to("ann@example.org"))
        head = f"From: ann@example.org\nTo: {mail['Reply-To']}\nMessage-ID: <{number}@example.org>"
        imap.add(f"{head}\n\nhelp\n".encode())
        wait_for(lambda n=before: sink.to("ann@example.org")[n:], "the answer")


def test_serve_hears_of_a_reply_without_waiting_for_its_next_look(tmp_path, sink, imap):
    with LiveSite(tmp_path, TORTUGA_IMAP_EVERY="1h", **settings_for(sink, imap)) as site:
        site.serve()
        ask_for_help_twice(site, sink, imap)
        assert imap.logins("site") == 1


def test_of_all_the_workers_one_stays_connected(tmp_path, sink, imap, redis, postgres_url):
    servers = {"CELERY_BROKER_URL": redis.url, "DATABASE_URL": postgres_url}
    with LiveSite(
        tmp_path, TORTUGA_IMAP_EVERY="0.5s", **servers, **settings_for(sink, imap)
    ) as site:
        site.serve()
        worker = site.worker()
        site.beat()
        ask_for_help_twice(site, sink, imap)
        assert imap.logins("site") == 1
        site.kill(worker)
        site.worker()
        wait_for(lambda: imap.logins("site") == 2, "another worker to take over")
