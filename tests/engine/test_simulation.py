import pytest

import engine
from engine import Nation, Place, VoteKind, Winner, events
from engine.simulation import PLAYERS, Tally, mean, play, share


def test_a_share_of_single_tries_has_the_wilson_interval():
    assert share([(1, 1)] * 8 + [(0, 1)] * 2) == pytest.approx((0.8, 0.4902, 0.9433, 10), abs=1e-4)


def test_a_share_with_no_miss_still_has_room_for_doubt():
    assert share([(1, 1)] * 10) == pytest.approx((1, 0.7225, 1, 10), abs=1e-4)


def test_tries_that_always_go_together_count_as_one():
    assert share([(5, 5)] * 8 + [(0, 5)] * 2) == pytest.approx((0.8, 0.4902, 0.9433, 50), abs=1e-4)


def test_a_mean_has_the_normal_interval():
    assert mean([10, 20, 30, 40]) == pytest.approx((25, 12.348, 37.652, 4), abs=1e-3)


def test_a_tally_counts_winners_roles_turns_and_votes():
    def game(winner, turns, won):
        loyalties = (Nation.BRITISH, Nation.FRENCH, Nation.DUTCH)
        attack = events.VoteCounted(VoteKind.ATTACK, 1, Place.ROGER, (1, 2), (), (), (), won, None)
        ended = events.GameEnded(winner, 0, 0, loyalties)
        return [events.GameBegan((1, 2), (3,)), *[events.TurnBegan(1)] * turns, attack, ended]

    tally = Tally(3)
    tally.add(game(Winner.BRITISH, 10, True))
    tally.add(game(Winner.DUTCH, 20, False))
    summary = tally.summary()
    wins = {winner: won.value for winner, won in summary.wins.items()}
    roles = {role: won.value for role, won in summary.wins_by_role.items()}
    assert wins == {"british": 0.5, "french": 0, "dutch": 0.5}
    assert roles == {"captain": 0.5, "first-mate": 0, "cabin-boy": 0.25}
    assert (summary.turns.value, summary.longest) == (15, 20)
    assert summary.votes_won_by_voters["attack", 2].value == 0.5


def test_each_player_is_given_its_own_nation_and_only_what_its_seat_has_seen():
    given = []

    def spy(view, moves, history, rng):
        given.append((view, list(history)))
        return PLAYERS["random"](view, moves, history, rng)

    told = play(4, 0, {Nation.BRITISH: spy, Nation.FRENCH: PLAYERS["random"]}, engine.Options())
    assert given
    for view, history in given:
        assert view.loyalty == "british"
        assert history == [event for event in told if event.seen_by(view.seat)][: len(history)]
