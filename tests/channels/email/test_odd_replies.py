"""Replies that come to our From address, and replies that we cannot open."""

from email import message_from_bytes
from types import SimpleNamespace

import pytest
from anymail.backends.test import EmailBackend
from anymail.inbound import AnymailInboundMessage

from games.channels.email import intake, webhooks
from games.channels.email.providers import quirks
from games.models import Mail, Received
from games.services.seating import seats
from games.worker import sweep
from tests.support.post import raw_reply
from tortuga_site.values import imap_server

ATTACKED = [(1, "attack", "reply")]


@pytest.fixture
def turn(table, post):
    table.lay()
    return post.one("ann", "turn")


@pytest.fixture
def to_sender(turn, settings):
    def write(**headers):
        usual = {"To": settings.TORTUGA_FROM_ADDRESS, "In-Reply-To": id_of(turn)}
        return raw_reply(turn, "attack", **usual | headers)

    return write


def id_of(mail):
    return mail.extra_headers["Message-ID"]


def pipe(raw):
    return intake.receive_raw(raw, Received.Via.PIPE)


def hook(raw):
    message = AnymailInboundMessage.parse_raw_mime_bytes(raw)
    webhooks.take_reply(SimpleNamespace(message=message))


@pytest.mark.parametrize("way", [pipe, hook])
def test_a_reply_to_our_from_address_counts(table, to_sender, way):
    way(to_sender())
    assert table.log == ATTACKED


def test_it_counts_in_a_mailbox_too(table, to_sender, imap, settings):
    settings.TORTUGA_IMAP = imap_server(imap.url)
    imap.add(to_sender())
    sweep.sweep()
    assert table.log == ATTACKED


def test_it_needs_the_seats_address_and_that_mails_own_id(table, turn, to_sender):
    for wrong in (
        {"From": "bo@example.org"},
        {"From": '"ann@example.org" <eve@example.net>'},
        {"To": "friend@example.net"},
        {"In-Reply-To": turn.extra_headers["References"]},  # Every seat knows the game's thread.
        {"In-Reply-To": f"<{'a' * 26}@example.org>"},
    ):
        pipe(to_sender(**wrong))
        assert table.log == [], wrong
    pipe(to_sender())
    assert table.log == ATTACKED


def test_an_id_that_could_be_guessed_does_not_count(turn, to_sender):
    old = "<179.42.1234567@example.org>"
    assert Mail.objects.filter(message_id=id_of(turn)).update(message_id=old)
    assert not pipe(to_sender(**{"In-Reply-To": old}))


def test_new_locks_shut_this_door_too(table, post, to_sender):
    seats.rekey(table.tenure(1))
    pipe(to_sender())
    assert table.log == [] and "no longer works" in post.last("ann").body


def test_it_counts_where_a_provider_has_replaced_the_id(table, turn, to_sender):
    turn.connection = EmailBackend()
    quirks.prepare(turn)
    theirs = "<1@provider.example>"
    references = f"{turn.extra_headers['References']} {theirs}"
    pipe(to_sender(**{"In-Reply-To": theirs, "References": references}))
    assert table.log == ATTACKED


def mixed(kind, text=""):
    parts = f"--b\n\n{text}\n--b\nContent-Type: {kind}\n\nAAAA\n--b--\n"
    return f"Content-Type: multipart/mixed; boundary=b\n\n{parts}"


def with_body(turn, body):
    return f"From: {turn.to[0]}\nTo: {turn.reply_to[0]}\n{body}".encode()


@pytest.mark.parametrize("way", [pipe, hook])
@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("Content-Type: application/pkcs7-mime; smime-type=signed-data\n\nAA", "off signing"),
        ("Content-Type: application/pkcs7-mime; smime-type=enveloped-data\n\nAA", "off encryption"),
        (mixed("application/octet-stream; name=smime.p7m"), "off both"),
        (mixed("application/pgp-encrypted").replace("mixed", "encrypted"), "off encryption"),
        ("\n-----BEGIN PGP MESSAGE-----\n\nAAAA", "off encryption"),
        (mixed("application/ms-tnef"), "Plain Text or HTML"),
    ],
)
def test_mail_that_we_cannot_open_is_told_why(table, post, turn, body, advice, way):
    way(with_body(turn, body))
    assert table.log == [] and advice in " ".join(post.one("ann").body.split())


@pytest.mark.parametrize("kind", ["application/ms-tnef", "application/pkcs7-signature"])
def test_text_beside_such_a_part_is_read(table, turn, kind):
    intake.receive_parsed(
        message_from_bytes(with_body(turn, mixed(kind, "attack"))), Received.Via.WEBHOOK
    )
    assert table.log == ATTACKED
