from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone

from games.common.errors import NotOpen, Refusal
from games.models import Move
from games.services.moderation import games, people
from games.services.play import presence
from games.services.play.submit import submit
from games.services.seating import host
from games.worker import sweep
from tests.support.tables import DAY, Table

THURSDAY = date(2027, 1, 7)
THURSDAY_MORNING = datetime(2027, 1, 7, 8, tzinfo=UTC)


@pytest.fixture
def table(db, clock):
    return Table(away_allowance=3 * DAY).lay()


def miss_twice(table, clock):
    for _ in range(2):
        table.lay()
        clock.advance(DAY)


def test_a_bot_stands_in_at_once_after_two_misses_and_says_so(table, clock, post):
    miss_twice(table, clock)
    notice = post.last("ann")
    assert "standing in" in notice.subject and "Take your seat back: http" in notice.body
    table.lay()
    sweep.sweep()
    assert (1, "bot") in [(seat, via) for seat, _, via in table.log]


def test_a_move_between_two_misses_starts_the_count_again(table, clock):
    clock.advance(DAY)
    table.lay().play(1, "look 1 2")
    table.lay()
    clock.advance(DAY)
    assert not table.tenure(1).stand_in_since


def test_one_reply_takes_the_seat_back_and_shows_what_was_done(table, clock, post):
    miss_twice(table, clock)
    notice = post.last("ann")
    table.lay()
    post.new()
    post.reply(notice, "I'm back!")
    assert "(by a stand-in)" in post.one("ann").body
    assert not table.tenure(1).stand_in_since


def test_a_bot_that_was_thinking_does_not_play_for_someone_who_is_back(table):
    presence.go_away(table.tenure(1), THURSDAY, stop_clock=False)
    presence.come_back(table.tenure(1))
    with pytest.raises(NotOpen):
        submit(table.tenure(1), "look 1 2", table.decision.number, Move.Via.BOT)
    assert table.decision.deadline == timezone.now() + DAY


def test_an_absence_ends_by_itself(table, clock, post):
    presence.go_away(table.tenure(5), THURSDAY, stop_clock=False)
    host.pause(table.game, table.player(1))
    clock.advance(THURSDAY_MORNING - timezone.now())
    assert not table.tenure(5).stand_in_since
    assert post.last("ed").subject.endswith("Welcome back")


def test_a_stopped_clock_goes_on_with_the_time_that_it_had(table, clock):
    clock.advance(hours=4)
    presence.go_away(table.tenure(1), THURSDAY, stop_clock=True)
    assert table.decision.deadline == THURSDAY_MORNING + timedelta(hours=20)
    clock.advance(days=1)
    presence.come_back(table.tenure(1))
    assert table.decision.deadline == timezone.now() + timedelta(hours=20)


def test_an_absence_a_pause_and_an_outage_that_overlap_count_once(table, clock):
    sweep.sweep()
    presence.go_away(table.tenure(1), THURSDAY, stop_clock=True)
    host.pause(table.game, table.player(1))
    clock.jump(days=2)
    sweep.sweep()
    host.resume(table.game, table.player(1))
    assert table.decision.deadline == THURSDAY_MORNING + DAY


def test_the_allowance_is_for_the_whole_game(table, clock):
    presence.go_away(table.tenure(1), THURSDAY, stop_clock=True)
    clock.advance(days=2)
    with pytest.raises(Refusal, match="24 hours more"):
        presence.go_away(table.tenure(1), date(2027, 1, 9), stop_clock=True)
    assert table.tenure(1).away_until == THURSDAY_MORNING


@pytest.mark.parametrize("day", [date(2027, 1, 4), date(2027, 6, 1), date.min, date.max])
def test_the_day_of_return_is_ahead_and_near(table, day):
    with pytest.raises(Refusal, match="60 days"):
        presence.go_away(table.tenure(1), day, stop_clock=False)


def test_stand_ins_do_not_keep_a_game_awake(db, clock):
    table = Table(people=1, bots=4).lay()
    presence.go_away(table.tenure(1), THURSDAY, stop_clock=False)
    clock.advance(days=1)
    assert (table.game.status, table.log) == ("asleep", [])
    clock.advance(days=2)
    assert (table.game.status, table.awaited) == ("playing", [(1, "action")])


def test_waking_the_game_ends_the_wakers_absence(db, clock):
    table = Table(people=1, bots=4, away_allowance=3 * DAY).lay()
    presence.go_away(table.tenure(1), THURSDAY, stop_clock=False)
    presence.go_away(table.tenure(1), THURSDAY, stop_clock=True)
    presence.wake(table.tenure(1))
    assert table.decision.deadline == timezone.now() + DAY


def test_a_game_that_falls_asleep_still_sends_what_it_owes(db, clock, post):
    table = Table(people=1, bots=4).lay()
    post.new()
    admin = people.appoint("mo@example.org", admin=True)
    games.unseal(table.game, admin, "a bug report")
    games.revoke_links(table.game, admin, 1, "leaked")
    presence.go_away(table.tenure(1), THURSDAY, stop_clock=False)
    mail = post.one("ann", "notice")
    assert table.game.status == "asleep"
    assert "Why: a bug report" in mail.body and f"/play/{table.token(1)}/" in mail.body
