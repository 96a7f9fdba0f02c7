from dataclasses import replace

import pytest

import engine
from games.presenters.text import traps
from tests.engine.tables import CANNON, TORCH, position

NAMES = {1: "Ann", 2: "Bo", 3: "Cy", 4: "Di", 5: "Ed"}
AFLOAT = {"roger": [2, 3], "roger_boat": [1]}
ALONE = {"roger": [1], "dutchman": [2, 3, 4, 5]}
BIRDS = {"holds": {1: "albatross", 2: "albatross"}}
WATERS = "water-british-skull water-french-skull water-french-wheel"
ARMADA = {"row": "spanish-armada pistol", "deck": ""}
BEHIND, AHEAD = {"chests": {"roger": (0, 2)}}, {"chests": {"roger": (3, 0)}}
DUTCH = {"loyalties": "dutch french british french british"}
LETTER = {"roger": [2, 3], "tortuga": [1, 4], "dutchman": [5]}
LETTER |= {"holds": {1: "letter-of-marque", 2: "albatross", 4: "albatross"}}
SUDDEN = {"roger": [2, 1], "dutchman": [3, 4], "sudden_death": True}


def warning(facts, move, has_looked=True):
    """For Ann, who is British."""
    state = engine.from_position(position(**{"roger": [1, 2, 3], "dutchman": [4, 5]} | facts))
    *before, move = map(engine.parse_move, move.split(", "))
    for each in before:
        state, _ = engine.apply(state, 1, each)
    assert move in engine.legal_moves(state, 1)
    view = engine.view(state, 1)
    if has_looked and (cards := facts.get("row", "").split()):
        row = [replace(view.row[n], card=engine.EventCard(card)) for n, card in enumerate(cards)]
        view = replace(view, row=(*row, *view.row[len(row) :]))
    return traps.warning(move, view, NAMES)


@pytest.mark.parametrize(
    ("facts", "move", "words"),
    [
        (AFLOAT | BIRDS, "move roger", "Two Albatrosses would be aboard the Jolly Roger: you"),
        (AFLOAT | BIRDS, "move tortuga", ""),
        (AFLOAT | {"holds": {1: "albatross"}}, "move roger", ""),
        ({"holds": {1: "atlantis albatross", 4: "albatross"}}, "atlantis", "Flying Dutchman"),
        (LETTER | {"options": {"letter_moves_anyone": True}}, "letter 4 roger", "Di and its crew"),
        (LETTER, "letter 1 roger", ""),
        ({"row": "black-spot"}, "reveal 1", "Black Spot"),
        ({"row": "black-spot", "roger": [2, 3], "tortuga": [1]}, "reveal 1", ""),
        ({"row": "albatross", "holds": {2: "albatross"}}, "reveal 1", "second Albatross"),
        ({"row": "albatross", "holds": {4: "albatross"}}, "reveal 1", ""),
        ({"row": "scurvy"}, "reveal 1", "next turn"),
        ({"row": "stormy-seas"}, "reveal 1", "lose its lead"),
        ({"row": "stormy-seas"} | BEHIND, "reveal 1", ""),
        (ARMADA | BEHIND, "reveal 1", "British 1, French 4, you would lose"),
        (ARMADA | BEHIND, "force 2 1 2", "you lose"),
        (ARMADA | AHEAD, "reveal 1", ""),
        (ARMADA, "reveal 1", "you would lose"),
        (ARMADA | DUTCH, "reveal 1", ""),
        (ARMADA | DUTCH | AHEAD, "reveal 1", "you would lose"),
        (ARMADA | {"dutchman": [4]}, "reveal 1", ""),
        (ARMADA, "look 1 2", "already seen"),
        (ALONE | {"hands": {1: WATERS}}, "attack", "cannot win"),
        (ALONE | {"hands": {1: f"{TORCH} {TORCH} {TORCH}"}}, "attack", "no cannon"),
        (ALONE | {"hands": {1: CANNON}}, "attack", ""),
        ({"hands": {1: WATERS}}, "attack", ""),
        (ALONE | {"hands": {1: WATERS}}, "attack, vote water-french-wheel", "sure to fail"),
        (AFLOAT | {"row": "black-powder"}, "reveal 1, wreck roger-boat", "in that boat"),
        (SUDDEN, "shift french", "sudden death"),
        (SUDDEN | {"sudden_death": False}, "shift french", ""),
    ],
)
def test_a_plain_trap_is_named_and_nothing_else(facts, move, words):
    found = warning(facts, move)
    assert words in found and bool(found) == bool(words)


def test_an_unseen_card_gives_no_warning():
    assert warning({"row": "black-spot"}, "reveal 1")
    assert not warning({"row": "black-spot"}, "reveal 1", has_looked=False)
