"""Whose fault a refusal is, and who pays for it. The SMTP server is real."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.channels.email import bounces, delivery, refusals
from games.channels.email.failures import without_secrets
from games.channels.email.judging import Blame
from games.models import Mail, Outbox, Player, Site
from games.services.accounts import signin
from games.services.play import presence, talk
from games.services.seating import host
from games.worker import sweep
from tests.support.live import text_of
from tests.support.pages import seated, words
from tests.support.tables import DAY, Table

QUOTA = "550 5.4.5 Daily user sending limit exceeded"
UNEXPLAINED = "550 Administrative prohibition"


def pass_time(clock, hours, step=3):
    for _ in range(hours // step):
        clock.advance(hours=step)


def subjects(smtp, name):
    return [mail["Subject"] for mail in smtp.to(f"{name}@example.org")]


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    ("step", "answer"),
    [
        ("refuses_all", QUOTA),
        ("refuses_all", "554 Service unavailable; client host blocked"),
        ("refuses_all", UNEXPLAINED),
        ("after_data", QUOTA),
        ("after_data", "451 4.3.0 Oops"),
    ],
)
def test_our_fault_holds_mail_however_long_and_then_all_are_asked(table, clock, smtp, step, answer):
    table.lay()
    setattr(smtp, step, answer)
    pass_time(clock, 5 * 24, step=24)
    assert table.log == [] and not Player.objects.exclude(bounced_at=None).exists()
    assert answer in Site.load().mail_error
    setattr(smtp, step, "")
    clock.advance(minutes=10)
    assert len(smtp.mails) == len({mail["To"] for mail in smtp.mails}) == 5
    assert not Site.load().mail_error and not Player.objects.exclude(mail_error="").exists()
    assert table.decision.deadline == timezone.now() + DAY


@pytest.mark.logs_errors
def test_a_server_that_has_had_enough_is_not_hammered(table, clock, smtp):
    smtp.refuses_all = QUOTA
    for _ in range(16):
        clock.advance(minutes=10)
    smtp.tries.clear()
    for _ in range(30):
        clock.advance(minutes=1)
    assert 2 <= len(smtp.tries) <= 4 and len(set(smtp.tries)) > 1


@pytest.mark.parametrize(
    "answer",
    [
        "550 5.7.1 <x@relay.example>: Recipient address rejected",
        "554 5.7.1 Relay access denied",
        "421 4.7.0 Closing",
        QUOTA,
    ],
)
def test_one_refused_sign_in_holds_up_nobody(table, clock, smtp, answer):
    smtp.refusals["x@relay.example"] = answer
    signin.request_signin("x@relay.example")
    clock.advance(seconds=3)
    assert smtp.tries[0] == "x@relay.example" and len(smtp.mails) == 5
    assert not Site.load().mail_error


def told_of_bo(smtp, name):
    return sum("Mail does not reach Bo" in subject for subject in subjects(smtp, name))


@pytest.mark.parametrize(
    "answer",
    [
        UNEXPLAINED,
        "552 5.2.2 Mailbox full",
        "552 Quota exceeded",
        "421 4.7.0 Try again later",
        "550 5.7.1 client host blocked",
    ],
)
def test_one_players_refusal_is_theirs_whatever_its_words(table, clock, smtp, answer):
    table.lay(turn=2)
    smtp.refusals["bo@example.org"] = answer
    pass_time(clock, 2, step=1)
    assert told_of_bo(smtp, "ann") == 1 and answer in table.player(2).mail_error
    pass_time(clock, 45, step=15)
    assert table.decision.deadline is None and table.log == []
    assert Client().get("/healthz?all").status_code == 200
    pass_time(clock, 2, step=1)
    assert table.log[0][::2] == (2, "bot") and table.player(2).takes_mail
    assert told_of_bo(smtp, "ann") == 1
    cy = seated(table, 3)
    assert "Our mail does not reach Bo, so a bot stands in." in words(cy.get(cy.here))

    smtp.refusals.clear()
    clock.advance(hours=1)
    assert "our mail to you was refused" in text_of(smtp.to("bo@example.org")[0])
    assert presence.come_back(table.tenure(2))
    assert not table.game.pauses.filter(ends_at=None).exists()


def test_in_a_quiet_game_the_mail_to_the_host_is_the_evidence(table, clock, smtp):
    table.lay()
    sweep.sweep()
    smtp.refusals["bo@example.org"] = QUOTA
    table.play(1, "look 1 2")
    pass_time(clock, 3, step=1)
    pass_time(clock, 48, step=24)
    assert told_of_bo(smtp, "ann") == 1 and table.tenure(2).stand_in_since


@pytest.mark.logs_errors
@pytest.mark.parametrize("answer", [QUOTA, UNEXPLAINED, "552 5.2.2 Mailbox full"])
def test_if_that_mail_is_refused_too_nobody_is_given_up_on(table, clock, smtp, answer):
    table.lay()
    sweep.sweep()
    smtp.refuses_all = answer
    table.play(1, "look 1 2")
    pass_time(clock, 3, step=1)
    pass_time(clock, 4 * 24, step=24)
    assert len(table.log) == 1 and Client().get("/healthz?all").status_code == 503
    smtp.refuses_all = ""
    pass_time(clock, 2, step=1)
    assert len(smtp.to("bo@example.org", "turn")) == 1 and told_of_bo(smtp, "ann") == 0


def test_another_player_is_told_when_the_host_is_the_one(table, clock, smtp):
    table.lay()
    smtp.refusals["ann@example.org"] = QUOTA
    pass_time(clock, 2, step=1)
    assert "Mail does not reach Ann" in subjects(smtp, "bo")[-1]


def test_refused_news_costs_nobody_their_seat(table, clock, smtp):
    table.lay(turn=2)
    smtp.refusals["cy@example.org"] = UNEXPLAINED
    host.pause(table.game, table.player(1))
    pass_time(clock, 72, step=12)
    assert "cy@example.org" in smtp.tries and not table.player(3).owed.filter(topic="start")
    assert not table.tenure(3).stand_in_since
    assert not any("does not reach" in mail["Subject"] for mail in smtp.mails)


def test_a_mailbox_that_is_emptied_gets_its_question(table, clock, smtp):
    table.lay(turn=2)
    smtp.refusals["bo@example.org"] = "552 5.2.2 Mailbox full"
    pass_time(clock, 30)
    smtp.refusals.clear()
    clock.advance(minutes=30)
    assert len(smtp.to("bo@example.org", "turn")) == 1 and table.log == []


@pytest.mark.logs_errors
def test_two_bad_addresses_do_not_pass_for_our_fault_for_ever(table, clock, smtp):
    sweep.sweep()
    table.lay().play(1, "attack")
    table.play(1)
    smtp.refusals = {"bo@example.org": UNEXPLAINED, "cy@example.org": UNEXPLAINED}
    clock.advance(minutes=1)
    assert "One player after another" in Site.load().mail_error
    pass_time(clock, 4, step=1)
    pass_time(clock, 48, step=12)
    assert not Site.load().mail_error
    assert sum("delayed" in mail["Subject"] for mail in smtp.mails) == 1
    assert sum("does not reach" in subject for subject in subjects(smtp, "ann")) == 2
    assert table.tenure(2).stand_in_since and table.tenure(3).stand_in_since


def test_two_dead_addresses_in_a_row_are_dead(table, smtp):
    smtp.refusals = dict.fromkeys(["di@example.org", "ed@example.org"], "550 5.1.1 No such user")
    sweep.sweep()
    assert Player.objects.exclude(bounced_at=None).count() == 2 and not Site.load().mail_error


def test_a_line_that_drops_after_every_mail_makes_a_few_copies_and_costs_no_turn(db, clock, smtp):
    table = Table(people=1, bots=2).lay(roger=[1, 2], dutchman=[3])
    smtp.after_data = "drop"
    for _ in range(10):
        clock.advance(minutes=1)
    assert len(smtp.mails) == refusals.MOST_COPIES
    assert "gave no answer" in table.player(1).mail_error
    assert 2.9 * DAY < table.decision.deadline - timezone.now() < 3 * DAY


def test_that_grace_ends_with_the_next_mail_that_goes(table, clock, smtp):
    table.lay()
    smtp.after_data = "drop"
    for _ in range(3):
        clock.advance(minutes=1)
    smtp.after_data = ""
    for seat in (1, 2, 3, 4, 5):
        table.play(seat, "look 1 2")
    sweep.sweep()
    assert table.decision.deadline == timezone.now() + DAY


def test_a_server_that_hangs_up_after_each_mail_holds_nothing(table, smtp, monkeypatch):
    real = smtp.handle_RCPT

    async def one_at_a_time(server, session, *rest):
        is_used, session.is_used = hasattr(session, "is_used"), True
        return "421 4.7.0 Too many messages" if is_used else await real(server, session, *rest)

    smtp.stop()
    monkeypatch.setattr(smtp, "handle_RCPT", one_at_a_time)
    smtp.start()
    assert delivery.send_due() == 5


@pytest.mark.logs_errors
@pytest.mark.parametrize("error", [ValueError, RecursionError, MemoryError, UnicodeError])
def test_one_mail_that_raises_harms_only_itself(table, clock, smtp, monkeypatch, error):
    real = delivery.Transport._send

    def send(self, draft, to, message_id):
        if to == "ann@example.org":
            raise error
        real(self, draft, to, message_id)

    monkeypatch.setattr(delivery.Transport, "_send", send)
    table.lay()
    clock.advance(days=3)
    assert len(smtp.mails) == 4 and table.log == []


@pytest.mark.logs_errors
def test_the_servers_words_are_kept_without_secrets(table, smtp, settings, caplog):
    settings.ANYMAIL = {"POSTMARK_SERVER_TOKEN": "hunter2-key"}
    token = table.token(1)
    smtp.after_data = f"554 Blocked: <ann@example.org> hunter2-key http://x.example/play/{token}/"
    sweep.sweep()
    kept = [Site.load().mail_error, table.player(1).mail_error, Outbox.objects.first().error]
    for said in (*kept, caplog.text):
        assert "554 Blocked: <[address]> [secret] http://x.example/play/[token]/" in said
    assert without_secrets("at smtp://me:pw@host\r\nX: y") == "at smtp://host X: y"


class TestReturnedMail:
    @staticmethod
    def come_back(name="bo", blame=Blame.US):
        mail = Mail.objects.filter(to=f"{name}@example.org", kind="turn").latest("pk")
        bounces.heed(mail.player, mail, blame, "You have reached a limit for sending mail")

    def test_its_question_is_asked_again_with_all_its_time(self, table, clock, smtp):
        table.lay(turn=2)
        clock.advance(hours=5)
        self.come_back()
        assert table.decision.deadline is None and "a limit" in table.player(2).mail_error
        clock.advance(hours=5)
        _, again = smtp.to("bo@example.org", "turn")
        assert table.decision.deadline == timezone.now() + DAY
        assert "Answer by Tue 22:00" in text_of(again)

    def test_forged_reports_hold_one_clock_for_two_days_at_most(self, table, clock, smtp):
        table.lay().play(1, "attack")
        sweep.sweep()
        began = timezone.now()
        while not table.tenure(2).stand_in_since:
            self.come_back()
            assert not Site.load().mail_error
            clock.advance(hours=2)
        assert 2 * DAY <= timezone.now() - began <= 2 * DAY + timedelta(hours=4)
        assert table.game.moves.get(seat=3, via="clock").at == began + DAY
        assert len(smtp.to("bo@example.org", "turn")) <= 9
        assert sum("does not reach Bo" in subject for subject in subjects(smtp, "ann")) == 1

    def test_a_report_on_a_question_since_answered_stops_no_clock(self, table, smtp):
        table.lay(turn=2)
        sweep.sweep()
        table.play(2, "look 1 2")
        self.come_back()
        assert table.player(2).mail_error and not table.game.pauses.exists()
        assert not table.player(2).owed.exists()

    def test_what_it_held_is_told_again(self, db, clock, smtp):
        table = Table(has_whispers=True).lay()
        sweep.sweep()
        talk.say(table.tenure(3), "Follow my lead", to=2)
        table.play(1, "look 1 2")
        sweep.sweep()
        self.come_back()
        clock.advance(hours=1)
        first, again = smtp.to("bo@example.org", "turn")
        assert "Follow my lead" in text_of(first) and "Follow my lead" in text_of(again)
