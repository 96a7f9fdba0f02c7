"""Who is asked early, and when."""

from datetime import date, time, timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from games.channels.email import gathering
from games.models import Game, Mail, Outbox, Player
from games.notices import topics
from games.selectors import table as snapshot
from games.selectors.forecast import next_turn
from games.services import outbox
from games.services.accounts import preferences
from games.services.clocks import jumps
from games.services.play import early_choices, orders, presence
from games.services.seating import host
from games.worker import sweep
from tests.support.tables import Table

CREWS = {"roger": [1, 2, 3, 4], "dutchman": [5, 6, 7]}


@pytest.fixture
def asked(monkeypatch):
    """`asked(kind)` sweeps, and gives the letters with such a notice since the last look."""
    written, gather = [], gathering.gather

    def spy(claim):
        written.append(letter := gather(claim))
        return letter

    def look(kind=topics.Ahead):
        sweep.sweep()
        found = {each.tenure.number: each for each in written if each and each.all(kind)}
        written.clear()
        return found

    monkeypatch.setattr(gathering, "gather", spy)
    return look


def seven(asks_early=True):
    """At noon, on Ann's turn. Everyone has had their first mail."""
    table = Table(people=7, turn_time=None).lay(**CREWS)
    Player.objects.update(time_zone="UTC")
    sweep.sweep()
    Game.objects.update(asks_early=asks_early, foresee_at=timezone.now() if asks_early else None)
    return table


@pytest.fixture
def table(db, clock):
    return seven()


def test_those_whose_turn_is_near_are_asked_once(table, asked, clock):
    first = set(asked())
    assert {2, 3, 4} <= first and not first & {1, 7}
    table.play(1, "look 1 2")
    clock.advance(hours=3)
    assert not set(asked()) & first


def test_the_next_turn_is_asked_for_anew(table, asked):
    assert 2 in asked()
    for seat in range(1, 8):
        table.play(seat, "look 1 2")
    assert 2 in asked()


def test_a_game_that_does_not_ask_early_never_does(db, clock, asked):
    table = seven(asks_early=False)
    table.play(1, "look 1 2")
    assert not asked() and table.game.foresee_at is None


@pytest.mark.parametrize(
    "spare",
    [
        lambda seat: orders.give(seat, "queue look 1 2"),
        lambda seat: preferences.change(seat.player, wants_early_asks=False),
        lambda seat: presence.go_away(seat, date(2027, 1, 9), stop_clock=False),
    ],
    ids=["queued", "turned off", "away"],
)
@pytest.mark.parametrize("is_owed_already", [False, True])
def test_who_is_spared(table, asked, spare, is_owed_already):
    if is_owed_already:
        list(early_choices.owe_due(timezone.now()))
        assert outbox.awaits(table.tenure(2), topics.Ahead())
    spare(table.tenure(2))
    seats = asked()
    assert 3 in seats and 2 not in seats


def test_a_pause_puts_the_asks_off(table, asked):
    list(early_choices.owe_due(timezone.now()))
    host.pause(table.game, table.player(1))
    assert not asked()
    host.resume(table.game, table.player(1))
    assert 2 in asked()


def test_an_open_question_comes_first_and_its_receipt_carries_the_ask(table, asked):
    table.play(1, "attack")
    assert not set(asked()) & {2, 3, 4}
    table.play(2)
    outbox.tell(topics.Receipt(["Done."]), seat=table.tenure(2))
    assert asked()[2].receipt.lines == ["Done."]


def test_a_sleeper_is_asked_in_the_morning_with_the_gazette(table, asked, clock):
    preferences.set_hours(table.player(2), time(14), time(4))
    preferences.set_level(table.player(2), "daily")
    table.play(1, "attack")
    for seat in (2, 3, 4):
        table.play(seat)
    Outbox.objects.all().delete()
    assert 2 not in asked()
    clock.advance(hours=2)
    assert asked()[2].all(topics.Gazette)


def test_a_turn_in_the_night_is_asked_for_well_before_bed(table, asked):
    preferences.set_hours(table.player(6), time(4), time(16))
    at = next_turn(snapshot.Table(table.game, 6), timezone.now())
    assert table.player(6).hours.next_awake(at) > at
    assert 6 in asked()


def test_an_ask_that_is_nearly_due_joins_another_mail(table, asked, monkeypatch):
    monkeypatch.setattr("games.selectors.early_choices.TURN_LEAD", timedelta(hours=1))
    outbox.tell(topics.Resent(), seat=table.tenure(3))
    outbox.tell(topics.Receipt(problems=["No."]), seat=table.tenure(4))
    assert set(asked()) == {2, 3}


def test_a_lapse_is_asked_for_again_with_its_reason(table, asked):
    table.lay(**CREWS | {"roger": [1, 3, 2, 4]})
    assert 3 in asked()
    orders.give(table.tenure(3), "queue mutiny")
    table.play(1, "maroon 3")
    assert [each.outcome for each in asked()[3].reports] == ["moved"]


def test_a_vote_in_the_night_is_asked_for_once(table, asked, clock):
    for seat in (6, 7):
        preferences.set_hours(table.player(seat), time(6), time(17))
    orders.give(table.tenure(6), "always vote cannon")
    found = asked(topics.VoteAhead)
    assert set(found) == {7} and "attack" in found[7].all(topics.VoteAhead)[0].kinds
    table.play(1, "look 1 2")
    clock.advance(hours=24)
    assert 7 not in asked(topics.VoteAhead)


def test_one_seats_orders_change_nobody_elses_mail(db, clock):
    def world(*given):
        with transaction.atomic():
            clock.traveller.move_to(began)
            table, looks = seven(), []
            for text in given:
                orders.give(table.tenure(4), text)
            for seat, move in [(1, "look 1 2"), (2, "reveal 5")]:
                clock.advance(hours=5)
                table.play(seat, move)
                clock.advance(hours=5)
                looks.append(table.game.foresee_at)
            mails = Mail.objects.order_by("written_at", "to", "kind", "subject")
            rows = list(mails.values_list("to", "kind", "subject", "written_at"))
            transaction.set_rollback(True)
        return looks, [r for r in rows if r[0][:2] != "di"], [r for r in rows if r[0][:2] == "di"]

    began = timezone.now()
    plain, ordered = world(), world("queue look 4 5", "always vote water")
    assert plain[:2] == ordered[:2] and plain[2] != ordered[2]
    assert any(row[3] > began for row in plain[1])


def test_a_look_left_in_the_future_by_the_clock_comes_back(table):
    Game.objects.update(foresee_at=timezone.now() + timedelta(days=400))
    jumps.look_for_strays()
    assert table.game.foresee_at == timezone.now()
