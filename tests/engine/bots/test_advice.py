from random import Random

import pytest

import engine
from engine import bots
from engine.bots import Why, loyalties
from engine.bots.why import explain
from tests.engine.bots.scenes import shown
from tests.engine.playouts import steps
from tests.engine.tables import ARMADA, CANNON, TORCH, WATER, table

both_levels = pytest.mark.parametrize("level", bots.LEVELS)

CREWS = {"roger": [1, 3], "dutchman": [2, 4]}
LAST_CARDS = {"row": f"pistol {ARMADA} black-spot", "deck": ""}


def advice(game, seat, level="strong", deeds=(), seeds=4):
    history = [*deeds, *(event for event in game.history if event.seen_by(seat))]
    moves = engine.legal_moves(game.state, seat)
    given = (bots.advise(game.view(seat), moves, history, Random(n), level) for n in range(seeds))
    return {(str(move), why) for move, why in given}


@both_levels
def test_it_remembers_the_armada_and_reveals_it_to_win(level):
    game = table(**CREWS, **LAST_CARDS, chests={"roger": (2, 0)}).wait(4)
    assert advice(game, 1, level) == {("reveal 2", Why.END_GAME)}


@both_levels
def test_it_does_not_reveal_the_armada_to_lose(level):
    game = table(**CREWS, **LAST_CARDS, chests={"roger": (2, 0)}).wait(5)
    assert "reveal 2" not in {move for move, _ in advice(game, 2, level)}


@both_levels
def test_forced_to_choose_it_leaves_an_armada_that_would_lose(level):
    game = table(**CREWS, **LAST_CARDS, chests={"roger": (2, 0)}).wait(4).play(1, "force 2 2 3")
    assert advice(game, 2, level) == {("reveal 3", Why.AVOID_CARD)}


@both_levels
def test_the_dutch_end_the_game_on_a_tie(level):
    game = table(roger=[1, 2], dutchman=[3], turn=3, **LAST_CARDS).wait(3)
    assert advice(game, 3, level) == {("reveal 2", Why.END_GAME)}


@both_levels
def test_the_dutch_shift_a_chest_to_whoever_is_behind(level):
    game = table(roger=[1, 3], dutchman=[2], turn=3, chests={"roger": (3, 0)}, **LAST_CARDS)
    assert advice(game, 3, level) == {("shift french", Why.EVEN_SCORE)}


@both_levels
def test_in_sudden_death_it_shifts_the_chest_that_wins(level):
    game = table(roger=[1, 2], dutchman=[3, 4], turn=2, sudden_death=True)
    assert advice(game, 2, level) == {("shift french", Why.GAIN_CHEST)}


@both_levels
def test_a_captain_stows_for_their_own_nation(level):
    game = table(roger=[2], dutchman=[1, 3, 4], turn=2, hands={2: CANNON}, top=TORCH)
    game.play(2, "attack", f"vote {CANNON}")
    assert advice(game, 2, level) == {("stow french", Why.GAIN_CHEST)}


@both_levels
@pytest.mark.parametrize(("rival", "ally"), [(3, 4), (4, 3)])
def test_it_shoots_the_one_whose_deeds_were_for_the_other_nation(level, rival, ally):
    game = table(roger=[1, 3], dutchman=[4], tortuga=[2], row="pistol").play(1, "reveal 1")
    deeds = shown(french=[2, rival], british=[ally])
    assert advice(game, 1, level, deeds) == {(f"shoot {rival}", Why.HINDER_RIVAL)}


def test_it_gives_a_map_to_an_ally():
    game = table(**CREWS, row="el-dorado").play(1, "reveal 1")
    assert advice(game, 1, deeds=shown(british=[4])) == {("give 4", Why.TRUST_ALLY)}


@pytest.mark.parametrize(
    ("nation", "card", "why"),
    [("british", TORCH, Why.VOTE_FOR), ("french", WATER, Why.VOTE_AGAINST)],
)
def test_it_helps_the_attack_of_an_ally_and_spoils_that_of_a_rival(nation, card, why):
    game = table(roger=[2, 1], dutchman=[3, 4], turn=2, hands={1: f"{CANNON} {TORCH} {WATER}"})
    game.play(2, "attack")
    assert advice(game, 1, deeds=shown(**{nation: [2]})) == {(f"vote {card}", why)}


def test_in_a_brawl_it_shows_its_own_flag():
    game = table(tortuga=[1, 2, 3, 4], hands={2: f"{CANNON} {TORCH} {WATER}"}).play(1, "brawl")
    assert advice(game, 2) == {(f"vote {WATER}", Why.SHOW_FLAG)}


def test_atlantis_out_of_turn_is_played_only_as_the_one_move_offered():
    game = table(**CREWS, holds={2: "atlantis"})
    assert advice(game, 2) == {("atlantis", Why.ONLY_MOVE)}


@both_levels
def test_it_picks_only_among_the_moves_that_it_is_given(level):
    game = table(roger=[1, 2], dutchman=[3, 4], turn=2)
    moves = [engine.parse_move(text) for text in ("force 1 1 2", "force 3 2 4")]
    assert bots.choose(game.view(2), moves, [], Random(0), level) in moves


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="easy or strong, not 'hard'"):
        advice(table(**CREWS), 1, "hard")


def test_a_seat_with_no_move_is_refused():
    with pytest.raises(ValueError, match="no move"):
        advice(table(**CREWS), 2)


@pytest.mark.parametrize(
    ("facts", "played", "seat", "why"),
    [
        ({}, "force 2 1 2", 2, Why.BLIND_PICK),
        ({"hands": {3: f"{TORCH} {TORCH} torch-french-wheel"}}, "attack", 3, Why.SAME_CARDS),
        ({"hands": {3: f"{TORCH} {TORCH} {CANNON}"}}, "attack", 3, Why.NO_WATER),
    ],
)
def test_a_choice_with_no_good_answer_still_has_its_reason(facts, played, seat, why):
    game = table(**CREWS, **facts)
    game.play(1, played)
    assert {each for _move, each in advice(game, seat, seeds=1)} == {why}


def test_any_legal_move_has_a_reason():
    for step in steps(5, 3):
        seat = step.before.asked[0].seat
        view = engine.view(step.before, seat)
        deals = loyalties.estimate(view, [])
        for move in engine.legal_moves(step.before, seat):
            assert isinstance(explain(view, move, deals), Why)
