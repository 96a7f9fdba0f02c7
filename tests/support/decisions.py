"""A short way to each kind of decision: a position, and the moves that lead on from it."""

from tests.engine.tables import CANNON, TORCH

_ALONE = {"roger": [1], "dutchman": [2, 3, 4, 5], "hands": {1: CANNON}, "top": TORCH}
_WON = ["attack", f"vote {CANNON}"]

SETUPS = {
    "action": ({}, []),
    "vote": ({"holds": {1: "el-dorado"}, "code_votes": {1: 2}}, ["attack"]),
    "forced": ({}, ["force 2 1 2"]),
    "stow": (_ALONE, _WON),
    "steal": (_ALONE | {"chests": {"roger": (2, 1), "dutchman": (1, 2)}}, _WON),
    "letter": ({"roger": [2, 3], "tortuga": [1], "row": "letter-of-marque"}, ["reveal 1"]),
    "fountain": ({"holds": {2: "fountain-of-youth"}}, ["maroon 2"]),
    "shoot": ({"row": "pistol"}, ["reveal 1"]),
    "give": ({"row": "atlantis"}, ["reveal 1"]),
    "swap": ({"row": "cabin-fever"}, ["reveal 1"]),
    "inspect": ({"row": "crows-nest"}, ["reveal 1"]),
    "wreck": ({"row": "black-powder"}, ["reveal 1"]),
    "deal": ({"row": "crows-nest"}, ["reveal 1", "inspect 2"]),
}


def reach(table, kind):
    """Returns the seat that is asked."""
    facts, moves = SETUPS[kind]
    table.lay(**facts)
    for move in moves:
        table.play(1, move)
    assert table.decision.kind == kind
    return table.decision.seat
