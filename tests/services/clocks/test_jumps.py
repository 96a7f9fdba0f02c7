import random
from datetime import date, timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.channels.email import bounces
from games.channels.email.judging import Blame
from games.common.errors import Refusal
from games.models import (
    BudgetedMail,
    Decision,
    Game,
    Heartbeat,
    Mail,
    Move,
    Outbox,
    Pause,
    PeriodicJob,
    Player,
    RateCount,
    Site,
    Token,
)
from games.selectors import health, uptime
from games.selectors.presence import allowance_left
from games.services.accounts import preferences, signin
from games.services.clocks import deadlines, jumps, outages
from games.services.locks import locked
from games.services.play import presence, talk, timeouts
from games.services.seating import host, starting
from games.worker import sweep
from tests.support.tables import DAY, Table

S, H, YEAR = timedelta(seconds=1), timedelta(hours=1), 365 * DAY
TO_1970 = -20_000 * DAY
THURSDAY = date(2027, 1, 7)


def beat_web():
    outages.beat(Heartbeat.Part.WEB, health.SHORTEST_OUTAGE)


def step(clock, span):
    """The system clock jumps, and the site goes on running."""
    clock.jump(span)
    beat_web()
    sweep.sweep()


def left(table):
    return table.decision.deadline - timezone.now()


def lines(caplog):
    return [each.message for each in caplog.records if "system clock" in each.message]


@pytest.fixture
def turn(db, clock):
    """Ann has used ten hours of her day."""
    beat_web()
    table = Table(away_allowance=7 * DAY).lay()
    clock.advance(10 * H)
    return table


def test_after_seconds_a_year_fast_deadlines_come_back(turn, clock):
    step(clock, YEAR)
    during = Table().lay()
    clock.advance(5 * S)
    clock.jump(-YEAR)
    unnoticed = Table().lay()
    sweep.sweep()
    after = Table().lay()
    assert [left(each) for each in (turn, during, unnoticed, after)] == [14 * H, DAY, DAY, DAY]
    clock.advance(14 * H - S)
    assert turn.log == []
    clock.advance(S)
    assert [via for *_, via in turn.log] == ["clock"]


def test_after_an_hour_fast_a_real_outage_counts(turn, clock):
    step(clock, H)
    step(clock, -H)
    clock.advance(30 * 60 * S)
    step(clock, 20 * 60 * S)
    assert left(turn) == 13.5 * H


@pytest.mark.parametrize(("slow_by", "time_left"), [(-H, 15 * H), (-DAY, DAY), (TO_1970, DAY)])
def test_a_slow_clock_that_is_put_right_costs_nothing(turn, clock, slow_by, time_left):
    step(clock, slow_by)
    during = Table().lay()
    step(clock, -slow_by)
    assert (turn.log, during.log) == ([], [])
    assert (left(turn), left(during)) == (time_left, DAY)


def test_after_a_lasting_step_back_games_go_on(turn, clock, post):
    bots = Table(people=1, bots=4).lay(roger=[2, 1, 3], turn=2)
    turn.play()
    post.new()
    turn.play()
    step(clock, -YEAR)
    assert bots.log and not Outbox.objects.filter(decision__isnull=False).exists()
    assert post.new() and left(turn) == DAY


@pytest.mark.parametrize("wrong_by", [YEAR, H, -2 * DAY, TO_1970])
def test_a_move_in_a_jump_that_no_pulse_saw(turn, clock, wrong_by):
    clock.jump(wrong_by)
    turn.play(1, "look 1 2")
    clock.jump(-wrong_by)
    clock.advance(60 * S)
    sweep.sweep()
    assert len(turn.log) == 1 and turn.decision.is_told
    assert DAY - 60 * S <= left(turn) <= DAY


