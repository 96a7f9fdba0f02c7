import pytest

from games.common.errors import Refusal
from games.services.accounts import preferences
from games.services.play import notebooks, talk


@pytest.fixture
def table(table, post):
    table.lay()
    post.new()
    return table


def test_talk_is_in_each_players_next_mail_and_only_that(table, post):
    talk.say(table.tenure(3), "Trust me")
    assert post.new() == []
    table.play(1, "attack")
    assert "Cy: Trust me" in post.one("bo").body
    table.play_until("action")
    assert "Trust me" not in post.one("bo").body


def test_mentions_are_batched_and_mailed_at_most_once_an_hour(table, clock, post):
    talk.say(table.tenure(1), "@di one")
    talk.say(table.tenure(2), "@4 two")
    clock.advance(minutes=2)
    body = post.one("di", "chat").body
    assert "one" in body and "@4 two" in body
    talk.say(table.tenure(1), "@Di three")
    clock.advance(minutes=59)
    assert post.new() == []
    clock.advance(minutes=1)
    assert "three" in post.one("di", "chat").body


def test_a_muted_player_is_neither_heard_nor_mailed(table, clock, post):
    notebooks.mute(table.tenure(2), table.tenure(3).pk)
    talk.say(table.tenure(3), "@Bo psst")
    clock.advance(hours=1)
    table.play(1, "look 1 2")
    assert "psst" not in post.one("bo").body


def test_each_reads_a_stock_claim_in_their_own_language(table, post):
    preferences.set_language(table.player(2), "ko")
    talk.say(table.tenure(4), claim="slot 2 pistol")
    table.play(1, "attack")
    assert "Di: 2번은 피스톨 카드예요." in post.last("bo").body
    assert "Di: Slot 2 is Pistol." in post.last("cy").body


@pytest.mark.parametrize(
    ("said", "why"),
    [
        ({"text": "x" * 2001}, "2000"),
        ({"text": " \n"}, "Write"),
        ({"claim": "seat 9 dutch"}, "stock"),
    ],
)
def test_limits_are_stated(table, said, why):
    with pytest.raises(Refusal, match=why):
        talk.say(table.tenure(1), **said)


def test_a_digest_comes_each_morning_on_which_there_is_news(table, clock, post):
    preferences.set_gazette(table.player(5), True)
    table.play(1, "look 1 2")
    clock.advance(hours=20)
    assert "Ann looked at slots 1 and 2" in post.one("ed").body
    clock.advance(hours=3)
    assert post.new("ed") == []


@pytest.mark.parametrize(
    ("text", "seats"),
    [("see you @ 5", []), ("@5:30?", []), ("@5 go", [5]), ("@Kim", [2, 3]), ("@Kim Bo", [2])],
)
def test_a_time_calls_nobody_and_a_shared_name_calls_both(table, text, seats):
    for seat, name in ((2, "Kim Bo"), (3, "Kim Cy")):
        table.game.tenures.filter(pk=table.tenure(seat).pk).update(name=name)
    assert talk.say(table.tenure(1), text).mentions == seats


def test_a_mute_withdraws_a_waiting_mention_but_not_anothers(table, clock, post):
    talk.say(table.tenure(3), "@Bo @Di psst")
    talk.say(table.tenure(1), "@Di hello")
    for seat in (2, 4):
        notebooks.mute(table.tenure(seat), table.tenure(3).pk)
    clock.advance(minutes=2)
    (mail,) = post.new()
    assert "di@" in mail.to[0] and "psst" not in mail.body
