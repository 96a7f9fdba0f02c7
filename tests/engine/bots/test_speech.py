from collections import Counter
from random import Random

import pytest

import engine
from engine import Nation, bots, events
from engine.bots import Claim
from engine.simulation import PLAYERS, play
from tests.engine.bots.scenes import SIX, known_to, shown
from tests.engine.playouts import SIZES, playout, scrambled
from tests.engine.tables import ARMADA, CANNON, TORCH, WATER, table

LATE = {"row": f"pistol {ARMADA} black-spot albatross letter-of-marque", "deck": ""}
TRUTH = ["slot 1 pistol", f"slot 2 {ARMADA}"]


def remarks(game, deeds=(), seat=1):
    history = [*deeds, *known_to(game, seat)]
    return {bots.remark(game.view(seat), history, Random(n)) for n in range(20)}


def answers(game, topic, asker, deeds=(), talk=()):
    history = [*deeds, *known_to(game, 1), *talk]
    return [bots.answer(game.view(1), history, topic, asker, Random(n)) for n in range(20)]


def test_it_tells_the_table_what_matters_most_of_what_it_saw():
    assert remarks(table(**SIX, **LATE).wait()) == {f"slot 2 {ARMADA}"}


def test_taken_for_a_rival_it_lures_the_losers_to_the_armada():
    game = table(**SIX, **LATE, chests={"roger": (2, 0)}).wait()
    assert remarks(game, shown(french=[1])) == {"slot 2 letter-of-marque"}


@pytest.mark.parametrize(
    ("hand", "call"), [(CANNON, "torch"), (f"{TORCH} {TORCH} {WATER}", "cannon")]
)
def test_a_captain_calls_for_the_part_that_is_missing(hand, call):
    assert remarks(table(**SIX, hands={1: hand}).play(1, "attack")) == {f"vote {call}"}


def test_it_calls_for_its_flag_only_once_its_side_is_known():
    game = table(tortuga=[1, 2, 3, 4]).play(1, "brawl")
    assert remarks(game) == {None}
    assert remarks(game, shown(british=[1])) == {"vote british"}


def test_its_opinions_are_those_of_the_side_that_it_seems_to_be_on():
    game = table(**SIX).play(1, "move roger-boat")
    assert remarks(game, shown(british=[1], french=[2])) == {None, "suspect 2"}
    assert remarks(game, shown(french=[1, 2])) == {None, "trust 2"}
    assert remarks(game, shown(french=[2])) == {None}
    assert remarks(game, [*shown(british=[1], french=[2]), Claim(3, "suspect 2")]) == {None}


def test_asked_what_it_saw_it_tells_a_friend_and_misleads_a_rival():
    game, deeds = table(**SIX, **LATE).wait(), shown(british=[3], french=[2])
    assert answers(game, "saw", 3, deeds) == [TRUTH] * 20
    for lies in answers(game, "saw", 2, deeds):
        assert len(lies) == 2 and not set(lies) & set(TRUTH)
    assert answers(table(**SIX), "saw", 3) == [["saw nothing"]] * 20


def test_it_stands_by_what_it_has_said():
    game, deeds = table(**SIX, **LATE).wait(), shown(british=[3], french=[2])
    said = ["slot 1 albatross", "slot 2 pistol"]
    talk = [Claim(1, code) for code in (*said, "i-am french")]
    assert answers(game, "saw", 3, deeds, talk) == [said] * 20
    assert answers(game, "side", 3, deeds, talk) == [["i-am french"]] * 20


def test_asked_its_side_it_tells_a_friend_and_misleads_a_rival_while_it_has_cover():
    game, deeds = table(**SIX), shown(british=[3], french=[2])
    assert answers(game, "side", 3, deeds) == [["i-am british"]] * 20
    assert answers(game, "side", 2, deeds) == [["i-am french"]] * 20
    assert answers(game, "side", 2, deeds + shown(british=[1])) == [["i-am british"]] * 20


def test_a_stranger_learns_nothing_by_asking_its_side():
    british, french = table(**SIX), table(**SIX, loyalties="french british " * 3)
    assert answers(british, "side", 3) == answers(french, "side", 3)
    assert len({code for (code,) in answers(british, "side", 3)}) == 2


def test_whom_it_trusts_follows_what_the_table_takes_it_for_and_not_its_side():
    deeds = shown(british=[1, 3], french=[4])
    for game in (table(**SIX), table(**SIX, loyalties="french british " * 3)):
        assert answers(game, "trust", 2)[0] == []
        assert answers(game, "trust", 2, deeds)[0] == ["suspect 4", "trust 3"]


def test_an_unknown_topic_is_refused():
    with pytest.raises(ValueError, match="weather"):
        answers(table(**SIX), "weather", 2)


@pytest.mark.parametrize("players", SIZES)
def test_what_it_cannot_know_does_not_change_what_it_says_or_believes(players):
    def mind(state, seat):
        view, seen = engine.view(state, seat), [each for each in history if each.seen_by(seat)]
        asked = [bots.answer(view, seen, t, seat % players + 1, Random(0)) for t in bots.Topic]
        return bots.remark(view, seen, Random(1)), asked, bots.believe(view, seen)

    rng, history = Random(0), []
    for step in list(playout(players, 1))[:40]:
        seat = step.before.asked[0].seat
        assert mind(scrambled(step.before, seat, rng), seat) == mind(step.before, seat)
        history += step.news


def test_in_whole_games_bots_make_every_kind_of_claim():
    kinds = Counter()
    for seed in range(3):
        teams, talk = dict.fromkeys(Nation, PLAYERS["easy"]), dict.fromkeys(Nation, bots.remark)
        history = play(6, seed, teams, talk=talk)
        claims = [event.code.split()[0] for event in history if isinstance(event, Claim)]
        assert len(claims) < sum(isinstance(event, events.TurnBegan) for event in history)
        kinds.update(claims)
    assert {"slot", "vote", "suspect"} <= set(kinds)