@pytest.mark.parametrize("wrong_by", [YEAR, TO_1970])
@pytest.mark.parametrize("is_seen", [True, False])
def test_a_game_resumed_during_a_jump_keeps_its_pause(turn, clock, wrong_by, is_seen):
    host.pause(turn.game, turn.player(1))
    clock.advance(3 * DAY)
    step(clock, wrong_by) if is_seen else clock.jump(wrong_by)
    host.resume(turn.game, turn.player(1))
    step(clock, -wrong_by)
    clock.advance(60 * S)
    assert turn.log == [] and 14 * H - 60 * S <= left(turn) <= DAY


def test_a_game_paused_in_the_future_and_resumed_before_that_is_noticed(turn, clock):
    step(clock, H)
    host.pause(turn.game, turn.player(1))
    clock.jump(-H)
    host.resume(turn.game, turn.player(1))
    sweep.sweep()
    assert left(turn) == 14 * H


def test_all_parts_see_one_jump_and_it_is_mended_and_logged_once(turn, clock, caplog):
    def beat_all():
        for part in Heartbeat.Part:
            outages.beat(part, 10 * S)

    beat_all()
    clock.jump(YEAR)
    beat_all()
    poll_began = timezone.now()
    clock.jump(-YEAR)
    beat_all()
    outages.beat(Heartbeat.Part.IMAP, 10 * S, poll_began)
    assert set(Heartbeat.objects.values_list("at", flat=True)) == {timezone.now()}
    sweep.sweep()
    ahead, back = lines(caplog)
    assert "gap of 365 days" in ahead and "back by 365 days" in back
    assert left(turn) == 14 * H


def test_clocks_that_differ_by_seconds_are_no_jump(turn, clock, caplog):
    step(clock, -5 * S)
    assert lines(caplog) == [] and left(turn) == 14 * H + 5 * S


def test_a_sweep_that_began_in_the_future_times_nobody_out(turn, clock):
    step(clock, YEAR)
    running = timeouts.play_overdue(outages.horizon())
    clock.jump(-YEAR)
    beat_web()
    assert list(running) == [None] and turn.log == []


def test_a_leap_while_an_outage_is_worked_out_is_part_of_it(table, clock, monkeypatch):
    table.lay()
    sweep.sweep()
    clock.jump(H)
    monkeypatch.setattr(outages, "refresh_all", lambda: clock.jump(YEAR))
    sweep.sweep()
    assert table.log == [] and left(table) == DAY


