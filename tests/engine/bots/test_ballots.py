from collections import Counter
from random import Random

import pytest

from engine import Nation, VoteKind
from engine.bots import ballots
from engine.bots.ballots import AYE, NAY, Voter
from tests.engine.tables import table

ATTACK, MUTINY, BRAWL = VoteKind


def test_a_lone_cannon_needs_the_decks_torch():
    odds = ballots.odds(ATTACK, (Voter(("cannon",)),))
    assert odds == pytest.approx({(True, None): 3 / 8, (False, None): 5 / 8})


def test_two_flags_of_one_nation_win_a_brawl():
    assert ballots.odds(BRAWL, (Voter(("french",)),) * 2) == {(True, Nation.FRENCH): 1}


def test_a_hand_runs_out_of_the_card_that_it_keeps_playing():
    chances = [ballots.plays(ATTACK, Voter(NAY[ATTACK], worn))["water"] for worn in range(3)]
    assert chances[0] == pytest.approx(1 - (3 / 4) ** 3)
    assert chances[0] > chances[1] > chances[2] > 1 / 4


def test_the_odds_of_a_mutiny_are_those_of_real_votes():
    rng, won = Random(0), Counter()
    for _ in range(600):
        game = table(roger=[1, 2, 3, 4], dutchman=[5, 6], turn=2)
        deck = rng.sample(ballots.DECK, 32)
        game.state.hands = {seat: tuple(deck[3 * seat : 3 * seat + 3]) for seat in range(1, 7)}
        game.state.vote_deck = tuple(deck[21:])
        pick = {2: min, 3: max, 4: min}  # A skull sorts before a wheel.
        cards = {s: pick[s](game.state.hands[s], key=lambda card: card.mutiny) for s in pick}
        won[game.play(2, "mutiny").vote(cards).line("roger")[0] != 1] += 1
    odds = ballots.odds(MUTINY, (Voter(AYE[MUTINY]),) * 2 + (Voter(NAY[MUTINY]),))
    assert odds[True, None] == pytest.approx(won[True] / 600, abs=0.05)
