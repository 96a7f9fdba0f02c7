import pytest

import engine


@pytest.mark.parametrize(
    "text",
    [
        "look 1 3",
        "force 4 1 3",
        "move roger-boat",
        "letter 3 roger",
        "attack",
        "vote cannon-french-wheel torch-french-skull",
        "steal french british",
        "wreck dutchman-boat",
    ],
)
def test_a_move_prints_as_it_was_written(text):
    assert str(engine.parse_move(text)) == text


def test_a_move_has_typed_parts():
    move = engine.parse_move("force 4 1 3")
    assert (move.verb, move.target, move.slots) == (engine.Verb.FORCE, 4, (1, 3))
    assert engine.parse_move("move roger").place is engine.Place.ROGER


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("  LOOK\t3  1\n", "look 1 3"),
        (
            "vote water-french-skull cannon-french-skull",
            "vote cannon-french-skull water-french-skull",
        ),
    ],
)
def test_case_spacing_and_order_are_forgiven(typed, clean):
    assert str(engine.parse_move(typed)) == clean


@pytest.mark.parametrize(
    "text",
    [
        *["", "pass", "look", "look 1", "look 1 1", "look 1 6", "look 1 2 3", "reveal 0"],
        *["reveal ٣", "shoot 10", "shoot -1", "attack 1", "stow dutch", "move galleon"],
        *["wreck roger", "letter 1 tortuga", "vote cannon", "deal cannon-french-skull"],
        *["attack" + " " * 500, None, 3],
    ],
)
def test_anything_else_is_not_a_move(text):
    with pytest.raises(engine.InvalidMove):
        engine.parse_move(text)