def test_a_crash_while_mending_is_made_good_by_the_next_beat(turn, clock, monkeypatch):
    step(clock, YEAR)
    clock.jump(-YEAR)
    with monkeypatch.context() as patch:
        patch.setattr(deadlines, "refresh_games", lambda games: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            beat_web()
    beat_web()
    assert left(turn) == 14 * H


def test_damage_from_an_earlier_release_heals(turn, clock):
    then = timezone.now()
    Pause.objects.create(cause="outage", starts_at=then, ends_at=then + YEAR)
    outages.refresh_all()
    clock.jump(10 * DAY)
    Heartbeat.objects.update(at=then + YEAR)
    PeriodicJob.objects.update(due_at=then + YEAR)
    since = Table().lay()
    Decision.objects.filter(game=since.pk).update(opened_at=then + DAY)
    sweep.sweep()
    assert (left(turn), left(since)) == (14 * H, DAY)
    assert not PeriodicJob.objects.filter(due_at__gt=timezone.now() + H).exists()


WAITS = {
    Decision: "opened_at orders_at bot_at returned_since",
    Outbox: "owed_at due_at stop_clock_at tried_at refused_since",
    Pause: "starts_at ends_at",
    Site: "mail_retry_at mail_held_since",
    BudgetedMail: "at",
    PeriodicJob: "due_at",
    RateCount: "ends_at",
    Token: "expires_at",
}


@pytest.mark.parametrize(
    ("model", "field"), [(model, field) for model in WAITS for field in WAITS[model].split()]
)
def test_no_stored_moment_is_left_in_the_future(table, model, field):
    sweep.sweep()
    table.lay()
    host.pause(table.game, table.player(1))
    signin.request_signin("zed@example.org")
    Site.change()
    BudgetedMail.objects.create(is_question=True, share="ann")
    rows = model.objects.filter(kind="signin") if model is Token else model.objects.all()
    assert rows.update(**{field: timezone.now() + YEAR})
    jumps.look_for_strays()
    assert max(rows.values_list(field, flat=True)) <= timezone.now() + H


def test_what_is_rightly_ahead_is_no_stray(turn, clock, caplog):
    presence.go_away(turn.tenure(1), THURSDAY, stop_clock=True)
    signin.request_signin("zed@example.org")
    Outbox.objects.update(due_at=timezone.now() + DAY)
    jumps.look_for_strays()
    assert lines(caplog) == [] and Outbox.objects.get().due_at == timezone.now() + DAY


@pytest.mark.parametrize("wrong_by", [YEAR, TO_1970])
def test_nothing_is_purged_because_of_a_jump(turn, clock, wrong_by):
    def make():
        starting.practice(players=2)
        Table(people=2).play_until()
        signin.request_signin("ann@example.org")
        sweep.sweep()

    def stored():
        return [model.objects.count() for model in (Game, Player, Mail, Token)]

    make()
    Session.objects.create(session_key="ann", expire_date=timezone.now() + 14 * DAY)
    before = stored()
    step(clock, wrong_by)
    assert stored() == before and Session.objects.exists()
    make()
    before = stored()
    step(clock, -wrong_by)
    clock.advance(2 * H)
    assert stored() == before


@pytest.mark.parametrize("wrong_by", [YEAR, TO_1970])
def test_an_absence_outlives_a_jump(turn, clock, wrong_by):
    until = presence.go_away(turn.tenure(1), THURSDAY, stop_clock=True)
    allowance = allowance_left(turn.game, turn.tenure(1))
    step(clock, wrong_by)
    clock.advance(60 * S)
    step(clock, -wrong_by - 60 * S)
    assert turn.tenure(1).away_until == until
    assert allowance_left(turn.game, turn.tenure(1)) == allowance
    clock.advance(until - timezone.now())
    assert not turn.tenure(1).away_until and turn.log == [] and 14 * H <= left(turn) <= DAY


def test_someone_who_is_away_is_not_timed_out_after_a_lasting_step_back(turn, clock):
    presence.go_away(turn.tenure(1), THURSDAY, stop_clock=True)
    step(clock, -5 * DAY)
    clock.advance(2 * DAY)
    presence.come_back(turn.tenure(1))
    clock.advance(60 * S)
    assert turn.log == [] and left(turn) == DAY - 60 * S


def test_an_absence_that_ends_in_an_outage_ends_an_hour_after_it(turn, clock):
    presence.go_away(turn.tenure(1), THURSDAY, stop_clock=False)
    step(clock, 5 * DAY)
    assert turn.tenure(1).away_until
    clock.advance(H)
    assert not turn.tenure(1).away_until


def test_an_absence_that_began_a_year_ahead_keeps_its_length(turn, clock):
    step(clock, YEAR)
    until = presence.go_away(turn.tenure(1), THURSDAY + YEAR, stop_clock=True)
    step(clock, -YEAR)
    assert turn.tenure(1).away_until == until - YEAR
    assert turn.decision.deadline == until - YEAR + 14 * H


@pytest.mark.parametrize("wrong_by", [0 * S, YEAR])
def test_the_grace_for_a_doubtful_mail_keeps_its_length(turn, clock, wrong_by):
    step(clock, wrong_by)
    with locked(turn.pk) as game:
        deadlines.set_grace(game, turn.tenure(1), bounces.PATIENCE)
    step(clock, -wrong_by)
    jumps.look_for_strays()
    assert left(turn) == 2 * DAY + 14 * H


def test_a_clock_stopped_for_mail_during_a_leap_runs_again(turn, clock):
    step(clock, YEAR)
    with locked(turn.pk) as game:
        deadlines.stop_clocks(game, Pause.Cause.MAIL, turn.tenure(1))
    step(clock, -YEAR)
    assert Pause.objects.get(cause="mail").starts_at == timezone.now()
    with locked(turn.pk) as game:
        deadlines.start_clocks(game, Pause.Cause.MAIL, turn.tenure(1))
    assert left(turn) == 14 * H


def test_a_leap_does_not_use_up_the_two_days_of_a_returned_mail(turn, clock):
    mail = turn.tenure(1).mails.filter(kind="turn").latest("pk")
    step(clock, YEAR)
    bounces.heed(mail.player, mail, Blame.US, "550 blocked")
    assert not turn.decision.is_told and turn.decision.deadline is None


def test_the_digest_comes_the_next_morning(turn, clock):
    preferences.set_gazette(turn.player(2), True)
    morning = turn.player(2).gazette_at
    step(clock, YEAR)
    assert turn.player(2).gazette_at > morning
    step(clock, -YEAR)
    assert turn.player(2).gazette_at == morning


def test_talk_from_the_future_limits_nobody(turn, clock, post):
    step(clock, YEAR)
    for number in range(talk.MESSAGES_PER_HOUR):
        talk.say(turn.tenure(1), f"@Bo {number}")
    with pytest.raises(Refusal):
        talk.say(turn.tenure(1), "@Bo more")
    clock.advance(5 * 60 * S)
    step(clock, -YEAR)
    post.new()
    talk.say(turn.tenure(1), "@Bo more")
    clock.advance(H)
    assert post.one("bo", "chat")


def test_a_span_of_working_time_leaves_out_overlapping_outages(db, clock):
    now = timezone.now()
    for starts, ends in ((10, 6), (8, 7), (7, 2), (40, 30)):
        Pause.objects.create(cause="outage", starts_at=now - starts * H, ends_at=now - ends * H)
    assert [(now - uptime.ago(hours * H)) / H for hours in (1, 3, 23)] == [1, 11, 41]
    assert [uptime.worked_since(now - hours * H) / H for hours in (1, 5, 11, 41)] == [1, 2, 3, 23]


@pytest.mark.parametrize("seed", range(8))
def test_whatever_the_clock_does_everyone_has_their_time_and_the_game_goes_on(db, clock, seed):
    rng, allowance = random.Random(seed), 6 * H
    beat_web()
    table = Table(turn_time=allowance)
    sweep.sweep()
    worked, wrong_by, opened = timedelta(), timedelta(), {}

    def check():
        for move in table.game.moves.filter(via=Move.Via.CLOCK, decision__in=opened):
            assert worked - opened.pop(move.decision) >= allowance
        for decision in table.decisions:
            if decision.allowance:
                opened.setdefault(decision.number, worked)

    def someone_moves():
        if people := [each for each in table.decisions if each.allowance]:
            table.play(people[0].seat, rng.choice(table.moves(people[0].seat)))
            check()

    check()
    for _ in range(40):
        event = rng.choice(["work", "work", "work", "outage", "jump", "restart", "move"])
        if event == "work":
            span = rng.choice([5 * S, H / 2, 2 * H, 5 * H])
            clock.advance(span)
            worked += span
        elif event == "move":
            someone_moves()
        else:
            if event != "jump":
                clock.jump(rng.choice([H / 3, 3 * H, 2 * DAY]) + 77 * S)
            if event != "outage":
                wrong = rng.choice([0 * S, 0 * S, H, -H, DAY, -DAY, YEAR, TO_1970])
                clock.jump(wrong - wrong_by)
                wrong_by = wrong
            if rng.random() < 0.3:
                someone_moves()  # Before any part has noticed.
            for part in rng.sample([beat_web, sweep.sweep], 2):
                part()
        check()

    waiting = {each.number for each in table.decisions}
    assert waiting and table.game.status == "playing"
    clock.advance(60 * S)
    clock.advance(allowance)
    assert not waiting & {each.number for each in table.decisions}
