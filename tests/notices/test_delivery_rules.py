"""Who hears what and when. The clock starts at noon, UTC."""

from datetime import time

import pytest
from django.utils import timezone

from games.common.errors import Refusal
from games.models import Game, Outbox, Player
from games.services.accounts import preferences
from games.services.locks import locked
from games.services.play import decisions, notebooks, talk
from games.services.seating import host
from tests.support.post import kind_of
from tests.support.tables import Table


@pytest.fixture
def table(db, clock, post):
    """Without deadlines or gazettes, so that only the mail under test is sent."""
    table = Table(level="daily", turn_time=None).lay()
    Player.objects.update(time_zone="UTC", gazette_at=None)
    post.new()
    assert timezone.now().hour == 12
    return table


def end(table):
    with locked(table.pk) as game:
        decisions.end_game(game)


def mutiny(table):
    table.play(1, "look 1 2")
    table.play(2, "mutiny")


def test_a_captain_hears_of_a_mutiny_while_he_can_plead(table, clock, post):
    mutiny(table)
    clock.advance(minutes=2)
    mails = post.new()
    (mail,) = [each for each in mails if kind_of(each) == "notice"]
    assert mail.to == ["ann@example.org"]
    assert "Bo has called a mutiny against you" in mail.subject
    assert "To plead, reply with “say”" in mail.body[:200]


def test_a_mutiny_that_is_over_is_told_as_over(table, clock, post):
    mutiny(table)
    while table.decision.kind == "vote":
        table.play()
    clock.advance(minutes=2)
    mail = post.one("ann")
    assert "mutiny" in mail.subject and "plead" not in mail.body


def test_whoever_called_a_vote_hears_its_count(table, clock, post):
    mutiny(table)
    table.play(2)
    post.new()
    table.play(3)
    clock.advance(minutes=2)
    assert "Your mutiny" in post.one("bo").subject


@pytest.mark.parametrize(("level", "count"), [("needed", 0), ("daily", 1), ("everything", 1)])
def test_the_marooned_are_told_by_their_level(table, clock, post, level, count):
    preferences.set_level(table.player(3), level)
    table.play(1, "maroon 3")
    clock.advance(minutes=2)
    mails = [each for each in post.new() if kind_of(each) == "notice"]
    assert ["Ann marooned you" in each.subject for each in mails] == [True] * count


def test_a_question_carries_the_alert_and_the_talk(table, clock, post):
    talk.say(table.tenure(4), "Poor Bo")
    table.play(1, "maroon 2")
    body = post.one("bo", "turn").body
    assert "Ann marooned you" in body and "Poor Bo" in body
    assert not table.tenure(2).owed.exists()


def test_a_receipt_leaves_the_news_until_it_is_asked_for(table, post):
    table.play(1, "maroon 3")
    post.reply(post.last("ed"), "receipts on")
    assert "Ann marooned Cy" not in post.one("ed", "receipt").body
    post.reply(post.last("ed"), "status")
    assert "Ann marooned Cy" in post.one("ed", "receipt").body


def test_an_alert_at_night_waits_for_the_morning_but_a_question_does_not(table, clock, post):
    clock.advance(hours=12)
    table.play(1, "maroon 3")
    clock.advance(hours=7)
    assert [kind_of(each) for each in post.new()] == ["turn"]
    clock.advance(hours=1)
    assert "Ann marooned you" in post.one("cy").subject


def test_the_gazette_carries_what_waited_for_the_morning(table, clock, post):
    preferences.set_gazette(table.player(3), True)
    clock.advance(hours=12)
    table.play(1, "maroon 3")
    talk.say(table.tenure(4), "Poor Cy")
    clock.advance(hours=8)
    assert "Poor Cy" in post.one("cy").body
    clock.advance(hours=1)
    assert post.new("cy") == []


def test_night_is_checked_again_when_the_mail_is_sent(table, clock, post):
    table.play(1, "maroon 3")
    preferences.set_zone(table.player(3), "Pacific/Auckland")
    clock.advance(hours=6)
    assert post.new("cy") == []
    clock.advance(hours=1)
    assert "marooned" in post.one("cy").subject


def test_a_result_waits_for_the_morning_unless_the_night_is_unknown(table, clock, post):
    preferences.change(table.player(1), time_zone="")
    preferences.change(table.player(2), time_zone="")
    clock.advance(hours=12)
    end(table)
    assert sorted(each.to[0][:2] for each in post.new(kind="result")) == ["an", "bo"]
    clock.advance(hours=8)
    assert len(post.new(kind="result")) == 3


