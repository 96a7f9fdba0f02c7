"""No mail about what a player has watched, and all of it once they have gone."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Game, Pause, Player
from games.services.play import talk
from tests.support.pages import markup, seated, words


@pytest.fixture
def watcher(table, post):
    Player.objects.update(mail_level="everything")
    table.lay(turn=5)
    post.new()
    return seated(table, 1)


def look(client, tab=""):
    """As `watching.js` does after each change."""
    shown = client.get(client.here + tab).context["shown"]
    assert client.post(f"{client.here}here/", shown._asdict()).status_code == 200


def stay(client, clock, seconds):
    for _ in range(seconds // 20):
        clock.advance(seconds=20)
        look(client)


def test_a_question_that_is_answered_on_the_page_is_never_mailed(table, post, clock, watcher):
    look(watcher)
    table.play(5, "look 1 2")
    talk.say(table.tenure(2), "@Ann your go")
    stay(watcher, clock, 280)
    assert post.new("ann") == []
    table.play(1, "look 3 4")
    look(watcher)
    watcher.post(f"{watcher.here}here/")
    clock.advance(hours=5)
    assert post.new("ann") == []


def test_after_five_minutes_it_is_mailed_without_what_was_watched(table, post, clock, watcher):
    look(watcher)
    table.play(5, "look 1 2")
    look(watcher)
    deadline = table.decision.deadline
    stay(watcher, clock, 320)
    assert "Ed looked" not in post.one("ann", "turn").body
    assert table.decision.deadline == deadline and not Pause.objects.exists()


@pytest.mark.parametrize("says_so", [True, False])
def test_whoever_has_gone_is_mailed_all_and_loses_no_time(table, post, clock, watcher, says_so):
    look(watcher)
    table.play(5, "look 1 2")
    assert post.new("ann") == []
    if says_so:
        watcher.post(f"{watcher.here}here/")
    else:
        clock.advance(seconds=46)
    assert "Ed looked at slots 1 and 2" in post.one("ann", "turn").body
    assert table.decision.deadline >= timezone.now() + table.game.turn_time - timedelta(seconds=1)


def test_a_whisper_counts_as_watched_only_in_its_conversation(table, post, clock, watcher):
    Game.objects.update(has_whispers=True)
    for text, tab in (("Unread", ""), ("Read", "talk/?with=2")):
        talk.say(table.tenure(2), text, to=1)
        look(watcher, tab)
        watcher.post(f"{watcher.here}here/")
        clock.advance(hours=2)
        assert [text in each.body for each in post.new("ann")] == [True] * (text == "Unread")


def test_the_first_mail_and_the_result_come_all_the_same(table, post):
    client = seated(table, 3)
    look(client)
    assert "You win" in post.one("cy").body
    table.lay(row="spanish-armada").play(1, "reveal 1")
    look(client)
    assert post.one("cy", "result")


def test_players_see_who_is_there_and_a_spectator_does_not(table, client, clock, watcher):
    other, poll = seated(table, 2), f"{table.game.get_absolute_url()}poll/"
    before = client.get(poll).json()
    assert "Here now" not in markup(other.get(other.here))
    clock.jump(seconds=1)
    look(watcher)
    assert client.get(poll).json()["latest"] > before["latest"]
    assert "Here now: Ann" in words(other.get(other.here))
    assert "Here now" not in markup(client.get(f"{table.game.get_absolute_url()}?watch"))


def test_a_page_cannot_mark_what_has_not_happened(table, watcher):
    before = table.tenure(1)
    watcher.post(f"{watcher.here}here/", {"version": 999, "message": 999, "decision": "x"})
    after = table.tenure(1)
    assert after.is_watching
    assert (after.told_version, after.told_message) == (before.told_version, before.told_message)
