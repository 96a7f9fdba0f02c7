import pytest

from games.common.errors import Refusal
from games.services.locks import NotLocked, locked
from games.services.play import decisions


def test_a_function_that_needs_the_lock_refuses_a_game_read_without_it(table):
    with pytest.raises(NotLocked):
        decisions.end_game(table.game)
    with locked(table.pk) as game, pytest.raises(NotLocked):
        decisions.end_game(
            table.game
        )  # Another copy, which the lock's holder would not see change.
    with pytest.raises(NotLocked):
        decisions.end_game(game)  # The lock has been let go.
    assert table.game.status == "playing"
    with locked(table.pk) as game:
        decisions.end_game(game)
    assert table.game.status == "abandoned"


def test_locking_again_leaves_no_stale_game(table):
    with locked(table.lay().pk) as game:
        table.play(1, "look 1 2")
        assert game.version == 1


def test_a_refusal_inside_puts_the_outer_game_back(table):
    def play_and_refuse():
        with locked(table.pk):
            table.play(1, "look 1 2")
            raise Refusal

    with locked(table.lay().pk) as game:
        with pytest.raises(Refusal):
            play_and_refuse()
        assert (game.version, game.state) == (0, table.game.state)
