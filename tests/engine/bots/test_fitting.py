from random import Random

import pytest

from engine import Nation
from engine.bots import outlook
from engine.bots.features import features
from tests.engine.playouts import SIZES, steps
from tests.engine.tables import ARMADA, table
from tools import fit_bots
from tools.learner import Learner

CREWS = {"roger": [1, 3], "dutchman": [2, 4]}
LATE = {"row": f"pistol {ARMADA} black-spot", "deck": ""}


def test_the_same_seed_gives_the_same_weights_with_any_number_of_jobs(tmp_path):
    for name, seed, jobs in (("a", "x", 1), ("b", "x", 2), ("c", "y", 2)):
        fit_bots.fit(seed, rounds=2, games=2, jobs=jobs, out=tmp_path / name)
    a, b, c = ((tmp_path / name).read_text() for name in "abc")
    assert a == b != c


def test_the_network_that_is_shipped_judges_as_the_one_that_learnt():
    learner, lessons = Learner(Random(0)), {}
    for chests, target in (((2, 0), (0.7, 0.1, 0.2)), ((0, 2), (0.1, 0.5, 0.4))):
        lessons[target] = table(roger=[1, 3], dutchman=[2], chests={"roger": chests}).state
    for _ in range(300):
        for target, state in lessons.items():
            learner.learn(*learner.meet((features(state)[1], target)), rate=0.05)
    network = outlook.Network(outlook.read_weights(learner.weights()))
    for target, state in lessons.items():
        assert network.chances(state) == pytest.approx(target, abs=0.02)


@pytest.mark.parametrize("players", SIZES)
def test_the_shipped_weights_know_the_features_of_today(players):
    facts = [fact for step in steps(players, 2) for fact in features(step.before)[1]]
    assert sum(fact in outlook.shipped().rows for fact in facts) > 0.95 * len(facts)


def test_a_late_lead_is_nearly_a_win_for_either_nation():
    ahead = table(**CREWS, **LATE, chests={"roger": (3, 0)}).state
    assert outlook.chance(ahead, Nation.BRITISH) > 0.8
    mirror = table(
        **CREWS,
        **LATE,
        chests={"roger": (0, 3), "dutchman": (1, 0)},
        loyalties="french british " * 2,
    )
    assert outlook.chance(mirror.state, Nation.FRENCH) == pytest.approx(
        outlook.chance(ahead, Nation.BRITISH)
    )
