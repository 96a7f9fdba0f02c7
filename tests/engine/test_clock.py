from random import Random

import pytest

import engine
from tests.engine.playouts import SIZES, steps
from tests.engine.tables import ARMADA, table


def clock_moves(game, seat):
    view, moves = game.view(seat), engine.legal_moves(game.state, seat)
    return {str(engine.clock_move(view, moves, Random(seed))) for seed in range(100)}


def test_a_missed_action_is_a_look():
    game = table(roger=[1, 2, 3], holds={1: "atlantis"})
    assert clock_moves(game, 1) == set(game.moves(1, "look"))


def test_with_one_card_left_the_clock_moves_the_pawn():
    assert clock_moves(table(roger=[1, 2, 3], row=ARMADA, deck=""), 1) == {"move roger-boat"}


def test_with_one_card_left_and_nowhere_to_go_the_clock_reveals_it():
    game = table(roger=[1, 2], roger_boat=[3], row=ARMADA, deck="")
    assert clock_moves(game, 1) == {"reveal 1"}


def test_a_missed_vote_is_any_one_card():
    game = table(roger=[1, 2, 3], holds={1: "el-dorado"}, code_votes={1: 2}).play(1, "attack")
    assert clock_moves(game, 1) == {f"vote {card}" for card in game.view(1).hand}


def test_the_clock_keeps_a_letter():
    game = table(tortuga=[1, 2, 3], row="letter-of-marque").play(1, "reveal 1")
    assert clock_moves(game, 1) == {"keep"}


def test_the_clock_uses_the_fountain():
    game = table(roger=[1, 2, 3], holds={2: "fountain-of-youth"}).play(1, "maroon 2")
    assert clock_moves(game, 2) == {"fountain"}


def test_anything_else_is_a_legal_move_at_random():
    game = table(roger=[1, 2, 3], row="pistol").play(1, "reveal 1")
    assert clock_moves(game, 1) == {"shoot 2", "shoot 3"}


def test_the_clock_plays_nothing_for_a_seat_that_is_not_awaited():
    with pytest.raises(ValueError, match="not awaited"):
        clock_moves(table(roger=[1, 2, 3], holds={2: "atlantis"}), 2)


@pytest.mark.parametrize("players", SIZES)
def test_the_clock_always_has_a_legal_answer(players):
    rng = Random(0)
    for step in steps(players, 4):
        seat = step.before.asked[0].seat
        moves = engine.legal_moves(step.before, seat)
        move = engine.clock_move(engine.view(step.before, seat), moves, rng)
        assert move in moves
        assert move.verb not in ("atlantis", "abstain")
