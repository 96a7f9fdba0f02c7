"""The operator gets the same line in the log, in `doctor`, in the admin and at /healthz?all."""

import io
from contextlib import suppress
from datetime import timedelta
from html import unescape

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from games.management import checkup
from games.models import Heartbeat, Player, Site
from games.selectors import troubles
from games.worker import sweep
from games.worker.threads import Watch
from tests.support.pages import signed_in
from tortuga_site import disk, values


def doctor(*flags):
    said = io.StringIO()
    with suppress(CommandError):
        call_command("doctor", "--wait", "0", *flags, stdout=said)
    return said.getvalue()


def first_page(moderator):
    return unescape(signed_in(moderator).get("/admin/").text)


@pytest.fixture
def the_line(moderator, caplog):
    def everywhere():
        answer = Client().get("/healthz?all", headers={"Accept-Language": "ko"})
        (line,) = answer.text.splitlines()
        assert answer.status_code == 503 and Client().get("/healthz").text == "ok\n"
        assert f"FAIL  Trouble: {line}\n" in doctor()
        assert line in first_page(moderator)
        assert caplog.messages.count(line) == 1 and "Service Unavailable" not in caplog.text
        return line

    return everywhere


@pytest.fixture
def mailbox(settings, imap):
    settings.TORTUGA_REPLY_ADDRESS = "play@example.org"
    settings.TORTUGA_IMAP = values.imap_server(imap.url)
    return imap


@pytest.mark.logs_errors
def test_a_server_that_holds_our_mail(table, clock, smtp, the_line, client):
    for player in Player.objects.all():
        smtp.refusals[player.email] = f"550 5.4.5 <{player.email}> Daily sending limit exceeded"
    table.lay()
    sweep.sweep()
    assert the_line().endswith("550 5.4.5 <[address]> Daily sending limit exceeded")
    smtp.refusals.clear()
    clock.advance(minutes=15)
    assert client.get("/healthz?all").text == "ok\n"


def test_a_question_that_waits_for_the_budget(table, smtp, settings, the_line):
    settings.TORTUGA_MAIL_PER_DAY = 2
    table.lay()
    for seat in (1, 2, 3):
        sweep.sweep()
        if not troubles.current():
            table.play(seat, "look 1 2")
    assert "TORTUGA_MAIL_PER_DAY" in the_line()


@pytest.mark.logs_errors
def test_a_mailbox_that_cannot_be_read(db, clock, mailbox, the_line, client):
    mailbox.stop()
    sweep.sweep()
    sweep.sweep()
    assert "Connection refused" in the_line()
    mailbox.start()
    sweep.sweep()
    assert client.get("/healthz?all").status_code == 200


@pytest.mark.logs_errors
def test_a_poll_that_has_stalled(db, clock, mailbox, the_line, client):
    sweep.sweep()
    assert client.get("/healthz?all").status_code == 200
    clock.jump(minutes=3)
    Heartbeat.objects.exclude(part=Heartbeat.Part.IMAP).update(at=timezone.now())
    watch = Watch()
    for _ in range(4):
        watch.look()
    assert the_line().endswith("The mailbox has not been read since 2027-01-04 12:00 UTC.")


def test_the_public_line_names_no_address(db, client):
    sweep.sweep()
    Site.change(mail_error="554 5.7.1 play@example.org [203.0.113.9] [2001:db8::9] is blocked")
    assert "play@example.org [203.0.113.9]" in troubles.current()[0].line
    public = client.get("/healthz?all").text
    assert public.endswith(" 554 5.7.1 [address] [[address]] [[address]] is blocked\n")


def test_the_latest_words_of_servers_are_shown_once_each(db, clock, moderator):
    said = [("old", 49), ("<b>full</b>", 3), ("<b>full</b>", 1), ("greylisted", 2)]
    for number, (words, hours) in enumerate(said):
        at = timezone.now() - timedelta(hours=hours)
        Player.objects.create(email=f"{number}@example.org", mail_error=words, mail_error_at=at)
    assert troubles.latest_refusals() == ["<b>full</b>", "greylisted"]
    assert "said: <b>full</b>\nnote  A server lately said: greylisted\n" in doctor()
    page = signed_in(moderator).get("/admin/").text
    assert "<li>&lt;b&gt;full&lt;/b&gt;</li><li>greylisted</li></ul>" in page


def test_a_full_disk(db, client, moderator, monkeypatch):
    sweep.sweep()
    monkeypatch.setattr(disk, "_LEAST_FREE", 2**62)
    assert client.get("/healthz?all").text == f"{disk.FULL}\n"
    assert doctor() == f"FAIL  Database: {disk.FULL}\n" and disk.FULL in first_page(moderator)


def test_doctor_goes_on_after_a_check_that_raises(db, monkeypatch):
    def broken():
        raise RuntimeError("no route to smtp://me:hunter22@example.org")

    monkeypatch.setattr(checkup, "address", broken)
    said = doctor()
    assert "FAIL  Address: RuntimeError: no route to smtp://example.org\n" in said
    assert "Games: " in said


def test_doctor_names_a_no_break_space(db, smtp, mailbox, settings):
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "play", "abcd\xa0efgh"
    settings.TORTUGA_IMAP = values.imap_server(mailbox.url.replace("secret", "abcd\xa0efgh"))
    said = doctor()
    assert "EMAIL_URL holds a no-break space" in said and "IMAP_URL holds a no-break space" in said
    assert "abcd" not in said


@pytest.mark.draws
def test_doctors_mails_are_shaped_like_a_turn_mail(table, smtp, settings):
    def shape(mail):
        threading = {"In-Reply-To", "References", "List-Id", "List-Unsubscribe", "Reply-To"}
        assert threading < set(mail)
        return set(mail), [part.get_content_type() for part in mail.walk()]

    settings.TORTUGA_REPLY_ADDRESS = "play@example.org"
    table.lay()
    sweep.sweep()
    (turn,) = smtp.to(kind="turn")
    assert "Nothing came back" in doctor("--send-to", "me@example.org", "--wait", "0.01")
    test, probe = smtp.mails[-2:]
    assert test["To"] == "me@example.org" and probe["To"].startswith("play+")
    assert shape(test) == shape(probe) == shape(turn)
    *_, html, picture = test.walk()
    assert picture.get_content().startswith(b"\x89PNG")
    assert f"cid:{picture['Content-ID'].strip('<>')}" in html.get_content()
