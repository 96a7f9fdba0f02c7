import pytest

from games.models import Player, Tenure
from games.selectors.personal_data import personal_data
from tests.support.situations import at_once


@pytest.fixture
def turn(table, post):
    table.lay()
    return post.one("ann", "turn")


@pytest.mark.parametrize("text", ["call me 애니", "name 애니", "이름 애니"])
def test_a_player_says_how_their_name_is_written(table, post, turn, text):
    Player.objects.update(has_chosen_language=True)
    post.reply(turn, text)
    assert "“애니” now means you" in post.one("ann").body
    assert personal_data(table.player(1))["account"]["alias"] == "애니"


def test_a_move_may_use_it(table, post, turn):
    player = table.player(2)
    player.alias = "뽀삐"
    player.save()
    post.reply(turn, "뽀삐한테 1번 3번 강요")
    assert table.log == [(1, "force 2 1 3", "reply")]


@pytest.mark.parametrize(
    ("alias", "reason"),
    [("torch", "already means"), ("Bo", "another player"), ("싸이", "another player")],
)
def test_a_game_word_or_a_name_at_the_table_is_refused(table, post, turn, alias, reason):
    Tenure.objects.filter(pk=table.tenure(3).pk).update(name="싸이")
    post.reply(turn, f"name {alias}")
    assert reason in post.one("ann").body and table.player(1).alias == ""


def test_it_never_takes_the_name_of_someone_at_a_later_table():
    assert at_once("shoot", "shoot Tom", aliases={5: "Tom"}) == "shoot 3"


@pytest.mark.parametrize(
    ("text", "seats"), [("@Minsu hi", [2]), ("@민수 hi", [2]), ("@톰아 hi", [3]), ("@Zed hi", [])]
)
def test_a_mention_may_be_in_another_script(table, post, turn, text, seats):
    for seat, name in ((2, "김민수"), (3, "Tom")):
        Tenure.objects.filter(pk=table.tenure(seat).pk).update(name=name)
    post.reply(turn, f"say {text}")
    assert table.game.messages.get().mentions == seats
