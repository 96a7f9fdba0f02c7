from collections import Counter

import pytest

import engine
from engine import events
from engine.cards import STARRED
from tests.engine.playouts import SIZES
from tests.engine.tables import Game


@pytest.mark.parametrize("players", SIZES)
def test_the_nations_are_even_and_an_odd_player_is_dutch(players):
    state = engine.new_game(players, 1)
    loyalties = Counter(engine.view(state, seat).loyalty for seat in range(1, players + 1))
    assert loyalties == Counter(british=players // 2, french=players // 2, dutch=players % 2)


@pytest.mark.parametrize("players", SIZES)
def test_pawns_go_onto_the_two_ships_in_turn(players):
    game = Game(engine.new_game(players, 1))
    assert len(game.line("roger")) == (players + 1) // 2
    assert len(game.line("dutchman")) == players // 2


def test_the_vote_deck_has_three_cannons_three_torches_and_two_waters_of_each_pair():
    state = engine.new_game(4, 1)
    assert [len(hand) for hand in state.hands.values()] == [3] * 4
    assert Counter(sum(state.hands.values(), state.vote_deck)) == {
        f"{part}-{flag}-{mark}": copies
        for part, copies in [("cannon", 3), ("torch", 3), ("water", 2)]
        for flag in ("british", "french")
        for mark in ("skull", "wheel")
    }


def test_the_event_deck_has_three_starred_cards_and_the_armada_at_the_bottom():
    state = engine.new_game(4, 1)
    cards = state.row + state.event_deck
    assert (len(state.row), len(cards), cards[-1]) == (5, 19, "spanish-armada")
    assert len(set(cards) & set(STARRED)) == 3
    assert Counter(card for card in cards[:-1] if card not in STARRED) == {
        **dict.fromkeys(["letter-of-marque", "pistol", "albatross", "black-spot"], 3),
        **dict.fromkeys(["atlantis", "el-dorado", "fountain-of-youth"], 1),
    }


def test_any_seat_can_be_captain_and_any_starred_card_can_be_in_play():
    states = [engine.new_game(5, seed) for seed in range(60)]
    assert {state.turn for state in states} == {1, 2, 3, 4, 5}
    assert {card for state in states for card in state.row} >= set(STARRED)


def test_both_captains_stow_at_once_and_unseen():
    game = Game(engine.new_game(5, 1))
    first, second = game.line("roger")[0], game.line("dutchman")[0]
    assert game.awaited == [(first, "stow"), (second, "stow")]
    british = Game(game.state).play(second, "stow british")
    french = Game(game.state).play(second, "stow french")
    assert british.view(first) == french.view(first)
    assert british.history == french.history == [events.StowSealed(second)]
    assert str(french.view(second).sealed) == "stow french"


def test_the_captain_of_the_jolly_roger_begins_once_eight_chests_are_placed():
    game = Game(engine.new_game(5, 1))
    first, second = game.line("roger")[0], game.line("dutchman")[0]
    game.play(second, "stow french").play(first, "stow british")
    assert game.view().galleon == 4
    assert game.view().chests == {"roger": (1, 0), "dutchman": (0, 1), "tortuga": (1, 1)}
    assert game.awaited == [(first, "action")]


def test_the_opening_tells_each_seat_only_its_own_secrets():
    state = engine.new_game(3, 1)
    seen = [event for event in engine.opening_events(state) if event.seen_by(2)]
    view = engine.view(state, 2)
    assert seen == [
        events.GameBegan(view.lines["roger"], view.lines["dutchman"]),
        events.Dealt(2, view.loyalty, view.hand),
    ]


def test_a_seed_is_a_number_or_text():
    assert engine.new_game(4, 7) == engine.new_game(4, "7") != engine.new_game(4, "seven")


@pytest.mark.parametrize("players", [0, 1, 10, "4", 4.0])
def test_a_game_has_two_to_nine_players(players):
    with pytest.raises(ValueError, match="2 to 9"):
        engine.new_game(players, 1)


def test_an_unknown_edition_is_refused():
    with pytest.raises(ValueError, match="edition"):
        engine.Options(edition=2)
