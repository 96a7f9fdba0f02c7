from datetime import UTC, datetime, time, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

import engine
from games.common.errors import Refusal
from games.models import Game, Pause, Player
from games.services.accounts import preferences
from games.services.clocks import outages
from games.services.play import presence
from games.worker import sweep
from tests.support.post import kind_of
from tests.support.tables import DAY, Table

H = timedelta(hours=1)


def test_it_reminds_once_when_a_quarter_is_left(table, clock, post):
    table.lay()
    post.new()
    clock.advance(hours=17, minutes=59)
    assert post.new() == []
    clock.advance(minutes=1)
    assert post.one("ann", "reminder").subject.startswith("[Friday crew] Reminder: Your turn")
    clock.advance(hours=5)
    assert post.new() == []


def test_the_clock_plays_a_look_and_says_so(table, clock, post):
    table.lay()
    clock.advance(DAY - timedelta(seconds=1))
    assert table.log == []
    clock.advance(seconds=1)
    ((seat, move, via),) = table.log
    assert (seat, move[:4], via) == (1, "look", "clock")
    assert "(by the clock)" in post.last("bo", "turn").body


def test_deadlines_that_fall_together_are_all_played(table, clock):
    table.lay().play(1, "attack")
    clock.advance(DAY)
    assert sorted(seat for seat, _, via in table.log if via == "clock") == [1, 2, 3]
    assert table.decision.deadline == timezone.now() + DAY


def test_a_deserted_game_sleeps_until_it_is_woken(db, clock, post):
    table = Table(people=2, bots=1)
    for _ in range(8):
        clock.advance(DAY)
    assert table.game.status == "asleep"
    version = table.game.version
    post.new()
    clock.advance(days=30)
    assert (table.game.version, post.new()) == (version, [])

    presence.wake(table.tenure(1))
    assert [kind_of(mail) for mail in post.new()] == ["turn"] * len(table.decisions)
    assert {each.deadline for each in table.decisions} == {timezone.now() + DAY}


def test_a_move_wakes_a_sleeping_game(db, clock):
    table = Table(people=2).lay(roger=[1], dutchman=[2])
    for _ in range(4):
        clock.advance(DAY)
    assert table.game.status == "asleep"
    table.play(1, "look 1 2")
    assert table.game.status == "playing"


def test_time_in_which_the_site_is_down_is_given_back(table, clock, post):
    table.lay()
    clock.advance(hours=10)
    post.new()
    clock.jump(days=5)
    assert (post.new(), table.log) == ([], [])
    assert table.decision.deadline == timezone.now() + 14 * H


def test_the_clock_runs_for_someone_who_has_stopped_mail(table, clock, post):
    preferences.stop_mail(table.player(1))
    table.lay()
    clock.advance(DAY)
    assert table.log[0][2] == "clock" and post.new("ann") == []


@pytest.mark.logs_errors
def test_a_game_that_raises_is_set_aside_and_reported(db, clock, post, moderator):
    broken, sound = Table(name="Broken").lay(), Table().lay()
    sweep.sweep()
    Game.objects.filter(pk=broken.pk).update(state={"nonsense": 1})
    clock.advance(DAY)
    assert broken.game.set_aside_at and broken.decision.deadline is None
    assert len(sound.log) == 1
    assert "Broken" in post.one("mo").body
    clock.advance(DAY)
    assert post.new("mo") == []


@pytest.mark.logs_errors
def test_the_clock_plays_for_a_bot_that_fails(db, clock, monkeypatch, post, moderator):
    monkeypatch.setattr(engine.bots, "choose", lambda *given, **level: 1 / 0)
    table = Table(people=4, bots=1).lay(turn=5)
    sweep.sweep()
    assert [(seat, via) for seat, _, via in table.log] == [(5, "clock")]
    clock.advance(minutes=2)
    assert post.one("mo").subject == "Games are stuck"


def test_a_sweep_with_nothing_due_reads_the_same_at_any_size(db, clock, django_assert_num_queries):
    Table()
    sweep.sweep()
    with CaptureQueriesContext(connection) as few:
        sweep.tick()
    for _ in range(3):
        Table()
    sweep.sweep()
    with django_assert_num_queries(len(few)):
        sweep.tick()


@pytest.fixture
def in_seoul(db, clock):
    """Ann is asked at 21:00 her time."""
    table = Table(clock="waking", turn_time=8 * H)
    Player.objects.update(time_zone="Asia/Seoul")
    return table.lay()


def test_a_waking_clock_skips_the_night(in_seoul, post):
    assert in_seoul.decision.remind_at == datetime(2027, 1, 5, 3, tzinfo=UTC)
    assert "Answer by Tue 14:00 (Seoul time)" in post.one("ann").body


def test_a_change_of_zone_or_hours_cannot_stretch_a_running_clock(in_seoul, clock):
    deadline = in_seoul.decision.deadline
    preferences.set_zone(in_seoul.player(1), "America/Los_Angeles")
    preferences.set_hours(in_seoul.player(1), time(14), time(22))
    clock.advance(deadline - timezone.now())
    assert in_seoul.log[0][2] == "clock"


def test_waking_hours_are_at_least_eight(table):
    with pytest.raises(Refusal, match="at least 8"):
        preferences.set_hours(table.player(1), time(23), time(6, 59))


def test_a_slow_recovery_is_not_taken_for_the_next_outage(table, clock, monkeypatch):
    sweep.sweep()
    monkeypatch.setattr(outages, "refresh_all", lambda: clock.jump(minutes=1))
    clock.jump(hours=1)
    for _ in range(3):
        sweep.sweep()
    assert Pause.objects.filter(cause="outage").count() == 1
