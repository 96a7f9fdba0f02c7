"""Mail through a real SMTP server that is down, slow to accept, or refusing."""

import sys
from datetime import timedelta

import pytest
from django.utils import timezone

from games.channels.email import delivery
from games.models import Move, Outbox, Site
from games.services.accounts import signin
from games.services.moderation import games
from games.worker import sweep
from tests.support.live import text_of
from tests.support.tables import DAY, Table


@pytest.mark.logs_errors
def test_while_no_mail_can_go_the_clock_stands_still(table, clock, smtp):
    table.lay()
    smtp.stop()
    clock.advance(days=3)
    assert table.log == [] and Site.load().mail_error
    smtp.start()
    clock.advance(minutes=5)
    assert len(smtp.mails) == 5 and not Site.load().mail_error
    assert table.decision.deadline == timezone.now() + DAY
    assert "Answer by Fri 12:05" in text_of(smtp.to("ann@example.org")[0])


def test_after_a_wait_a_player_gets_one_current_mail_and_no_backlog(table, smtp):
    table.lay().play(1, "look 1 2")
    for seat in (2, 3, 4, 5):
        table.play(seat, "look 3 4")
    sweep.sweep()
    assert [mail["X-Tortuga-Kind"] for mail in smtp.to("ann@example.org")] == ["turn"]
    assert [mail["X-Tortuga-Kind"] for mail in smtp.to("bo@example.org")] == ["notice"]


def test_a_sign_in_link_goes_before_the_mail_that_is_waiting(table, smtp):
    signin.request_signin("new@example.org")
    assert delivery.send_due(most=1) == 1
    assert len(smtp.to("new@example.org")) == 1 and Outbox.objects.count() >= 5


def test_a_refused_address_concerns_that_player_alone(table, clock, smtp):
    smtp.refusals["bo@example.org"] = "550 5.1.1 No such user"
    table.lay(turn=2)
    clock.advance(DAY)
    assert table.player(2).bounced_at and table.log[0][::2] == (2, "clock")
    assert any("does not reach Bo" in mail["Subject"] for mail in smtp.to("ann@example.org"))


def test_a_deferred_mail_is_tried_again_soon_and_then_less_often(table, clock, smtp):
    smtp.refusals["ann@example.org"] = "451 4.7.1 Greylisted"
    table.lay()
    waits = []
    for _ in range(4):
        sweep.sweep()
        waits.append(Outbox.objects.first().due_at - timezone.now())
        clock.jump(waits[-1])
    assert waits == sorted(set(waits)) and waits[0] < timedelta(seconds=5)
    smtp.refusals.clear()
    sweep.sweep()
    assert len(smtp.to("ann@example.org", "turn")) == 1


def test_a_crash_repeats_a_mail_under_its_id_but_new_content_gets_a_new_one(
    db, clock, smtp, monkeypatch
):
    table = Table(turn_time=None).lay()

    def crash_after_sending():
        with monkeypatch.context() as patch:
            patch.setattr(delivery.gathering, "settle", lambda *bag: sys.exit())
            with pytest.raises(SystemExit):
                sweep.sweep()

    crash_after_sending()
    crash_after_sending()
    table.play(1, "look 1 2")
    sweep.sweep()
    first, again, changed = (mail["Message-ID"] for mail in smtp.to("ann@example.org"))
    assert first == again != changed


def test_someone_on_the_page_is_mailed_only_after_two_minutes(table, clock, post):
    table.lay()
    post.new()
    table.play(1, "attack", Move.Via.PAGE)
    assert sorted(mail.to[0][:2] for mail in post.new(kind="turn")) == ["bo", "cy"]
    clock.advance(seconds=119)
    assert post.new() == []
    clock.advance(seconds=1)
    post.one("ann", "turn")


def test_and_not_at_all_if_they_have_answered(table, clock, post):
    table.lay()
    post.new()
    table.play(1, "attack", Move.Via.PAGE)
    table.play(1, via=Move.Via.PAGE)
    clock.advance(minutes=5)
    assert post.new("ann") == []


def test_that_holds_when_others_have_moved_in_between(table, clock, post):
    table.lay()
    post.new()
    table.play(1, "look 1 2", Move.Via.PAGE)
    table.play(2, "force 1 1 2")
    assert post.new("ann") == []
    clock.advance(minutes=2)
    post.one("ann", "turn")


def test_an_unknown_user_is_a_bounce_whatever_else_the_server_says(table, smtp):
    smtp.refusals["bo@example.org"] = "550 5.1.1 User unknown in relay recipient table"
    sweep.sweep()
    assert table.player(2).bounced_at and not Site.load().mail_error


@pytest.mark.parametrize(
    "answer",
    [
        pytest.param("554 5.7.1 Client host blocked", marks=pytest.mark.logs_errors),
        pytest.param("554 5.7.1 Relay access denied", marks=pytest.mark.logs_errors),
        pytest.param("550 5.7.1 Refused by policy", marks=pytest.mark.logs_errors),
    ],
)
def test_a_refusal_of_us_is_no_bounce_and_runs_no_clock(table, clock, smtp, answer):
    smtp.refusals = {tenure.player.email: answer for tenure in table.game.tenures.all()}
    clock.advance(days=1, hours=1)
    assert table.log == [] and table.player(1).takes_mail


def test_a_very_short_clock_starts_when_the_mail_goes(db, clock, smtp):
    table = Table(turn_time=timedelta(seconds=2))
    clock.jump(seconds=3)
    delivery.send_due()
    assert table.decision.deadline == timezone.now() + timedelta(seconds=2)


@pytest.mark.logs_errors
def test_the_clock_waits_for_new_links_that_cannot_be_sent(table, clock, smtp, moderator):
    table.lay()
    clock.advance(hours=23)
    smtp.stop()
    games.revoke_links(table.game, moderator, 1, "leaked")
    clock.advance(hours=2)
    assert table.log == []
