"""A mailbox whose folders are labels, and what its server may say."""

from datetime import timedelta

import pytest
from django.db import connection

from games.channels.email import polling, probe
from games.channels.email.imap import MailboxError
from games.channels.email.transport import _Message
from games.models import Site
from tests.support.gmail import ALL, DRAFTS, INBOX, SENT, Gmail
from tests.support.post import raw_reply
from tortuga_site.values import imap_server


@pytest.fixture
def gmail(settings, post):
    server = Gmail()
    settings.TORTUGA_REPLY_ADDRESS = settings.TORTUGA_FROM_ADDRESS = "my.play@gmail.com"
    settings.TORTUGA_IMAP = imap_server(server.url)
    yield server
    server.stop()


@pytest.fixture
def turn(table, post, gmail):
    table.lay()
    return post.one("ann")


def sent_to(mail, address):
    message = mail.message()
    message.replace_header("To", address)
    return message.as_bytes()


def test_a_reply_and_our_copy_of_a_players_mail_are_deleted_for_good(table, turn, gmail):
    gmail.add(sent_to(turn, "ann@example.org"), SENT)
    gmail.add(raw_reply(turn, "attack"), INBOX)
    polling.poll_or_raise()
    assert table.log == [(1, "attack", "reply")] and gmail.mails == []


@pytest.mark.parametrize(
    "address", ["my.play@gmail.com", "my.play+1@gmail.com", "Me <MyPlay@googlemail.com>"]
)
def test_a_mail_to_the_mailbox_itself_stays_even_before_it_shows_in_the_inbox(turn, gmail, address):
    mail = gmail.add(sent_to(turn, address), SENT)
    polling.poll_or_raise()
    gmail.label(mail, INBOX)
    polling.poll_or_raise()
    assert gmail.mails == [mail] and set(mail.uids) == {INBOX, SENT, ALL}


def test_so_does_one_that_has_come_back_through_an_alias(turn, gmail):
    mail = gmail.add(sent_to(turn, "ann@example.org"), SENT, INBOX)
    polling.poll_or_raise()
    assert set(mail.uids) == {INBOX, SENT, ALL}


@pytest.mark.parametrize("labels", [[SENT, INBOX], [SENT], ["Games"]])
def test_the_owners_own_reply_is_played(table, turn, gmail, labels):
    gmail.add(raw_reply(turn, "attack"), *labels)
    polling.poll_or_raise()
    assert table.log == [(1, "attack", "reply")]


def test_drafts_and_all_mail_are_never_opened(table, turn, gmail):
    gmail.add(raw_reply(turn, "attack"), DRAFTS, "[Gmail]/Starred")
    polling.poll_or_raise()
    opened = {line.split('"')[1] for line in gmail.heard if line.startswith(("EXAMINE", "SELECT"))}
    assert opened == {INBOX, "Games", SENT, "[Gmail]/Trash"} and table.log == []


def test_a_test_mail_is_found_before_it_shows_in_the_inbox(gmail, monkeypatch):
    monkeypatch.setattr(_Message, "send", lambda mail: gmail.add(mail.message().as_bytes(), SENT))
    assert probe.comes_back(wait=0.1) and gmail.mails == []
    assert sum(line.startswith("LOGIN") for line in gmail.heard) == 1


def test_a_test_mail_to_another_mailbox_has_not_come_back(gmail, monkeypatch, settings):
    settings.TORTUGA_REPLY_ADDRESS = "mistyped@gmail.com"
    monkeypatch.setattr(_Message, "send", lambda mail: gmail.add(mail.message().as_bytes(), SENT))
    assert not probe.comes_back(wait=0.1) and len(gmail.mails) == 1


def test_we_name_ourselves_to_a_server_that_insists(table, turn, gmail):
    gmail.wants_id = True
    gmail.add(raw_reply(turn, "attack"), INBOX)
    polling.poll_or_raise()
    assert table.log == [(1, "attack", "reply")]


@pytest.mark.parametrize(
    ("command", "answer", "shown"),
    [
        ("LOGIN", "NO [ALERT] Too many connections", "the login in IMAP_URL: [ALERT] Too many"),
        ("LOGIN", "NO [AUTHENTICATIONFAILED] Invalid", "the user or password in IMAP_URL: [AUTH"),
        ("LOGIN", "BAD Cannot parse {line}", '"[secret]"'),
        ("EXAMINE", "NO Unsafe Login", "would not open INBOX: select failed: Unsafe Login"),
    ],
)
def test_the_servers_words_are_shown_without_the_password(gmail, command, answer, shown):
    gmail.on_command = lambda line: line.startswith(command) and answer.format(line=line)
    with pytest.raises(MailboxError) as refusal:
        polling.poll_or_raise()
    assert shown in str(refusal.value) and 'cret"' not in str(refusal.value)


class Enough(BaseException):
    pass


def watch(monkeypatch, on_pause):
    """Until `on_pause`, which is given the pauses so far, returns True."""
    pauses = []

    def sleep(seconds):
        pauses.append(seconds)
        if on_pause(pauses):
            raise Enough

    with monkeypatch.context() as patch:
        patch.setattr(polling.time, "sleep", sleep)
        patch.setattr(polling.has_new_settings, "wait", sleep)
        with pytest.raises(Enough):
            polling.watch()
    return pauses


def test_one_connection_serves_every_look_and_only_one_process_keeps_it(
    table, turn, gmail, monkeypatch
):
    def on_pause(pauses):
        if len(pauses) == 2:
            gmail.add(raw_reply(turn, "attack"), INBOX)
            if connection.vendor == "sqlite":  # PostgreSQL's lock is for each connection.
                polling.watch()
        return len(pauses) == 3

    gmail.heard.clear()
    assert watch(monkeypatch, on_pause) == [20, 20, 20]
    assert table.log == [(1, "attack", "reply")]
    assert sum(line.startswith("LOGIN") for line in gmail.heard) == 1


@pytest.mark.logs_errors
def test_failures_are_tried_less_and_less_often_until_one_works(gmail, monkeypatch):
    def on_pause(pauses):
        if len(pauses) == 7:
            assert "Try later" in Site.load().mailbox_error
            gmail.on_command = lambda line: None
        return len(pauses) == 8

    gmail.on_command = lambda line: line.startswith("LOGIN") and "NO Try later"
    assert watch(monkeypatch, on_pause) == [20, 40, 80, 160, 320, 600, 600, 20]
    assert Site.load().mailbox_error == ""


@pytest.mark.logs_errors
def test_a_folder_that_will_not_open_holds_the_clocks_only_for_a_while(table, turn, gmail, clock):
    gmail.on_command = lambda line: line == 'EXAMINE "Games"' and "NO Try later"
    gmail.add(raw_reply(turn, "attack"), "Games")
    polling.poll()
    assert "Try later" in Site.load().mailbox_error
    clock.jump(timedelta(minutes=30))
    polling.poll()
    assert Site.load().mailbox_error == "" and table.log == []
    gmail.on_command = lambda line: None
    clock.jump(timedelta(minutes=30))
    polling.poll()
    assert table.log == [(1, "attack", "reply")]
