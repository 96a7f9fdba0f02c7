from itertools import combinations, product
from random import Random

import pytest

import engine
from engine import Verb
from tests.engine.playouts import SIZES, steps
from tests.engine.tables import table

SEATS, NATIONS, CARDS = range(1, 10), ("british", "french"), list(engine.VoteCard)
PAIRS = [f"{a} {b}" for a, b in combinations(range(1, 6), 2)]
PARTS = {
    "look": PAIRS,
    "reveal": range(1, 6),
    "force": [f"{seat} {pair}" for seat in SEATS for pair in PAIRS[::4]],
    "move": engine.Place,
    "letter": [f"{seat} {ship}" for seat in SEATS for ship in ("roger", "dutchman")],
    "wreck": ["roger-boat", "dutchman-boat"],
    "steal": map(" ".join, product(NATIONS, NATIONS)),
    "vote": [*CARDS, *map(" ".join, product(CARDS[::3], CARDS[::2]))],
    "deal": [f"{card} " * copies for card in CARDS for copies in (3, 4)],
    **dict.fromkeys(["shift", "stow"], NATIONS),
    **dict.fromkeys(["maroon", "shoot", "give", "swap", "inspect"], SEATS),
}
WISHES = [engine.parse_move(f"{verb} {part}") for verb in Verb for part in PARTS.get(verb, [""])]


@pytest.mark.parametrize("players", SIZES)
def test_there_is_a_reason_exactly_when_a_move_or_a_verb_is_not_legal(players):
    rng = Random(0)
    for step in steps(players, 4):
        seat = step.seat if rng.random() < 0.8 else rng.choice(step.before.seats)
        view, legal = engine.view(step.before, seat), set(engine.legal_moves(step.before, seat))
        verbs = {move.verb for move in legal}
        assert {verb for verb in Verb if engine.why_not(view, verb) is None} == verbs
        for wish in WISHES:
            if wish.verb in verbs:
                assert (engine.why_not(view, wish) is None) == (wish in legal), wish


def test_a_spectator_is_never_awaited():
    assert engine.why_not(table(roger=[1, 2, 3]).view(), "look") == "not-awaited"


def test_a_lone_captain_has_nobody_to_maroon():
    assert engine.why_not(table(roger=[1], dutchman=[2]).view(1), "maroon") == "alone-on-ship"


def test_a_move_with_parts_that_its_verb_does_not_take_is_refused():
    assert table(roger=[1, 2, 3]).refusal(1, engine.Move(Verb.ATTACK, target=2)) == "not-legal"