def test_a_pause_that_ended_in_the_night_is_not_announced(table, clock):
    clock.advance(hours=12)
    host.pause(table.game, table.player(1))
    assert Outbox.objects.filter(topic="paused").count() == 5
    host.resume(table.game, table.player(1))
    assert not Outbox.objects.filter(topic="paused").exists()


@pytest.mark.parametrize(
    ("level", "hours"), [("needed", []), ("daily", [16, 20]), ("everything", [13, 16, 19, 22, 10])]
)
def test_a_day_of_talk(table, clock, post, level, hours):
    Player.objects.update(mail_level="needed")
    preferences.change(table.player(5), mail_level=level)
    sent = []
    for n in range(24):
        talk.say(table.tenure(1), f"Line {n}")
        clock.advance(hours=1)
        sent += [timezone.now().hour for _ in post.new("ed", "chat")]
    assert sent == hours


def test_a_talk_mail_holds_all_that_is_unheard_and_none_in_its_preview(table, clock, post):
    for n in range(40):
        talk.say(table.tenure(1), f"Line {n}.")
    clock.advance(hours=4)
    mail = post.one("ed", "chat")
    assert "Talk from Ann" in mail.subject and "Line" not in mail.subject + mail.body[:200]
    assert all(f"Line {n}." in mail.body for n in range(40))


def test_a_muted_speaker_sets_off_nothing(table):
    notebooks.mute(table.tenure(2), table.tenure(3).pk)
    talk.say(table.tenure(3), "Psst")
    assert sorted(row.tenure.number for row in Outbox.objects.all()) == [1, 4, 5]


def test_talk_goes_on_for_a_week_after_the_end(table, clock, post):
    end(table)
    post.new()
    clock.advance(days=6)
    talk.say(table.tenure(1), "Good game")
    clock.advance(minutes=30)
    assert "Ann: Good game" in post.one("bo", "chat").body
    clock.advance(days=1)
    with pytest.raises(Refusal, match="a week after"):
        talk.say(table.tenure(1), "Anyone?")


def test_a_new_players_gazette_follows_their_morning(db, clock):
    player = Player.objects.create(email="new@example.org")
    preferences.set_zone(player, "Asia/Seoul")
    preferences.set_hours(player, time(6), time(22))
    player.refresh_from_db()
    assert (player.mail_level, player.gazette_at.astimezone(player.zone).hour) == ("daily", 6)


@pytest.mark.parametrize(
    ("typed", "level", "is_one"),
    [
        ("mail less", "needed", False),
        ("Mail more please", "everything", False),
        ("mail needed", "needed", False),
        ("digest off", "needed", False),
        ("메일 줄이기", "needed", False),
        ("메일 전부", "everything", False),
        ("one gazette", "daily", True),
        ("신문 하나로", "daily", True),
    ],
)
def test_a_reply_changes_the_level(table, post, typed, level, is_one):
    post.reply(post.last("ed"), typed)
    assert (table.player(5).mail_level, table.player(5).one_gazette) == (level, is_one)


def test_the_link_in_a_mail_changes_the_level(table, post, client):
    url = post.last("ed").extra_headers["List-Unsubscribe"].split(">")[0][1:]
    assert 'value="everything"' in client.get(url).text
    client.post(url, {"wish": "everything"})
    player = table.player(5)
    assert player.mail_level == "everything" and player.gazette_at and player.takes_mail


def test_the_api_changes_the_level(table, client):
    def send(**body):
        bearer = {"Authorization": f"Bearer {table.token(5)}"}
        return client.post("/api/v1/seat/mail", body, "application/json", headers=bearer)

    assert send(level="needed").json() == {"level": "needed", "one_gazette": False}
    assert send(one_gazette=True).json() == {"level": "needed", "one_gazette": True}
    assert send(level="loud").status_code == 422


def test_the_settings_page_changes_the_level(table, client):
    page = client.get(f"/play/{table.token(5)}/", follow=True).request["PATH_INFO"] + "settings/"
    fields = {"language": "en", "time_zone": "UTC", "wakes_at": "07:00", "sleeps_at": "22:00"}
    assert 'name="mail_level"' in client.get(page).text
    client.post(page, fields | {"takes_mail": "on", "mail_level": "everything"})
    player = table.player(5)
    assert (player.mail_level, player.gazette_at.hour) == ("everything", 7)


def test_a_whisper_sets_off_mail_to_its_listener_alone(table):
    Game.objects.update(has_whispers=True)
    talk.say(table.tenure(1), "Psst", to=2)
    assert [row.tenure.number for row in Outbox.objects.all()] == [2]
