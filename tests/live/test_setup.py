"""`tortuga setup`, against a mailbox on loopback."""

import os
import pty
import select
import subprocess

import pytest

from tests.support.environment import clean_environment
from tests.support.live import LiveSite
from tests.support.mailbox import provider
from tortuga_site import values
from tortuga_site.environment import read_env_file

pytestmark = pytest.mark.live

PASSWORD = """p$HOME #x@y%41/:?'a"\\z"""


@pytest.fixture
def mailbox():
    with provider(PASSWORD) as server:
        yield server


@pytest.fixture
def site(tmp_path):
    with LiveSite(tmp_path) as site:
        yield site


def set_up(site, mailbox, *flags, password=PASSWORD, **options):
    arguments = ["--address", "play@example.org", *mailbox.flags, *flags]
    done = site.run("setup", *arguments, input=f"{password}\n", **options)
    assert password not in done.stdout + done.stderr and "Traceback" not in done.stderr
    return done


def test_a_person_answers_at_a_terminal_and_the_site_then_works(site, mailbox):
    (site.folder / ".env").write_text("EMAIL_URL=smtp://127.0.0.1:1\n")
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        [*site.tortuga, "setup"],
        cwd=site.folder,
        env=clean_environment(**site.settings),
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        start_new_session=True,
    )
    site.processes.append(process)
    screen = b""
    for prompt, answer in [
        ("address: ", "play"),
        ("address: ", " Play@Example.org"),
        ("HOST:PORT: ", mailbox.servers[0]),
        ("HOST:PORT: ", mailbox.servers[1]),
        ("the address): ", ""),
        ("(not shown): ", PASSWORD.replace(" ", "\xa0") + " "),
        ("no limit): ", "300"),
        ("by reply): ", ""),
        ("Replace? [y/N]: ", "y"),
        ("“join”.\r\n", ""),
    ]:
        seen = len(screen)
        while not screen[seen:].endswith(prompt.encode()):
            assert select.select([ours], [], [], 90)[0], screen.decode()
            screen += os.read(ours, 4096)
        os.write(ours, f"{answer}\n".encode())
    assert process.wait() == 0
    os.close(ours), os.close(theirs)
    assert b"Play@Example.org" in screen and PASSWORD[:6].encode() not in screen
    assert b"not an email address" in screen and b"`tortuga serve`" in screen

    written = read_env_file(site.folder / ".env")
    assert values.smtp_server(written.pop("EMAIL_URL")).password == PASSWORD
    assert values.imap_server(written.pop("IMAP_URL")).password == PASSWORD
    assert written == {
        "TORTUGA_REPLY_ADDRESS": "play@example.org",
        "TORTUGA_MAIL_PER_DAY": "300",
        "TORTUGA_MAIL_ONLY": "true",
    }
    assert len(mailbox.mails) == 1 and mailbox.imap.unread() == (0, 0)
    assert [each.name for each in site.folder.iterdir()] == [".env"]
    site.serve()
    site.wait_until_healthy()
    assert "came back with its token" in site.run("doctor").stdout


@pytest.mark.parametrize("plus", ["refused", "lost"])
def test_the_token_moves_to_the_subject_where_plus_addresses_fail(site, mailbox, plus):
    mailbox.plus = plus
    assert "came back" in set_up(site, mailbox, "--wait", 0.5).stdout
    assert read_env_file(site.folder / ".env")["TORTUGA_TOKEN_IN_SUBJECT"] == "true"
    assert mailbox.mails[-1]["To"] == "play@example.org"


def test_a_failed_test_writes_nothing(site, mailbox):
    done = set_up(site, mailbox, password="not-the-one", check=False)
    assert done.returncode == 1 and "password" in done.stderr
    mailbox.refusals["play@example.org"], mailbox.plus = "550 5.7.1 Account suspended", "refused"
    done = set_up(site, mailbox, check=False)
    assert done.returncode == 1 and "Account suspended" in done.stderr
    assert list(site.folder.iterdir()) == []


def test_broken_settings_are_replaced_only_when_asked(site, mailbox):
    path = site.folder / ".env"
    before = "# Ours\nTORTUGA_SWEEP_EVERY=5s\n\nEMAIL_URL: x\nANYMAIL_ESP=nobody\nstray words\n"
    path.write_text(before)
    path.chmod(0o644)
    done = set_up(site, mailbox, check=False)
    assert done.returncode == 1 and "EMAIL_URL, ANYMAIL_ESP" in done.stderr
    assert path.read_text() == before and mailbox.mails == []

    said = set_up(site, mailbox, "--force", IMAP_URL="nonsense").stdout
    assert "line 5: write a setting as NAME=value" in said and "Unset IMAP_URL" in said
    assert path.read_text().startswith("# Ours\nTORTUGA_SWEEP_EVERY=5s\n\nEMAIL_URL=smtp://play%40")
    assert "\nstray words\n" in path.read_text() and "ANYMAIL" not in path.read_text()
    assert path.stat().st_mode & 0o777 == 0o600
