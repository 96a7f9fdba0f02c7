import pytest

from engine import events
from tests.engine.tables import CANNON, TORCH, WATER, table


def test_a_starred_card_leaves_the_game():
    view = table(roger=[1, 2, 3], row="facade").play(1, "reveal 1").view()
    assert (view.gone, view.discards) == (("facade",), ())


def test_black_powder_destroys_a_boat_for_good_and_maroons_its_pawn():
    game = table(roger=[1], roger_boat=[2], dutchman=[3], row="black-powder").play(1, "reveal 1")
    assert game.moves(1) == ["wreck roger-boat", "wreck dutchman-boat"]
    game.play(1, "wreck roger-boat")
    assert game.line("tortuga") == [2]
    assert game.moves(2, "move") == ["move dutchman-boat"]
    assert game.wait(2).refusal(1, "move roger-boat") == "boat-wrecked"


def fever(seed):
    return table(seed, roger=[1, 2, 3], row="cabin-fever").play(1, "reveal 1", "swap 2")


def test_cabin_fever_may_or_may_not_exchange_two_loyalties():
    dealt = {tuple(fever(seed).state.loyalties.values()) for seed in range(20)}
    assert dealt == {("british", "french", "dutch"), ("french", "british", "dutch")}


def test_after_cabin_fever_each_sees_only_their_own_and_others_learn_nothing():
    games = [fever(seed) for seed in range(20)]
    for game in games:
        assert [(event.audience, event.loyalty) for event in game.told(events.LoyaltyDealt)] == [
            ({1}, game.view(1).loyalty),
            ({2}, game.view(2).loyalty),
        ]
        assert game.view(1).player(2).loyalty is None
        assert game.view(3) == games[0].view(3)


def nest(target, **facts):
    hands = {2: [CANNON, CANNON, CANNON], 3: [WATER]}
    game = table(roger=[1, 2, 3], row="crows-nest", hands=hands, **facts)
    return game.play(1, "reveal 1", f"inspect {target}")


def test_the_crows_nest_shows_a_hand_and_the_deck_without_its_order_to_one_seat():
    game = nest(2, top=TORCH)
    shown = game.view(1).crows_nest
    assert shown.hand == (CANNON,) * 3
    assert list(shown.deck) == sorted(game.state.vote_deck) != list(game.state.vote_deck)
    assert game.view(2).crows_nest is game.view().crows_nest is None
    assert game.told(events.CardsShown)[0].audience == {1}


def test_the_crows_nest_deals_from_the_hand_and_the_deck_together():
    game = nest(2, top=[TORCH, WATER]).play(1, f"deal {CANNON} {TORCH} {WATER}")
    assert game.view(2).hand == (CANNON, TORCH, WATER)
    assert game.state.vote_deck.count(CANNON) == 2
    assert list(game.state.vote_deck) != sorted(game.state.vote_deck)
    assert game.told(events.HandDealt)[0].audience == {1, 2}


def test_the_crows_nest_cannot_deal_a_card_from_another_hand():
    assert nest(2, top=WATER).refusal(1, f"deal {CANNON} {WATER} {WATER}") == "card-not-offered"


def test_the_crows_nest_deals_four_to_the_holder_of_el_dorado():
    game = nest(2, holds={2: "el-dorado"})
    assert {len(move.split()) - 1 for move in game.moves(1)} == {4}
    assert game.refusal(1, f"deal {CANNON} {CANNON} {CANNON}") == "wrong-card-count"


def test_the_crows_nest_may_be_turned_on_oneself():
    game = nest(1, top=[TORCH] * 3).play(1, f"deal {TORCH} {TORCH} {TORCH}")
    assert game.view(1).hand == (TORCH,) * 3


@pytest.mark.parametrize("place", ["roger", "tortuga"])
def test_eight_bells_shuffles_the_line_of_its_revealer_only(place):
    games = [
        table(seed, dutchman=[4, 5], row="eight-bells", **{place: [1, 2, 3]}).play(1, "reveal 1")
        for seed in range(50)
    ]
    assert len({tuple(game.line(place)) for game in games}) == 6
    assert all(game.line("dutchman") == [4, 5] for game in games)


def test_facade_changes_places_with_the_previous_seat():
    game = table(roger=[2, 3], tortuga=[4, 1, 5], row="facade", turn=2).play(2, "reveal 1")
    assert (game.line("roger"), game.line("tortuga")) == ([1, 3], [4, 2, 5])


def test_the_last_seat_is_on_the_right_of_the_first():
    assert table(roger=[1, 2, 3], row="facade").play(1, "reveal 1").line("roger") == [3, 2, 1]


def test_facade_works_between_a_full_ship_and_a_boat():
    game = table(roger=[2, 6, 3, 4, 5], roger_boat=[1], row="facade").play(1, "reveal 1")
    assert (game.line("roger"), game.line("roger-boat")) == ([2, 1, 3, 4, 5], [6])


@pytest.mark.parametrize(("birds", "marooned"), [((1, 3), [3, 1]), ((4, 2), [2, 4]), ((1, 4), [])])
def test_after_facade_both_ships_count_their_albatrosses(birds, marooned):
    holds = dict.fromkeys(birds, "albatross")
    game = table(roger=[1, 2], dutchman=[4, 3], holds=holds, row="facade").play(1, "reveal 1")
    assert game.line("tortuga") == marooned


def test_the_pirate_code_lasts_two_votes_and_is_not_a_held_card():
    game = table(roger=[1, 2, 3], row="pirate-code").play(1, "reveal 1")
    assert (game.view().player(1).code_votes, game.holds(1)) == (2, [])


def test_stormy_seas_send_the_chests_of_a_ship_back_to_the_galleon():
    game = table(roger=[1, 2, 3], chests={"roger": (2, 1)}, row="stormy-seas").play(1, "reveal 1")
    assert (game.chests("roger"), game.chests("dutchman")) == ((0, 0), (0, 1))
    assert game.view().galleon == 5


def test_stormy_seas_split_the_chests_of_tortuga():
    game = table(tortuga=[1, 2, 3], chests={"tortuga": (0, 2)}, row="stormy-seas")
    assert game.play(1, "reveal 1").chests("tortuga") == (1, 1)


@pytest.mark.parametrize("card", ["stormy-seas", "scurvy"])
def test_in_a_boat_nothing_happens(card):
    game = table(roger_boat=[1], roger=[2, 3], chests={"tortuga": (0, 2)}, row=card)
    chests = game.view().chests
    game.play(1, "reveal 1")
    assert (game.view().chests, game.sick, game.view().scurvy) == (chests, [], None)
    assert game.told(events.NothingHappened) == [events.NothingHappened(1, card)]
