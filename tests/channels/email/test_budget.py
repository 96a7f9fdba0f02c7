from datetime import timedelta

import pytest
from django.utils import timezone

from games.channels.email import delivery
from games.models import BudgetedMail, Mail, Outbox, Player
from games.notices import topics
from games.services import outbox
from games.services.accounts import signin
from games.worker import sweep
from tests.support.post import kind_of
from tests.support.tables import DAY, Table
from tortuga_site import values


@pytest.fixture(autouse=True)
def budget(settings):
    settings.TORTUGA_MAIL_PER_DAY = 40


def spend(mails, *, is_question):
    BudgetedMail.objects.bulk_create(
        BudgetedMail(is_question=is_question, share=f"other {n}") for n in range(mails)
    )


def test_without_a_budget_nothing_is_counted(table, post, settings):
    settings.TORTUGA_MAIL_PER_DAY = None
    assert len(post.new()) == 5 and not BudgetedMail.objects.exists()


def test_half_is_kept_for_questions_and_news_waits(table, clock, post):
    spend(20, is_question=False)
    assert [kind_of(mail) for mail in post.new()] == ["turn", "turn"]
    clock.advance(hours=23)
    assert post.new(kind="notice") == [] and Outbox.objects.filter(topic="start").count() == 3
    clock.advance(hours=1)
    assert post.new(kind="notice") and not Outbox.objects.filter(topic="start").exists()


def test_a_question_that_waits_stops_its_clock(table, clock, post):
    table.lay()
    spend(40, is_question=True)
    clock.advance(hours=23)
    assert post.new() == [] and table.decision.deadline is None
    clock.advance(hours=1)
    assert len(post.new()) == 5 and table.decision.deadline == timezone.now() + DAY


def test_the_first_mail_that_comes_free_is_a_question(table, clock, post):
    table.lay(turn=5)
    spend(1, is_question=True)
    clock.jump(hours=1)
    spend(39, is_question=True)
    clock.advance(hours=23)
    assert [(mail.to, kind_of(mail)) for mail in post.new()] == [(["ed@example.org"], "turn")]


def test_what_can_be_dropped_is_dropped_first(table, post):
    table.lay()
    post.new()
    spend(8, is_question=False)
    outbox.tell(topics.MailHeld(), seat=table.tenure(2))
    outbox.tell(topics.Resent(), seat=table.tenure(3))
    assert post.one().to == ["cy@example.org"] and not Outbox.objects.exists()


def test_one_chatty_seat_has_a_small_share_and_is_still_asked(table, post):
    table.lay()
    mail = post.last("bo")
    for n in range(9):
        post.reply(mail, "status" + " please" * (n % 2))
        sweep.sweep()
    assert len(post.new("bo")) == 3
    table.play(1, "look 1 2")
    post.one("bo", "turn")


def test_a_seat_cannot_use_up_the_questions_either(table, post):
    table.lay()
    for _ in range(12):
        outbox.ask_again(table.game.decisions.all())
        sweep.sweep()
    assert len(post.new("ann", "turn")) == 8


def test_a_flood_of_sign_ins_has_a_small_share_and_leaves_no_backlog(db, clock, post):
    for n in range(60):
        signin.request_signin(f"stranger{n}@example.org")
    assert len(post.new()) == 4 and not Outbox.objects.exists()
    Player.objects.create(email="flo@example.org", confirmed_at=timezone.now())
    signin.request_signin("flo@example.org")
    Table()
    assert len(post.new()) == 6


def test_no_24_hours_hold_more_than_the_budget(db, clock, post, settings):
    settings.TORTUGA_MAIL_PER_DAY = 12
    tables = [Table(seed=seed) for seed in (1, 2)]
    for _ in range(24):
        for table in tables:
            if table.decision.is_told:
                table.play()
        clock.advance(hours=3)
    assert len(post.new()) > 24 and {via for each in tables for *_, via in each.log} == {"api"}
    stamps = sorted(Mail.objects.values_list("sent_at", flat=True))
    assert all(later - first >= DAY for first, later in zip(stamps, stamps[12:], strict=False))


def test_a_mail_that_is_refused_costs_nothing(table, smtp, clock):
    smtp.refusals["bo@example.org"] = "552 5.2.2 Mailbox full"
    for _ in range(3):
        clock.advance(timedelta(minutes=1))
    assert delivery.send_due() == 0 and BudgetedMail.objects.count() == 4


def test_the_setting_is_read_as_people_write_it():
    assert values.daily_budget("1,000") == 1000
    with pytest.raises(ValueError, match="leave it out for no limit"):
        values.daily_budget("0")


def test_a_read_back_goes_like_the_question_that_waits_on_it(table, post):
    table.lay()
    turn = post.last("ann")
    for n in range(5):
        post.reply(turn, f"hours {n + 5}-23")
        sweep.sweep()
    assert Outbox.objects.filter(player=table.player(1), held_by=Outbox.Hold.BUDGET).exists()
    post.reply(turn, "reveal 1 i guess")
    assert post.new("ann", "confirm")


@pytest.mark.parametrize("text", ["reveal 1 i guess", "reveal 9", "rules"])
def test_or_else_it_stops_the_clock(table, clock, post, text):
    table.lay()
    turn = post.last("ann")
    clock.advance(hours=10)
    spend(40, is_question=True)
    post.reply(turn, text)
    clock.advance(hours=23)
    assert post.new("ann") == [] and table.log == [] and table.decision.deadline is None
    clock.advance(hours=1)
    assert post.new("ann") and table.decision.deadline == timezone.now() + timedelta(hours=14)
