from datetime import UTC, datetime

import pytest
from icalendar import Calendar

from games.models import Game, Player
from games.services.accounts import preferences
from tests.support.pages import markup, seated, words

ZONES = ["Europe/Berlin", "Asia/Seoul", "Asia/Seoul", "Europe/London", "America/Los_Angeles"]


@pytest.fixture
def caller(table, post):
    for seat, zone in enumerate(ZONES, 1):
        preferences.set_zone(table.player(seat), zone)
    table.lay()
    post.new()
    return seated(table, 1)


def test_the_hour_at_which_most_are_awake_is_suggested(caller):
    page = caller.get(f"{caller.here}call/")
    assert 'value="2027-01-05T14:00"' in markup(page)
    assert "4 of 5 should be awake then: Tue 14:00 (Berlin time) · Tue 22:00 (Seoul" in words(page)


def test_a_call_for_later_comes_in_each_zone_with_a_calendar_file(table, post, caller):
    Game.objects.update(name="A, b; c\\d")
    deadline = table.decision.deadline
    caller.post(f"{caller.here}call/", {"at": "2027-01-06T13:00"})
    mails = post.new()
    assert "ann@example.org" not in [each.to[0] for each in mails]
    (mail,) = (each for each in mails if each.to == ["bo@example.org"])
    assert "Ann calls the table" in mail.subject and "\nWed 21:00 (Seoul time) · " in mail.body
    ((name, text, kind),) = mail.attachments
    assert (name, kind) == ("tortuga.ics", "text/calendar") and table.token(2) not in text
    for each in (text, caller.get(f"{caller.here}call.ics").content):
        (event,) = Calendar.from_ical(each).walk("VEVENT")
        assert event.start == datetime(2027, 1, 6, 12, tzinfo=UTC)
        assert event["summary"] == "Tortuga: A, b; c\\d"
    assert "Wed 13:00 (Berlin time)" in words(caller.get(caller.here))
    assert table.decision.deadline == deadline


def test_a_call_for_now_wakes_nobody_and_is_not_sent_once_it_is_over(table, post, clock, caller):
    Player.objects.update(mail_level="daily")
    caller.post(f"{caller.here}call/", {"now": ""})  # It is 04:00 in Los Angeles.
    told = {each.to[0][:2] for each in post.new() if "come and play" in each.subject}
    assert told == {"bo", "cy", "di"}
    clock.advance(hours=5)
    assert not any("come and play" in each.body for each in post.new("ed"))
    assert "has called" not in words(caller.get(caller.here))
    assert caller.get(f"{caller.here}call.ics").status_code == 404


@pytest.mark.parametrize(
    ("at", "why"),
    [("2027-01-04T12:00", "two weeks"), ("2027-02-01T12:00", "two weeks"), ("soon", "valid date")],
)
def test_a_bad_time_is_refused_with_its_cause(table, caller, at, why):
    assert why in words(caller.post(f"{caller.here}call/", {"at": at}), 422)
    assert table.game.called_for is None


def test_nobody_can_call_all_day(caller):
    answers = [caller.post(f"{caller.here}call/", {"now": ""}).status_code for _ in range(5)]
    assert answers == [302] * 4 + [422]
