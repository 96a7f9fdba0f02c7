"""Real processes are killed and real servers stopped, in mid-game."""

import random
import socket
import time
from collections import Counter

import psycopg
import pytest
import requests

from tests.support.live import Crew, LiveSite, SeatLink
from tests.support.servers import wait_for

pytestmark = pytest.mark.live


@pytest.fixture
def big(tmp_path, sink, redis, postgres_url):
    settings = {"EMAIL_URL": sink.url, "DATABASE_URL": postgres_url, "CELERY_BROKER_URL": redis.url}
    with LiveSite(tmp_path, **settings) as site:
        yield site


@pytest.fixture
def small(tmp_path, sink):
    with LiveSite(tmp_path, EMAIL_URL=sink.url) as site:
        yield site


def check_the_end(site, address, crew):
    """Every acknowledged move is stored, once; the clock made none; everyone has the result."""
    crew.play()
    wait_for(lambda: len({mail["To"] for mail in crew.sink.to(kind="result")}) == 5, "results")
    stored = requests.get(f"{address}export.json", timeout=60).json()["moves"]
    extra = Counter(map(tuple, stored))
    extra.subtract(crew.acknowledged)
    assert min(extra.values()) >= 0
    assert {move.split()[0] for _, move in extra.elements()} <= {"keep"}  # The only answer.
    assert "All are as stored" in site.run("verify").stdout


def test_a_game_outlives_kill_9_and_the_loss_of_redis(big, sink, redis):
    web, worker, _ = big.serve(), big.worker(), big.beat()
    address, crew = big.newgame("--seed", 11), Crew(sink, random.Random(5))
    crew.play(5)

    big.kill(web, worker)
    big.serve()
    big.worker()
    crew.play(5)

    wait_for(lambda: any(mail["X-Tortuga-Kind"] == "turn" for mail in crew.unread), "a turn")
    redis.stop()
    crew.play(1)
    redis.start()
    crew.play(5)

    redis.flush()
    check_the_end(big, address, crew)


def test_two_beats_and_two_workers_double_nothing(big, sink):
    big.serve()
    for _ in range(2):
        big.worker()
        big.beat()
    address, crew = big.newgame("--seed", 11), Crew(sink, random.Random(5))
    check_the_end(big, address, crew)
    assert len(sink.to(kind="turn")) == len(crew.acknowledged)
    assert len({mail["Message-ID"] for mail in sink.mails}) == len(sink.mails)


def test_a_silent_mail_server_leaves_even_one_worker_free_to_sweep(big):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        big.settings["EMAIL_URL"] = f"smtp://127.0.0.1:{silent.getsockname()[1]}"
        big.serve()
        big.celery("worker", "--concurrency", 1)
        big.beat()
        big.newgame()
        silent.settimeout(90)
        line, _ = silent.accept()
        with line, psycopg.connect(big.settings["DATABASE_URL"], autocommit=True) as database:
            beats = set()

            def has_swept_on():
                query = "SELECT at FROM games_heartbeat WHERE part = 'sweep'"
                beats.update(database.execute(query))
                return len(beats) >= 4

            wait_for(has_swept_on, "more sweeps")
            line.setblocking(False)
            with pytest.raises(BlockingIOError):  # The sender has not hung up: it still waits.
                line.recv(1)


def test_a_server_killed_while_a_slow_mail_is_in_hand_sends_it_again(small, sink):
    web, sink.delay = small.serve(), 60
    address = small.newgame("--seed", 11)
    wait_for(lambda: sink.in_hand, "a mail to reach the server")
    assert requests.get(address, timeout=60).ok
    small.kill(web)
    sink.delay = 0
    small.serve()
    wait_for(lambda: len(sink.mails) == 6, "five mails and one repeat")
    assert len({mail["Message-ID"] for mail in sink.mails}) == 5
    check_the_end(small, address, Crew(sink, random.Random(5)))


def test_nobody_times_out_while_the_whole_site_is_down(small, sink):
    web = small.serve()
    small.newgame("--turn-time", "8s")
    captains = wait_for(lambda: len(sink.mails) >= 5 and sink.to(kind="turn"), "the first mails")
    small.kill(web)
    time.sleep(18)
    small.serve()
    small.wait_until_healthy()
    seats = [SeatLink(mail).get() for mail in captains]
    assert [(seat["version"], seat["decision"]["kind"]) for seat in seats] == [(0, "stow")] * 2
    wait_for(lambda: SeatLink(captains[0]).get()["version"] >= 2, "the clock to run on")
    assert len(sink.to(kind="reminder")) <= 2


def test_nobody_times_out_while_the_mail_server_is_down(small, sink):
    sink.stop()
    small.serve()
    address = small.newgame("--turn-time", "3s")
    time.sleep(8)
    assert requests.get(f"{address}poll/", timeout=60).json()["state"] == "0 playing"
    sink.refusals["ed@example.org"] = "550 5.1.1 No such user"
    sink.start()
    wait_for(
        lambda: any("does not reach Ed" in mail["Subject"] for mail in sink.mails),
        "the host's notice",
    )
    wait_for(lambda: len({mail["To"] for mail in sink.mails}) == 4, "the others' mail")
