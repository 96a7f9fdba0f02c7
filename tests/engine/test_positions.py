import pytest

import engine
from tests.engine.tables import ARMADA, CANNON, position, table

CREWS = {"roger": [1, 2], "dutchman": [3, 4, 5, 6]}


def test_a_position_reads_back_unchanged():
    data = position(**CREWS, holds={2: "el-dorado albatross"}, row="scurvy", sick=[3])
    assert engine.position(engine.from_position(data)) == data


def test_a_missing_option_takes_its_default():
    data = {**position(**CREWS), "options": {"pirate_code_binding": True}}
    assert engine.from_position(data).options == engine.Options(pirate_code_binding=True)


def test_a_finished_position_awaits_nobody():
    game = table(roger=[1, 2, 3], row=ARMADA, deck="").play(1, "reveal 1")
    assert engine.pending(engine.from_position(engine.position(game.state))) == []


def test_there_is_no_position_in_the_middle_of_an_action():
    with pytest.raises(ValueError, match="between actions"):
        engine.position(table(**CREWS).play(1, "attack").state)


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("chests/galleon", 5, "8 chests"),
        ("chests/galleon", -1, "whole number"),
        ("chests/galleon", "4", "whole number"),
        ("lines/tortuga", [1], "one pawn"),
        ("lines/roger", [1], "one pawn"),
        ("lines/roger", [1, 7], "one pawn"),
        ("lines", {"roger": [1, 2, 3, 4, 5, 6]}, "too many pawns at roger"),
        ("lines", {"roger": [1, 2, 3, 4], "roger-boat": [5, 6]}, "too many pawns at roger-boat"),
        ("lines/galleon", [], "galleon"),
        ("wrecked", ["roger"], "empty boat"),
        ("wrecked", ["roger-boat", "dutchman-boat"], "one boat"),
        ("turn", 7, "turn"),
        ("actions_left", 2, "actions"),
        ("actions_left", 0, "actions"),
        ("scurvy", {"place": "roger-boat", "seat": 1}, "boat"),
        ("scurvy", {"place": "roger"}, "lacks 'seat'"),
        ("players", [], "2 to 9"),
        ("players/0/loyalty", "french", "loyalties"),
        ("players/0/hand", [CANNON] * 3, "vote cards"),
        ("players/0/holds", ["pistol"], "nobody keeps"),
        ("players/0/holds", ["albatross"], "event cards"),
        ("players/0/holds", ["el-dorado"], "4 vote cards"),
        ("players/0/code_votes", 3, "two votes"),
        ("players/0/sick", "no", "true nor false"),
        ("vote_deck", [], "vote cards"),
        ("row", ["pistol"], "5 slots"),
        ("row/0", None, "event cards"),
        ("row/0", "kraken", "kraken"),
        ("row", ["facade", "scurvy", "eight-bells", "pirate-code", None], "starred"),
        ("row", ["facade", "facade", None, None, None], "starred"),
        ("discards", ["pistol"], "event cards"),
        ("discards", [ARMADA], "event cards"),
        ("event_deck", [], "Armada"),
        ("options/edition", 9, "edition"),
        ("options/parrots", True, "no option .parrots"),
        ("lines", None, "shape"),
    ],
)
def test_a_position_that_does_not_add_up_is_refused(path, value, complaint):
    data = inner = position(**CREWS)
    *steps, last = [int(step) if step.isdigit() else step for step in path.split("/")]
    for step in steps:
        inner = inner[step]
    inner[last] = value
    with pytest.raises(ValueError, match=complaint):
        engine.from_position(data)
