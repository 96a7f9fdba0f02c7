"""The `tortuga` command, as an operator runs it."""

import random
import shutil
import socket
import subprocess
import sys

import pytest
import requests

from tests.support.live import ROOT, Crew, LiveSite, SeatLink, text_of
from tests.support.mail_programs import write_reply
from tests.support.servers import wait_for

pytestmark = pytest.mark.live


@pytest.fixture
def site(tmp_path, sink):
    with LiveSite(tmp_path, EMAIL_URL=sink.url, TORTUGA_REPLY_ADDRESS="play@example.org") as site:
        yield site


def refusal(done):
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://x"),
        ("DATABASE_URL", "postgres://127.0.0.1:{closed}/x"),
        ("EMAIL_URL", "mail.example.org"),
        ("TORTUGA_SWEEP_EVERY", "often"),
        ("TORTUGA_BASE_URL", "example.org"),
    ],
)
def test_a_wrong_setting_gets_one_line_that_names_it(site, name, value):
    assert name in refusal(site.run("serve", check=False, **{name: value.format(closed=site.port)}))


def test_a_port_in_use_gets_one_line(site):
    with socket.create_server(("127.0.0.1", site.port)):
        assert f"Port {site.port} is in use" in refusal(
            site.run("serve", "--port", site.port, check=False)
        )


def test_newgame_names_what_is_wrong(site):
    assert "2 to 9" in refusal(site.run("newgame", "a@example.org", check=False))
    assert "twice" in refusal(site.run("newgame", "a@example.org", "A@example.org", check=False))


def test_a_game_runs_on_sweep_and_receive_alone(site, sink):
    site.newgame("--bots", 1, "--seed", 3, people=2)
    site.run("sweep")
    turn = sink.to(kind="turn")[0]
    reply = write_reply("outlook", text_of(turn), "", "stow french")
    reply["From"] = turn["To"]
    arguments = ("receive", "--recipient", turn["Reply-To"])
    away = f"postgres://127.0.0.1:{site.port}/x"
    assert (
        site.run(*arguments, input=reply.as_string(), check=False, DATABASE_URL=away).returncode
        == 75
    )
    site.run(*arguments, input=reply.as_string())
    site.run("receive", input="not a mail at all")
    site.run("sweep")
    told = text_of(sink.to(turn["To"])[-1])
    assert "You stowed the first chest of the Jolly Roger in the French hold" in told


def test_makeadmin_lets_an_admin_in_while_mail_is_broken(site, sink):
    sink.stop()
    site.serve()
    with requests.Session() as browser:
        page = browser.get(site.run("makeadmin", "Mo@example.org").stdout.split()[-1], timeout=60)
        token = {"csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        assert "What needs a look" in browser.post(page.url, token, timeout=60).text


def test_doctor_says_what_to_mend(site, sink):
    sink.stop()
    found = site.run("doctor", "--wait", 0, check=False)
    assert found.returncode == 1
    assert "start `tortuga serve`" in found.stdout and "Check EMAIL_URL" in found.stdout
    sink.start()
    site.serve()
    site.wait_until_healthy()
    site.run("doctor", "--wait", 0, "--send-to", "me@example.org")
    assert sink.to("me@example.org")


def test_the_deploy_check_is_clean_behind_https(site):
    site.run("check", "--deploy", "--fail-level", "WARNING", TORTUGA_BASE_URL="https://example.org")


def test_the_models_have_their_migrations(site):
    site.run("makemigrations", "--check", "--dry-run")


def test_a_backup_moves_a_serving_site_to_postgres_with_its_links(
    site, sink, postgres_url, tmp_path
):
    web, crew = site.serve(), Crew(sink, random.Random(5))
    site.newgame("--seed", 11)
    site.run("makeadmin", "mo@example.org", "--moderator")
    crew.play(12)
    wait_for(lambda: crew.unread, "the next turn")
    before = SeatLink(sink.mails[0]).get()
    site.run("backup", "site.gz")
    assert "not empty" in refusal(site.run("restore", "site.gz", check=False))
    site.kill(web)
    crew.read = len(sink.mails)
    shutil.rmtree(tmp_path / "data")

    site.settings["DATABASE_URL"] = postgres_url
    (tmp_path / "cut.gz").write_bytes((tmp_path / "site.gz").read_bytes()[:-200])
    assert "not a whole" in refusal(site.run("restore", "cut.gz", check=False))
    site.run("restore", "site.gz")
    site.serve()
    assert SeatLink(sink.mails[0]).get()["view"] == before["view"]
    assert "restored from a backup" in text_of(wait_for(lambda: crew.unread, "to be told again")[0])
    crew.play()
    site.newgame()
    assert "Games replayed: 2" in site.run("verify").stdout
    assert "Nothing is stuck" in site.run("doctor", "--wait", 0).stdout


def test_the_example_client_plays_a_game(site, sink):
    site.serve()
    site.newgame("--bots", 2, people=1)
    link = SeatLink(wait_for(lambda: sink.mails, "the first mail")[0]).link
    command = [sys.executable, ROOT / "examples/client.py", link]
    assert "Winner: " in subprocess.check_output(command, text=True, timeout=300)


def test_doctor_and_the_start_warn_of_a_provider_that_tracks_links(site):
    site.settings |= {
        "EMAIL_URL": "",
        "ANYMAIL_ESP": "brevo",
        "ANYMAIL_BREVO_API_KEY": "made-up",
        "ANYMAIL_BREVO_API_URL": f"http://127.0.0.1:{site.port}/",
    }
    site.serve()
    assert "through its tracker" in site.log
    assert "through its tracker" in site.run("doctor", "--wait", 0, check=False).stdout


def test_doctor_names_a_providers_missing_setting(site):
    settings = {"EMAIL_URL": "", "ANYMAIL_ESP": "postmark"}
    found = site.run("doctor", "--wait", 0, check=False, **settings)
    assert "POSTMARK_SERVER_TOKEN" in found.stdout and "Traceback" not in found.stderr


@pytest.mark.parametrize("wrong", [{}, {"ANYMAIL_AMAZON_SES_CLIENT_PARAMS": "region=none"}])
def test_doctor_survives_the_settings_of_amazon_ses(site, wrong, monkeypatch):
    for name in ("AWS_DEFAULT_REGION", "AWS_REGION", "AWS_PROFILE"):
        monkeypatch.delenv(name, raising=False)
    only_loopback = {
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{site.port}",
        "AWS_ACCESS_KEY_ID": "made-up",
        "AWS_SECRET_ACCESS_KEY": "made-up",
        "AWS_CONFIG_FILE": site.folder / "none",
    }
    settings = {"EMAIL_URL": "", "ANYMAIL_ESP": "amazon_ses"} | only_loopback | wrong
    found = site.run("doctor", "--wait", 0, check=False, **settings)
    assert "Traceback" not in found.stderr and refusal(found)
    assert "FAIL  Mail: " in found.stdout or "CLIENT_PARAMS" in found.stderr


def test_a_command_imports_nothing_heavy_that_it_does_not_use(tmp_path):
    heavy = {"anymail", "celery", "cryptography", "ninja", "PIL", "rapidfuzz", "requests"}
    with LiveSite(tmp_path) as site:
        site.run("migrate")
        for command in (["sweep"], ["newgame", "ann@example.org", "--bots", 1]):
            log = site.run(*command, PYTHONPROFILEIMPORTTIME=1).stderr
            imported = {line.split()[-1].partition(".")[0] for line in log.splitlines()}
            assert "engine" in imported and not imported & heavy
