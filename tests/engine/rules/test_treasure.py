from tests.engine.tables import CANNON, TORCH, table


def won_attack(**facts):
    game = table(roger=[1], dutchman=[2, 3], hands={1: CANNON}, top=TORCH, **facts)
    return game.play(1, "attack").vote()


def test_a_won_attack_takes_a_chest_from_the_galleon_into_the_hold_the_captain_picks():
    game = won_attack()
    assert game.moves(1) == ["stow british", "stow french"]
    game.play(1, "stow french")
    assert (game.view().galleon, game.chests("roger")) == (3, (1, 1))
    assert game.awaited == [(2, "action")]


def test_with_the_galleon_empty_the_captain_steals_and_picks_both_holds():
    game = won_attack(chests={"roger": (2, 0), "dutchman": (1, 3)})
    assert game.awaited == [(1, "steal")]
    assert len(game.moves(1)) == 4
    game.play(1, "steal french british")
    assert (game.chests("roger"), game.chests("dutchman")) == ((3, 0), (1, 2))


def test_nothing_is_stolen_from_an_empty_hold():
    game = won_attack(chests={"roger": (2, 0), "dutchman": (0, 4)})
    assert game.moves(1) == ["steal french british", "steal french french"]
    assert game.refusal(1, "steal british british") == "empty-hold"


def test_there_is_no_attack_with_no_chest_to_take():
    game = table(roger=[1], dutchman=[2, 3], chests={"roger": (3, 3), "dutchman": (0, 0)})
    assert game.refusal(1, "attack") == "nothing-to-attack"


def test_the_cabin_boy_shifts_one_chest():
    game = table(roger=[2, 3, 1], chests={"roger": (2, 1)}).play(1, "shift french")
    assert game.chests("roger") == (1, 2)


def test_a_shift_needs_a_chest_in_the_other_hold():
    game = table(roger=[2, 3, 1], chests={"roger": (2, 0)})
    assert game.moves(1, "shift") == ["shift french"]
    assert game.refusal(1, "shift british") == "empty-hold"


def test_the_last_on_tortuga_is_no_cabin_boy():
    assert table(tortuga=[2, 3, 1]).refusal(1, "shift french") == "not-cabin-boy"
