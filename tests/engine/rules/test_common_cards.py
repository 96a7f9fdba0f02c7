import pytest

import engine
from engine import events
from tests.engine.tables import TORCH, table

LETTER = "letter-of-marque"
ANYONE = {"letter_moves_anyone": True}


def test_a_letter_used_at_once_takes_its_revealer_aboard_either_ship():
    game = table(roger_boat=[1], roger=[2], dutchman=[3], row=LETTER).play(1, "reveal 1")
    assert game.moves(1) == ["keep", "letter 1 roger", "letter 1 dutchman"]
    game.play(1, "letter 1 dutchman")
    assert (game.line("dutchman"), game.holds(1)) == ([3, 1], [])
    assert game.view().discards == (LETTER,)


def test_aboard_a_ship_a_letter_can_only_be_kept_and_the_engine_still_asks():
    game = table(roger=[1], tortuga=[2, 3], row=LETTER).play(1, "reveal 1")
    assert game.moves(1) == ["keep"]
    assert game.refusal(1, "letter 1 dutchman") == "already-aboard"
    assert game.play(1, "keep").holds(1) == [LETTER]


def test_a_kept_letter_is_an_action_and_only_one_is_spent():
    game = table(tortuga=[1, 2, 3], holds={1: [LETTER, LETTER]}).play(1, "letter 1 roger")
    assert (game.line("roger"), game.holds(1)) == ([1], [LETTER])
    assert game.awaited == [(2, "action")]
    assert game.refusal(2, "letter 2 roger") == "no-letter"


def test_a_letter_needs_a_ship_with_room():
    game = table(tortuga=[1], roger=[2, 3, 4, 5, 6], holds={1: LETTER})
    assert game.moves(1, "letter") == ["letter 1 dutchman"]
    assert game.refusal(1, "letter 1 roger") == "ship-full"


def test_a_letter_moves_only_its_holder():
    game = table(tortuga=[1, 2, 3], holds={1: LETTER})
    assert game.refusal(1, "letter 2 roger") == "own-pawn-only"


def test_by_option_a_letter_moves_anyone_who_is_not_aboard():
    game = table(roger=[1, 4], tortuga=[2], roger_boat=[3], holds={1: LETTER}, options=ANYONE)
    assert {move.split()[1] for move in game.moves(1, "letter")} == {"2", "3"}
    assert game.play(1, "letter 3 dutchman").line("dutchman") == [3]


@pytest.mark.parametrize("place", ["dutchman", "roger_boat"])
def test_a_pistol_maroons_another_player_wherever_they_are(place):
    game = table(roger=[1], tortuga=[3], row="pistol", **{place: [2]}).play(1, "reveal 1")
    assert game.moves(1) == ["shoot 2", "shoot 3"]
    assert game.play(1, "shoot 2").line("tortuga") == [3, 2]
    assert game.view().discards == ("pistol",)


def test_a_marooned_governor_goes_to_the_back_of_the_line():
    game = table(roger=[1], tortuga=[2, 3], row="pistol").play(1, "reveal 1", "shoot 2")
    assert game.line("tortuga") == [3, 2]


def test_a_black_spot_maroons_its_revealer():
    game = table(roger=[1, 2], tortuga=[3], row="black-spot").play(1, "reveal 1")
    assert game.line("tortuga") == [3, 1]
    assert game.view().discards == ("black-spot",)


def test_one_albatross_on_each_ship_does_nothing():
    game = table(roger=[1, 3], dutchman=[2], holds={2: "albatross"}, row="albatross")
    assert game.play(1, "reveal 1").holds(1) == ["albatross"]
    assert game.line("tortuga") == []


def test_two_albatrosses_maroon_the_crew_cabin_boy_first_and_are_kept():
    game = table(roger=[2, 1, 3], tortuga=[4], holds={3: "albatross"}, row="albatross")
    assert game.play(1, "reveal 1").line("tortuga") == [4, 3, 1, 2]
    assert game.holds(1) == game.holds(3) == ["albatross"]


@pytest.mark.parametrize(
    ("place", "held", "move"),
    [
        ("roger_boat", [], "move roger"),
        ("tortuga", [LETTER], "letter 1 roger"),
        ("dutchman", ["atlantis"], "atlantis"),
    ],
)
def test_a_second_albatross_strikes_however_it_comes_aboard(place, held, move):
    game = table(roger=[2, 3], holds={1: ["albatross", *held], 2: "albatross"}, **{place: [1]})
    assert game.play(1, move).line("tortuga") == [1, 3, 2]


def test_albatrosses_do_nothing_on_tortuga_or_in_a_boat():
    game = table(tortuga=[1, 2, 3], holds={1: "albatross albatross"}, row="albatross")
    assert game.play(1, "move roger-boat").play(2, "reveal 1").line("roger-boat") == [1]
    assert game.wait().play(1, "move tortuga").line("tortuga") == [2, 3, 1]
    assert not game.told(events.Marooned)


@pytest.mark.parametrize("card", ["atlantis", "el-dorado", "fountain-of-youth"])
def test_a_map_is_given_to_another_player(card):
    game = table(roger=[1, 2, 3], row=card).play(1, "reveal 1")
    assert game.moves(1) == ["give 2", "give 3"]
    assert game.play(1, "give 3").holds(3) == [card]


def test_el_dorado_draws_a_fourth_card_at_once_and_in_secret():
    game = table(roger=[1, 2, 3], row="el-dorado", top=TORCH).play(1, "reveal 1", "give 3")
    assert game.view().player(3).hand_size == 4
    assert TORCH in game.view(3).hand
    assert game.told(events.Drew)[0].audience == {3}


def test_atlantis_crosses_out_of_turn_and_the_action_is_asked_anew():
    game = table(roger=[1], dutchman=[2, 3], holds={2: "atlantis"})
    (before,) = engine.pending(game.state)
    assert game.moves(2) == ["atlantis"]
    (after,) = engine.pending(game.play(2, "atlantis").state)
    assert (game.line("roger"), game.view().discards) == ([1, 2], ("atlantis",))
    assert (after.seat, after.kind) == (1, "action")
    assert after.id > before.id


def test_atlantis_costs_its_holder_no_action():
    game = table(roger=[1], dutchman=[2], holds={1: "atlantis"}).play(1, "atlantis")
    assert (game.awaited, game.view().actions_left) == ([(1, "action")], 2)


def test_atlantis_is_not_for_the_middle_of_an_action():
    game = table(roger=[1, 2], dutchman=[3], holds={2: "atlantis"}).play(1, "attack")
    assert game.refusal(2, "atlantis") == "not-between-actions"


def test_atlantis_goes_from_a_ship_to_a_ship_with_room():
    ashore = table(roger=[1, 3], tortuga=[2], holds={2: "atlantis"})
    crowded = table(roger=[1, 3, 4, 5, 6], dutchman=[2], holds={2: "atlantis"})
    assert ashore.refusal(2, "atlantis") == "not-on-ship"
    assert crowded.refusal(2, "atlantis") == "ship-full"
    assert crowded.refusal(1, "atlantis") == "no-atlantis"
