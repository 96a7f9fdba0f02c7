"""One mail harms only itself, by whichever way it comes."""

from email import message_from_bytes

import pytest

from games.channels.email import folders, intake, polling
from games.channels.email.imap import Declined, Mailbox, MailboxError
from games.channels.email.mime import message, parts
from games.models import Received, Site
from tests.support.post import raw_reply
from tests.support.reports import multipart
from tortuga_site.values import imap_server

BAD_SUBJECT = "Subject: =?iso-2022-jp-2?b?Gy5KG04P?=\n"
STRANGER = f"From: eve@example.net\nTo: play+{'a' * 26}@example.org\n"
ATTACK = ("text/plain", "attack")


@pytest.fixture
def turn(table, post):
    table.lay()
    return post.one("ann")


@pytest.fixture
def box(turn, imap, settings):
    settings.TORTUGA_IMAP = imap_server(imap.url)
    return imap


@pytest.fixture(params=["pipe", "webhook", pytest.param("imap", marks=pytest.mark.live)])
def deliver(request):
    def by_imap(raw):
        request.getfixturevalue("box").add(raw)
        polling.poll_or_raise()

    return {
        "pipe": lambda raw: intake.receive_raw(raw, "pipe"),
        "webhook": lambda raw: intake.receive_parsed(message_from_bytes(raw), "webhook"),
        "imap": by_imap,
    }[request.param]


def from_ann(turn):
    return f"From: ann@example.org\nTo: {turn.reply_to[0]}\n"


def nested(depth):
    return "".join(
        f"Content-Type: multipart/mixed; boundary={n}x\n\n--{n}x\n" for n in range(depth)
    )


def fail(*_):
    raise RuntimeError("unforeseen")


def test_a_subject_that_breaks_its_codec_stops_nothing(table, turn, deliver):
    deliver(f"{STRANGER}{BAD_SUBJECT}\nattack".encode())
    deliver(f"{from_ann(turn)}{BAD_SUBJECT}\nattack".encode())
    assert table.log == [(1, "attack", "reply")]


def test_a_body_is_read_only_for_a_token_of_ours(turn, monkeypatch):
    read, split = [], parts.split
    monkeypatch.setattr(parts, "split", lambda raw: read.append(raw) or split(raw))
    reply = raw_reply(turn, "attack")
    assert not intake.receive_raw(f"{STRANGER}\nattack".encode(), "pipe")
    assert intake.receive_raw(reply, "pipe") and read == [reply]


PAST_A_LIMIT = {
    "lines": ("X: y\n" * 2000 + "\nattack", "2000 lines or 256 KB of headers"),
    "bytes": (f"X: {'y' * 900}\n" * 300 + "\nattack", "256 KB of headers"),
    "inner": (nested(1) + "X: y\n" * 2000 + "\nattack", "2000 lines"),
    "parts": (multipart("", "mixed", *[ATTACK] * 100).decode(), "over 100 parts"),
    "depth": (nested(21) + "\nattack", "over 20 deep"),
}


@pytest.mark.parametrize("shape", PAST_A_LIMIT)
def test_a_player_is_told_which_limit_their_reply_passed(table, post, turn, deliver, shape):
    rest, said = PAST_A_LIMIT[shape]
    deliver((from_ann(turn) + rest).encode())
    assert table.log == [] and said in " ".join(post.one("ann").body.split())


@pytest.mark.parametrize(
    "rest",
    [
        "X: y\n" * 1998 + "\nattack",
        multipart("", "mixed", ATTACK, *[("image/png", "x")] * 98).decode(),
        nested(20) + "\nattack",
    ],
    ids=["lines", "parts", "depth"],
)
def test_a_reply_at_a_limit_is_played(table, turn, rest):
    intake.receive_raw((from_ann(turn) + rest).encode(), "pipe")
    assert table.log == [(1, "attack", "reply")]


@pytest.mark.logs_errors
@pytest.mark.parametrize("step", [(message, "_text"), (message, "_decode_words")])
def test_a_reply_that_cannot_be_read_is_answered(table, post, turn, deliver, monkeypatch, step):
    monkeypatch.setattr(*step, fail)
    deliver(f"{STRANGER}Subject: Hello\n\nattack".encode())
    deliver(raw_reply(turn, "attack"))
    assert Received.objects.get().problem == "unreadable"
    assert table.log == [] and "could not read your reply" in post.one("ann").body


@pytest.mark.logs_errors
@pytest.mark.parametrize("folder", ["INBOX", "Junk", "Trash", "Sent"])
def test_a_poll_passes_over_a_mail_whatever_it_raises(
    table, turn, box, monkeypatch, caplog, folder
):
    read = folders.read_headers
    monkeypatch.setattr(
        folders, "read_headers", lambda raw: fail() if b"eve@" in raw else read(raw)
    )
    box.add(STRANGER.encode(), folder)
    box.add(raw_reply(turn, "attack"), "INBOX" if folder == "Sent" else folder)
    polling.poll_or_raise()
    assert table.log == [(1, "attack", "reply")] and box.unread(folder) == (1, 1)
    assert f"in {folder} cannot be read" in caplog.text


@pytest.mark.logs_errors
@pytest.mark.parametrize("error", [Declined("Refused."), MailboxError("It hung up.")])
def test_a_mail_that_the_server_withholds_fails_polls_only_for_a_while(
    table, turn, box, clock, monkeypatch, error
):
    headers = Mailbox.headers

    def withhold(self, uid):
        if uid == 1:
            raise error
        return headers(self, uid)

    monkeypatch.setattr(Mailbox, "headers", withhold)
    box.add(STRANGER.encode())
    box.add(raw_reply(turn, "attack"))
    for _ in range(2):
        polling.poll()
    assert table.log == [(1, "attack", "reply")] and Site.load().mailbox_error
    clock.jump(folders.PATIENCE)
    for _ in range(2):
        polling.poll()
    assert Site.load().mailbox_error == ""


@pytest.mark.logs_errors
def test_a_failing_poll_keeps_its_cause_without_the_password(box, monkeypatch):
    def dial(server):
        raise UnicodeError(f"cannot send {server.password} so")

    with monkeypatch.context() as patch:
        patch.setattr(polling, "connect", dial)
        polling.poll()
    assert Site.load().mailbox_error == "UnicodeError: cannot send [secret] so"
    polling.poll()
    assert Site.load().mailbox_error == ""
