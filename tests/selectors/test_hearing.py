from importlib import import_module

from django.apps import apps

from engine.bots import Claim
from games.models import Game, Message
from games.selectors import knowledge
from games.selectors.knowledge import history_with_claims
from games.services.moderation import games as moderation
from games.services.play.talk import say
from tests.support.tables import Table


def claims(table):
    return [each for each in history_with_claims(table.game, 3) if isinstance(each, Claim)]


def test_claims_stand_among_the_moves_though_the_clock_stands_still(table):
    opening = knowledge.history(table.game, 3)
    say(table.tenure(1), claim="i-am french")
    table.play()
    first = knowledge.history(table.game, 3)[len(opening) :]
    say(table.tenure(2), "Hello. I trust Ann. Slot 2 is safe")
    say(table.tenure(4), "저는 영국입니다")
    table.play()
    second = knowledge.history(table.game, 3)[len(opening + first) :]
    assert first and second
    assert history_with_claims(table.game, 3) == [
        *(*opening, Claim(1, "i-am french"), *first),
        *(Claim(2, "trust 1"), Claim(2, "slot 2 safe"), Claim(4, "i-am british"), *second),
    ]


def test_whispers_hidden_messages_and_last_words_are_not_heard(clock, moderator):
    table = Table(has_whispers=True)
    say(table.tenure(1), "I am French", to=3)
    rude = say(table.tenure(2), "I am French")
    assert claims(table) == [Claim(2, "i-am french")]
    moderation.hide(rude, moderator, "Rude")
    Game.objects.update(status="abandoned", ended_at=rude.at)
    say(table.tenure(4), "I am French")
    assert claims(table) == []


def test_talk_adds_one_query_however_much_there_is(table, django_assert_num_queries):
    for seat in range(1, 6):
        say(table.tenure(seat), claim="trust 1")
    game = table.game
    with django_assert_num_queries(2):
        history_with_claims(game, 3)


def test_stock_claims_of_an_older_release_are_placed_by_their_times(table, clock):
    table.play()
    clock.jump(minutes=1)
    say(table.tenure(1), claim="i-am french")
    clock.jump(minutes=1)
    table.play()
    expected = history_with_claims(table.game, 3)
    Message.objects.update(version=None, heard=[])
    assert claims(table) == []
    import_module("games.migrations.0024_fill_heard_claims").fill(apps, None)
    assert history_with_claims(table.game, 3) == expected
