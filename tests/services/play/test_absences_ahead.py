"""An absence that begins on a later day. The clock starts on Monday, 4 January."""

from datetime import UTC, date, datetime

import pytest
from django.utils import timezone

from games.common.errors import Refusal
from games.selectors.personal_data import personal_data
from games.services.clocks import jumps
from games.services.play import presence
from tests.support.pages import signed_in
from tests.support.tables import DAY, Table

TUESDAY, THURSDAY, FRIDAY = (date(2027, 1, day) for day in (5, 7, 8))
TUESDAY_MORNING, THURSDAY_MORNING = (datetime(2027, 1, day, 8, tzinfo=UTC) for day in (5, 7))


@pytest.fixture
def table(db, clock):
    return Table(away_allowance=3 * DAY).lay()


def plan(table, back_on=THURSDAY, stop_clock=False):
    presence.go_away(table.tenure(1), back_on, stop_clock=stop_clock, leaves_on=TUESDAY)


def test_a_bot_stands_in_only_between_the_two_mornings(table, clock):
    plan(table)
    table.play(1, "look 1 2")
    clock.advance(TUESDAY_MORNING - timezone.now() - DAY / 24)
    assert not table.tenure(1).stand_in_since
    clock.advance(DAY / 24)
    ann = table.tenure(1)
    assert ann.stand_in_since and ann.away_until == THURSDAY_MORNING and not ann.leaves_at


def test_only_the_days_away_count_against_the_allowance(table, clock):
    with pytest.raises(Refusal, match="can stop for"):
        plan(table, FRIDAY + DAY, stop_clock=True)
    plan(table, FRIDAY, stop_clock=True)
    assert not table.game.pauses.exists()
    clock.advance(TUESDAY_MORNING - timezone.now())
    pause = table.game.pauses.get(cause="away")
    assert pause.ends_at - pause.starts_at == 3 * DAY and not table.tenure(1).stand_in_since


def test_it_must_begin_before_it_ends(table):
    with pytest.raises(Refusal):
        plan(table, TUESDAY)


def test_each_absence_replaces_the_one_before(table):
    plan(table)
    presence.go_away(table.tenure(1), FRIDAY, stop_clock=False)
    assert table.tenure(1).stand_in_since and not table.tenure(1).leaves_at
    plan(table)
    ann = table.tenure(1)
    assert ann.leaves_at == TUESDAY_MORNING and not (ann.stand_in_since or ann.away_until)


def test_by_mail_it_names_both_ends_and_back_calls_it_off(table, post, clock):
    post.reply(post.one("ann", "turn"), "away from tomorrow until Wednesday")
    receipt = post.one("ann")
    assert "from Tuesday, 5 January" in receipt.body and "until Thursday, 7 Jan" in receipt.body
    assert personal_data(table.player(1))["seats"][0]["absence"]["leaves_at"] == TUESDAY_MORNING
    post.reply(receipt, "back")
    assert "called off" in post.one("ann").body
    clock.advance(TUESDAY_MORNING - timezone.now())
    assert not table.tenure(1).away_until


def test_a_read_back_names_both_ends_and_keeps_them(table, post):
    post.reply(post.one("ann", "turn"), "I will be out of the office.\naway Jan 5-6 pause")
    asked = post.one("ann")
    assert "your clock from Tuesday, 5 January" in asked.body
    post.reply(asked, "yes")
    ann = table.tenure(1)
    assert (ann.leaves_at, ann.returns_at) == (TUESDAY_MORNING, THURSDAY_MORNING)
    assert ann.will_stop_clock


def test_the_page_shows_it_and_calls_it_off(table):
    plan(table)
    page = signed_in(table.player(1))
    address = table.tenure(1).get_absolute_url()
    assert "You will be away from" in page.get(address).text
    page.post(f"{address}back/")
    assert "You will be away from" not in page.get(address).text


def test_days_named_while_the_clock_was_a_year_fast_come_back(table):
    plan(table)
    year = 365 * DAY
    theirs = table.game.tenures.filter(pk=table.tenure(1).pk)
    theirs.update(leaves_at=TUESDAY_MORNING + year, returns_at=THURSDAY_MORNING + year)
    jumps.leap_undone.send(None, leap=year)
    assert theirs.values_list("leaves_at", "returns_at").get() == (
        TUESDAY_MORNING,
        THURSDAY_MORNING,
    )
