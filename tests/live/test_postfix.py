"""The recipe of docs/mail.md in a real Postfix, with the site run by an unprivileged user."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from email.message import EmailMessage
from pathlib import Path

import pytest

from tests.support.installed import install
from tests.support.live import LiveSite, SeatLink, text_of
from tests.support.postfix import NOWHERE, USER, Postfix
from tests.support.recipes import block, swap
from tests.support.servers import wait_for

pytestmark = pytest.mark.live


@pytest.fixture
def folder():
    """Not `tmp_path`, which no other user can enter."""
    with tempfile.TemporaryDirectory(prefix="tortuga-") as name:
        Path(name).chmod(0o755)
        yield Path(name)


@pytest.fixture
def postfix(folder):
    server = Postfix(folder / "postfix", people=["ann", "bo"])
    here = {
        "user=tortuga": f"user={USER}",
        "/var/lib/tortuga": folder / "home",
        "/usr/local/bin/tortuga": folder / "tortuga",
    }
    pipe = swap(block("mail.md", "argv="), here)
    with server.running(block("mail.md", "transport_maps"), pipe):
        yield server


@pytest.fixture
def site(folder, postfix):
    """Its mail settings are only in `.env`, which the pipe must find for itself."""
    home = folder / "home"
    home.mkdir(0o700)
    shutil.chown(home, USER)
    settings = swap(block("mail.md", "127.0.0.1:25"), {":25": f":{postfix.port}"})
    (home / ".env").write_text(settings)
    with LiveSite(home, HOME=home) as site:
        as_user = ["setpriv", f"--reuid={USER}", "--regid=nogroup", "--clear-groups"]
        site.tortuga = [*as_user, install(folder)]
        site.serve()
        yield site
        assert "Traceback" not in site.log


def letter(sender, to, text):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = sender, to, "Re: your turn"
    message.set_content(text)
    return message


def bounced(site):
    with closing(sqlite3.connect(site.folder / "data/tortuga.sqlite3")) as database:
        query = "SELECT email, mail_error FROM games_player WHERE bounced_at IS NOT NULL"
        return dict(database.execute(query))


def test_this_postfix_can_deliver_nowhere_else(postfix):
    assert postfix.programs() & {"smtp", "lmtp", "local", "virtual", "pipe"} == {"virtual", "pipe"}
    postfix.send(letter("ann@example.org", "someone@elsewhere.invalid", "Ahoy"))
    (report,) = wait_for(lambda: postfix.mailbox("ann"), "the refusal")
    assert NOWHERE in " ".join(text_of(report).split())


def test_the_pipe_plays_a_reply_and_a_bounce_stops_that_address(postfix, site):
    site.newgame("--seed", 7, people=3)  # Cy has no mailbox.
    turns = wait_for(
        lambda: postfix.mailbox("ann", "turn") + postfix.mailbox("bo", "turn"), "a turn mail"
    )
    seat = SeatLink(turns[0])
    before = seat.get()
    assert before["version"] == 0
    postfix.send(letter(turns[0]["To"], turns[0]["Reply-To"], before["legal_moves"][0]))
    wait_for(lambda: seat.get()["version"] == 1, "the move")

    stopped = wait_for(lambda: bounced(site), "the bounce")
    assert list(stopped) == ["cy@example.org"]
    assert "unknown user" in stopped["cy@example.org"]
    assert "sender non-delivery notification" in postfix.log  # Not a refusal at RCPT.
    wait_for(lambda: postfix.log.count("delivered via tortuga service") == 2, "both pipes to end")
    assert "status=deferred" not in postfix.log
