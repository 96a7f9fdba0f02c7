"""The mail that asks for a turn before it has come."""

from datetime import time

import pytest

from games.models import Game, Mail, Player, Tenure
from games.notices import topics
from games.services import outbox
from games.services.accounts import preferences
from games.services.locks import locked
from games.services.play import orders
from games.services.seating import host
from tests.support.gallery import ask_ahead
from tests.support.post import html_of, kind_of
from tests.support.tables import Table


@pytest.fixture
def table(post, clock):
    table = Table().lay(row="pistol albatross")
    post.new()
    return table


def offered(mail):
    return Mail.objects.get(message_id=mail.extra_headers["Message-ID"]).offered


def test_it_offers_what_the_turn_itself_will(table, post, clock):
    table.play(1, "look 1 2")
    ask_ahead(table, 3)
    early = post.one("cy", "ahead")
    assert "Choose your next turn now" in early.subject
    assert "Your turn should come around" in early.body[:200]
    assert "Choose now, and nobody waits." in early.body[:200]
    assert "Your choice stays secret" in early.body and "You are British." in html_of(early)
    table.play(2, "look 1 2")
    clock.advance(minutes=30)
    turn = post.one("cy", "turn")
    assert offered(early) == offered(turn) != []
    assert "Answer by" in turn.body and "Answer by" not in early.body
    assert "queue" not in early.body


def test_one_of_the_first_says_how_to_stop_them(table, post):
    told = []
    for _ in range(4):
        ask_ahead(table, 3)
        told.append("ask early off" in post.one("cy", "ahead").body)
    assert told == [False, True, False, False]


def test_a_mail_only_site_has_words_to_reply_with(table, post, settings):
    settings.TORTUGA_MAIL_ONLY = True
    ask_ahead(table, 2)
    mail = post.one("bo", "ahead")
    assert "mailto:" in html_of(mail) and "/do/" not in html_of(mail)
    assert "mutiny" in mail.body.lower()


def test_it_names_a_mail_that_it_joins(table, post):
    preferences.set_gazette(table.player(3), True)
    table.play(1, "look 1 2")
    with locked(table.game.pk) as game:
        for notice in (topics.Gazette(), topics.Ahead(), topics.Receipt(lines=["Noted."])):
            outbox.tell(notice, game, seat=table.tenure(3))
    mail = post.one("cy")
    assert kind_of(mail) == "ahead" and "Noted." in mail.body
    assert mail.body.count("Your turn should come") == 1


def test_a_start_mail_that_asks_still_says_that_the_game_has_begun(post, clock):
    ask_ahead(Table(), 3)
    assert "The game has begun" in post.one("cy", "ahead").subject


@pytest.mark.parametrize(
    "change",
    [
        lambda table: orders.give(table.tenure(2), "queue look 1 2"),
        lambda table: table.play(1, "look 1 2"),
        lambda table: host.pause(table.game, table.player(1)),
        lambda table: Player.objects.update(wants_early_asks=False),
        lambda table: Tenure.objects.filter(name="Bo").update(stand_in_since=table.game.started_at),
    ],
)
def test_one_that_is_no_longer_true_is_not_sent(table, post, change):
    ask_ahead(table, 2)
    change(table)
    assert post.new("bo", "ahead") == []
    assert not table.tenure(2).owed.filter(topic="ahead", channel="email").exists()


def test_it_says_once_why_the_last_choice_lapsed(table, post):
    orders.give(table.tenure(3), "queue reveal 2")
    table.play(1, "reveal 2")
    ask_ahead(table, 3)
    mail = post.one("cy", "ahead")
    html = html_of(mail)
    assert html.count("won’t play") == 1
    assert "because a card you picked has been turned over. You had picked: " in html
    assert html.index("won’t play") < html.index("/do/")
    assert "won’t play" not in mail.body[:200]


def test_it_names_the_hour_of_a_turn_that_comes_in_the_night(table, post):
    def hour_named():
        ask_ahead(table, 3)
        return int(post.one("cy", "ahead").body.partition("should come around ")[2][:2])

    Game.objects.filter(pk=table.pk).update(asks_early=True)
    awake = hour_named()
    preferences.set_hours(table.player(3), time((awake + 5) % 24), time((awake - 1) % 24))
    assert hour_named() == awake
