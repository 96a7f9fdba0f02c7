"""The installed product, outside the checkout, plays a whole game through a real mail server."""

import os
import random
import subprocess
import sys
import sysconfig
import venv

import pytest
import requests

from tests.support.live import NAMES, ROOT, Crew, LiveSite, SeatLink
from tests.support.needs import need
from tests.support.servers import wait_for

pytestmark = pytest.mark.live


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The Python of a new environment that holds our wheel, and borrows only the libraries."""
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    venv.create(folder / "venv", symlinks=True)
    python = folder / "venv/bin/python"
    wheel = next(folder.glob("*.whl"))
    run(sys.executable, "-m", "uv", "pip", "install", "--offline", "--no-deps", "-p", python, wheel)
    packages = next(folder.glob("venv/lib/*/site-packages"))
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    assert run(python, "-c", "import games; print(games.__file__)", cwd=folder).startswith(
        str(packages)
    )
    return python


def play_a_game(site, sink):
    site.wait_until_healthy()
    address = site.newgame("--seed", 11)
    crew = Crew(sink, random.Random(5))
    crew.play()
    wait_for(lambda: len(sink.to(kind="result")) == 5, "five results")

    ends = [SeatLink(mail).get() for mail in sink.to(kind="result")]
    assert sorted(end["seat"] for end in ends) == [1, 2, 3, 4, 5]
    assert {end["status"] for end in ends} == {"finished"}
    assert {end["winner"] for end in ends} in ({"british"}, {"french"}, {"dutch"})
    assert len(sink.to(kind="turn")) == len(crew.acknowledged) > 20
    assert not sink.to(kind="reminder")
    for name in NAMES:
        assert sink.to(f"{name.lower()}@example.org")[0]["X-Tortuga-Kind"] in ("turn", "notice")
    page = requests.get(SeatLink(sink.mails[-1]).link, timeout=60)
    assert page.ok
    assert page.url.startswith(address)
    assert "Traceback" not in site.log


def test_five_people_play_to_the_end_in_one_process(installed, sink, tmp_path):
    with LiveSite(tmp_path, installed, EMAIL_URL=sink.url) as site:
        site.serve()
        play_a_game(site, sink)


def test_five_people_play_to_the_end_on_postgres_and_celery(
    installed, sink, redis, postgres_url, tmp_path
):
    settings = {"EMAIL_URL": sink.url, "DATABASE_URL": postgres_url, "CELERY_BROKER_URL": redis.url}
    with LiveSite(tmp_path, installed, **settings) as site:
        site.serve()
        assert requests.get(f"{site.url}/healthz", timeout=60).status_code == 503
        site.worker()
        site.beat()
        play_a_game(site, sink)


def serves_its_pages(site):
    site.serve()
    with requests.Session() as browser:
        for path in (
            "/",
            "/rules/",
            "/mailbox/",
            "/static/games/site.css",
            "/static/admin/css/base.css",
        ):
            assert browser.get(site.url + path, timeout=60).status_code == 200, path
        token = {"csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        assert "/seat/1/" in browser.post(f"{site.url}/practice/", token, timeout=60).url


def test_the_wheel_serves_with_no_settings(installed, tmp_path):
    with LiveSite(tmp_path, installed) as site:
        serves_its_pages(site)
    assert (tmp_path / "home/tortuga/data/tortuga.sqlite3").exists()


def test_an_install_from_git_brings_all_that_it_needs(tmp_path):
    need(os.environ.get("CI"), "CI=true, since it downloads every library again")
    venv.create(tmp_path / "venv", symlinks=True, with_pip=True)
    python = tmp_path / "venv/bin/python"
    run(
        python,
        "-m",
        "pip",
        "install",
        "--no-compile",
        "-c",
        ROOT / "requirements.txt",
        f"git+{ROOT.as_uri()}",
    )
    with LiveSite(tmp_path, python) as site:
        serves_its_pages(site)
        site.newgame()
        site.run("sweep")  # It leaves the mail to the server, if that is sending already.
        mailbox = f"{site.url}/mailbox/"
        wait_for(lambda: "ann@example.org" in requests.get(mailbox, timeout=60).text, "Ann's mail")
