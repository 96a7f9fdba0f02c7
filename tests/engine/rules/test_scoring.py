from collections import Counter

import pytest

from engine import events
from tests.engine.tables import ARMADA, CANNON, TORCH, table

FOUR = {"roger": [1, 2], "dutchman": [3, 4]}


def armada(**facts):
    return table(row=f"{ARMADA} facade pistol", deck="", **facts).play(1, "reveal 1")


@pytest.mark.parametrize(
    ("chests", "winner"),
    [
        ({"roger": (2, 0)}, "british"),
        ({"dutchman": (0, 2)}, "french"),
        ({"roger": (2, 0), "tortuga": (0, 2)}, "french"),
        ({}, "dutch"),
    ],
)
def test_the_nation_with_more_chests_wins_and_the_dutch_on_a_tie(chests, winner):
    game = armada(roger=[1, 2, 3], chests=chests)
    assert (game.view().winner, game.awaited) == (winner, [])


def test_at_the_end_every_loyalty_is_shown():
    game = armada(roger=[1, 2, 3])
    assert [player.loyalty for player in game.view().players] == ["british", "french", "dutch"]
    assert game.history[-1] == events.GameEnded("dutch", 2, 2, ("british", "french", "dutch"))


def test_nothing_can_be_done_after_the_end():
    game = armada(roger=[1, 2, 3], holds={2: "atlantis"})
    assert game.moves(2) == []
    assert game.refusal(2, "atlantis") == "game-over"


def test_the_armada_ends_the_game_on_the_first_of_two_actions():
    assert armada(roger=[1], dutchman=[2], chests={"roger": (2, 0)}).awaited == []


def test_a_tie_without_a_dutch_player_goes_to_sudden_death():
    game = armada(**FOUR)
    assert (game.view().sudden_death, game.view().winner) == (True, None)
    assert game.awaited == [(2, "action")]


def test_sudden_death_shuffles_the_row_and_the_discards_over_the_armada():
    game = table(**FOUR, row=f"{ARMADA} facade pistol", deck="", holds={3: "albatross"})
    expected = Counter([*game.view().discards, "facade", "pistol"])
    game.play(1, "look 2 3").play(2, "reveal 1")
    assert Counter(game.state.row + game.state.event_deck[:-1]) == expected
    assert (game.state.event_deck[-1], game.view().discards) == (ARMADA, ())
    assert not any(slot.card for slot in game.view(1).row)
    assert game.holds(3) == ["albatross"]


def test_the_first_action_after_which_the_nations_differ_ends_sudden_death():
    game = armada(**FOUR).wait(2)
    assert game.view().winner is None
    assert game.play(4, "shift british").view().winner == "british"


def test_an_attack_in_sudden_death_ends_the_game_once_the_chest_is_stowed():
    game = table(roger=[1], dutchman=[2], hands={1: CANNON}, top=TORCH, sudden_death=True)
    assert game.play(1, "attack").vote().view().winner is None
    assert game.play(1, "stow french").view().winner == "french"


def test_a_storm_can_end_sudden_death():
    game = table(**FOUR, row="stormy-seas", sudden_death=True).play(1, "reveal 1")
    assert game.view().winner == "french"


def test_the_second_armada_is_a_draw():
    assert armada(**FOUR, sudden_death=True).view().winner == "draw"
