"""A host with only a mailbox, and players who never open the site."""

import random
import re
import smtplib
from datetime import datetime
from email.utils import make_msgid
from urllib.parse import unquote
from zoneinfo import ZoneInfo

import pytest
import requests

from tests.support.live import LiveSite, text_of
from tests.support.mail_programs import PROGRAMS, write_reply
from tests.support.servers import SmtpSink, wait_for

pytestmark = pytest.mark.live

SPEAKS_KOREAN = ("minsu@example.org", "jiyoung@example.org")


class Provider(SmtpSink):
    """Delivers to the mailbox what is for it, and files the site's own mail under Sent."""

    def __init__(self, imap):
        super().__init__()
        self.imap = imap

    async def handle_DATA(self, server, session, envelope):
        if envelope.rcpt_tos[0].startswith("play"):
            self.imap.add(envelope.content)
            return "250 OK"
        self.imap.add(envelope.content, "Sent")
        return await super().handle_DATA(server, session, envelope)


@pytest.fixture
def provider(imap):
    server = Provider(imap).start()
    yield server
    server.stop()


@pytest.fixture
def site(tmp_path, provider, imap):
    settings = {"EMAIL_URL": provider.url, "IMAP_URL": imap.url, "TORTUGA_IMAP_EVERY": "0.2s"}
    mailbox = {"TORTUGA_REPLY_ADDRESS": "play@example.org", "TORTUGA_MAIL_ONLY": "true"}
    with LiveSite(tmp_path, **settings, **mailbox) as site:
        site.serve()
        yield site
        # Shown only on a failure.
        print(site.log[-3000:], *(text_of(mail)[:800] for mail in provider.mails[-4:]), sep="\n\n")
        assert "Traceback" not in site.log


def answer(provider, mail, text, program="gmail"):
    reply = write_reply(program, text_of(mail), mail.get_body(("html",)).get_content(), text)
    reply["From"], reply["To"] = mail["To"], mail["Reply-To"]
    reply["Subject"], reply["Message-ID"] = (
        f"Re: {mail['Subject']}",
        make_msgid(domain="example.org"),
    )
    with smtplib.SMTP("127.0.0.1", provider.port) as smtp:
        smtp.send_message(reply)


def open_a_lobby(site, provider):
    """On the host's own computer."""
    with requests.Session() as browser:

        def submit(page, **fields):
            page = browser.get(page, timeout=60)
            fields["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
            return browser.post(fields.pop("to", page.url), fields, timeout=60)

        submit(f"{site.url}/signin/", address="ann@example.org")
        signin = wait_for(lambda: provider.to(kind="signin"), "the sign-in mail")[0]
        submit(re.search(r"http\S+", text_of(signin))[0])
        game = {"name": "Inbox", "turn_time": 86400, "clock": "wall", "away_allowance": 0}
        people = {"host-name": "Ann", "invitees": "Bo <bo@example.org>; Cy <cy@example.org>"}
        lobby = submit(f"{site.url}/games/new/", **game, **people).url
        korean = "민수 <minsu@example.org>, 지영 <jiyoung@example.org>"
        submit(
            lobby,
            to=f"{lobby}invite/",
            invitees=korean,
            invitee_language="ko",
            invitee_zone="Asia/Seoul",
        )


def choose(mail, rng):
    """One of the mail's buttons, finished if need be. Turning cards up keeps the game short."""
    links = re.findall(r'href="mailto:[^"]*body=([^"]*)"', mail.get_body(("html",)).get_content())
    listed = [unquote(each) for each in links if not re.match("Always|항상", unquote(each), re.I)]
    empty = "".join(re.findall(r"(\d)(?: is empty|번 칸은 비었)", text_of(mail)))
    slot = rng.choice([each for each in "12345" if each not in empty])
    reveals = [each + slot for each in listed if each in ("reveal ", "공개 ")]
    if reveals and rng.random() < 0.8:
        return reveals[0]
    return rng.choice(reveals + [each for each in listed if not each.endswith(" ")])


def test_five_people_play_from_invitation_to_result_by_replies_alone(site, provider, imap):
    open_a_lobby(site, provider)
    wait_for(lambda: len(provider.to(kind="invite")) == 4, "the invitations")
    hour = datetime.now(ZoneInfo("Asia/Seoul")).hour  # News waits for a player's morning.
    in_korean = f"참가\n활동 시간 {(hour - 2) % 24:02}:00-{(hour + 10) % 24:02}:00"
    for mail in provider.to(kind="invite"):
        answer(provider, mail, in_korean if mail["To"] in SPEAKS_KOREAN else "Join")
    ready = wait_for(lambda: provider.to("ann@example.org", "notice"), "the host's notice")[0]
    answer(provider, ready, "start")

    def questions():
        return [mail for mail in provider.mails if mail["X-Tortuga-Kind"] in ("turn", "confirm")]

    rng, answered, unclear = random.Random(1), 0, []
    while not provider.to(kind="result"):
        wait_for(lambda n=answered: questions()[n:] or provider.to(kind="result"), "a turn")
        for mail in questions()[answered:]:
            if mail["X-Tortuga-Kind"] == "confirm":
                assert mail["To"] in unclear, "a plain reply was read back"
                unclear.remove(mail["To"])
                answer(provider, mail, "yes")
            else:
                program = PROGRAMS[answered % len(PROGRAMS)]
                if "unknown-header" in program:  # Its line reads as words beside the move.
                    unclear.append(mail["To"])
                answer(provider, mail, choose(mail, rng), program)
            answered += 1

    wait_for(lambda: len(provider.to(kind="result")) == 5, "five results")
    assert "Asia/Seoul" in text_of(provider.to(SPEAKS_KOREAN[0], "receipt")[0])
    for mail in provider.mails[1:]:
        assert bool(re.search(r"요[.!?]", text_of(mail))) == (mail["To"] in SPEAKS_KOREAN)
        assert "http" not in text_of(mail)
    wait_for(lambda: imap.unread() == imap.unread("Sent") == (0, 0), "an empty mailbox")
    assert "All are as stored" in site.run("verify").stdout


def test_doctor_tries_the_round_trip(site):
    assert "came back with its token" in site.run("doctor").stdout
