import pytest

from tests.engine.tables import table

FOUNTAIN = "fountain-of-youth"


@pytest.mark.parametrize(
    ("place", "reach"),
    [
        ("roger", ["roger-boat"]),
        ("dutchman", ["dutchman-boat"]),
        ("tortuga", ["roger-boat", "dutchman-boat"]),
        ("roger_boat", ["roger", "tortuga"]),
        ("dutchman_boat", ["dutchman", "tortuga"]),
    ],
)
def test_each_boat_lies_between_the_island_and_its_own_ship(place, reach):
    lines = {"tortuga": [2, 3]}
    game = table(**{**lines, place: [*lines.get(place, []), 1]})
    assert game.moves(1, "move") == [f"move {place}" for place in reach]


def test_nobody_swims():
    assert table(roger=[1, 2, 3]).refusal(1, "move tortuga") == "not-adjacent"


def test_a_boat_takes_one_pawn():
    assert table(roger=[1, 3], roger_boat=[2]).refusal(1, "move roger-boat") == "boat-taken"


def test_a_ship_takes_five():
    assert table(roger=[2, 3, 4, 5, 6], roger_boat=[1]).refusal(1, "move roger") == "ship-full"


def test_the_island_takes_everyone():
    game = table(tortuga=range(2, 10), roger_boat=[1]).play(1, "move tortuga")
    assert game.line("tortuga") == [2, 3, 4, 5, 6, 7, 8, 9, 1]


def test_an_arrival_joins_the_back_and_gaps_close():
    game = table(roger=[3, 2, 4], roger_boat=[1]).play(1, "move roger").play(2, "move roger-boat")
    assert game.line("roger") == [3, 4, 1]


def test_the_captain_maroons_a_member_of_the_crew_without_a_vote():
    game = table(roger=[1, 2, 3], tortuga=[4]).play(1, "maroon 2")
    assert (game.line("roger"), game.line("tortuga")) == ([1, 3], [4, 2])
    assert game.awaited == [(2, "action")]


def test_the_captain_maroons_only_others_of_their_own_crew():
    game = table(roger=[1, 2], dutchman=[3])
    assert game.moves(1, "maroon") == ["maroon 2"]
    assert game.refusal(1, "maroon 1") == "not-yourself"
    assert game.refusal(1, "maroon 3") == "not-in-crew"
    assert game.refusal(1, "maroon 4") == "no-such-seat"


def test_the_governor_maroons_nobody():
    assert table(tortuga=[1, 2, 3]).refusal(1, "maroon 2") == "not-captain"


def threatened_by(cause):
    """Seat 2 holds the Fountain. Returns the game, and who acts after the answer."""
    facts = {"holds": {2: FOUNTAIN}, "dutchman": [3, 4]}
    if cause == "captain":
        return table(roger=[1, 2], **facts).play(1, "maroon 2"), 2
    if cause == "pistol":
        return table(roger=[1, 2], row="pistol", **facts).play(1, "reveal 1", "shoot 2"), 2
    if cause == "black-spot":
        return table(roger=[1, 2], row="black-spot", turn=2, **facts).play(2, "reveal 1"), 3
    skull = "cannon-french-skull"
    return table(roger=[2, 1], hands={1: skull}, top=skull, **facts).play(1, "mutiny").vote(), 2


CAUSES = ["captain", "pistol", "black-spot", "mutiny"]


@pytest.mark.parametrize("cause", CAUSES)
def test_the_fountain_saves_its_holder_once_and_the_action_is_spent(cause):
    game, next_up = threatened_by(cause)
    assert game.awaited == [(2, "fountain")]
    assert game.view().threat.cause == cause
    game.play(2, "fountain")
    assert (game.line("tortuga"), game.holds(2)) == ([], [])
    assert FOUNTAIN in game.view().discards
    assert game.awaited == [(next_up, "action")]


@pytest.mark.parametrize("cause", CAUSES)
def test_the_holder_may_accept_and_keep_the_fountain(cause):
    game, next_up = threatened_by(cause)
    game.play(2, "accept")
    assert (game.line("tortuga"), game.holds(2)) == ([2], [FOUNTAIN])
    assert game.awaited == [(next_up, "action")]


def test_the_fountain_does_not_stop_albatrosses():
    game = table(roger=[1, 2], holds={1: "albatross", 2: FOUNTAIN}, row="albatross")
    game.play(1, "reveal 1")
    assert (game.line("tortuga"), game.holds(2)) == ([2, 1], [FOUNTAIN])


def test_the_fountain_does_not_stop_black_powder():
    game = table(roger=[1], roger_boat=[2], holds={2: FOUNTAIN}, row="black-powder")
    game.play(1, "reveal 1", "wreck roger-boat")
    assert (game.line("tortuga"), game.holds(2)) == ([2], [FOUNTAIN])
