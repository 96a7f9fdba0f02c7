import pytest

import engine
from engine import events
from tests.engine.tables import CANNON, TORCH, WATER, Game, table

BINDING = {"pirate_code_binding": True}


def voted(call, cards, **lines):
    """Seat 1 calls. The cards are played by seats 1, 2, ... and the last by the deck."""
    *played, top = cards
    hands = dict(enumerate(played, start=1))
    return table(**lines, hands=hands, top=top).play(1, call).vote(hands)


@pytest.mark.parametrize(
    ("cards", "won"),
    [
        ([CANNON, TORCH, TORCH, WATER], True),
        ([CANNON, CANNON, CANNON, TORCH], True),
        ([TORCH, TORCH, TORCH, CANNON], True),
        ([CANNON, CANNON, TORCH, WATER], False),
        ([TORCH, TORCH, TORCH, WATER], False),
        ([CANNON, CANNON, CANNON, "cannon-french-skull"], False),
    ],
)
def test_an_attack_needs_a_cannon_and_more_torches_than_waters(cards, won):
    game = voted("attack", cards, roger=[1, 2, 3])
    assert game.told(events.VoteCounted)[0].won is won
    assert game.awaited == [(1, "stow") if won else (2, "action")]


@pytest.mark.parametrize(
    ("cards", "won"),
    [
        ([CANNON, CANNON, TORCH, WATER], True),
        ([CANNON, TORCH, WATER, WATER], False),
        ([CANNON, WATER, WATER, "torch-french-wheel"], False),
    ],
)
def test_a_mutiny_needs_more_skulls_than_wheels(cards, won):
    game = voted("mutiny", cards, roger=[4, 1, 2, 3])
    assert game.line("tortuga") == ([4] if won else [])
    assert game.line("roger")[0] == (1 if won else 4)


@pytest.mark.parametrize(
    ("cards", "nation", "chests"),
    [
        ([CANNON, CANNON, TORCH, WATER], "british", (2, 0)),
        ([CANNON, WATER, WATER, "torch-french-wheel"], "french", (0, 2)),
        ([CANNON, TORCH, WATER, WATER], None, (1, 1)),
    ],
)
def test_a_brawl_gives_both_chests_to_the_nation_with_more_flags(cards, nation, chests):
    game = voted("brawl", cards, tortuga=[1, 2, 3], chests={"tortuga": (2, 0)})
    assert game.told(events.VoteCounted)[0].nation == nation
    assert game.chests("tortuga") == chests


@pytest.mark.parametrize(
    ("seat", "call", "voters"),
    [(1, "attack", [1, 2, 3]), (2, "mutiny", [2, 3]), (5, "brawl", [5, 6])],
)
def test_all_voters_are_asked_at_once(seat, call, voters):
    game = table(roger=[1, 2, 3], dutchman=[4], tortuga=[5, 6], roger_boat=[7], turn=seat)
    assert game.play(seat, call).awaited == [(voter, "vote") for voter in voters]


def test_a_decision_keeps_its_id_while_others_answer():
    game = table(roger=[1, 2, 3], hands={2: CANNON}).play(1, "attack")
    first, _, third = engine.pending(game.state)
    assert engine.pending(game.play(2, f"vote {CANNON}").state) == [first, third]
    assert game.view().answered == (2,)
    assert game.refusal(2, f"vote {CANNON}") == "already-answered"


def test_how_a_voter_answered_is_secret_until_the_count():
    game = table(
        roger=[1, 2, 3], holds={2: "el-dorado"}, code_votes={2: 2}, hands={2: [CANNON, TORCH]}
    ).play(1, "attack")
    one, two, none = (
        Game(game.state).play(2, move)
        for move in (f"vote {CANNON}", f"vote {CANNON} {TORCH}", "abstain")
    )
    assert one.history == two.history == none.history == [events.Voted(2)]
    for seat in (None, 1, 3):
        assert one.view(seat) == two.view(seat) == none.view(seat)


def test_the_cards_are_shown_whole_and_sorted_with_the_top_of_the_deck():
    game = voted("attack", [WATER, CANNON, TORCH], roger=[1, 2], dutchman=[3])
    assert game.told(events.VoteCounted)[0].cards == (CANNON, TORCH, WATER)


def test_each_who_played_draws_one_card_in_secret():
    game = table(roger=[1, 2], dutchman=[3], hands={1: [CANNON, TORCH, WATER]})
    onlooker = game.view(3).hand
    drew = game.play(1, "attack").vote({1: TORCH}).told(events.Drew)
    assert [event.audience for event in drew] == [{1}, {2}]
    assert list(game.view(1).hand) == sorted([CANNON, WATER, drew[0].card])
    assert game.view(3).hand == onlooker


def test_played_cards_are_shuffled_back_before_the_draw():
    def drawn(seed):
        game = table(seed, roger=[1], dutchman=[2, 3], hands={1: [WATER, WATER]})
        return game.play(1, "attack").vote({1: WATER}).told(events.Drew)[0].card

    assert WATER in {drawn(seed) for seed in range(100)}


def test_a_voter_plays_one_card_of_their_own_hand():
    game = table(roger=[1, 2, 3], hands={1: [CANNON, CANNON, TORCH]}).play(1, "attack")
    assert game.moves(1) == [f"vote {CANNON}", f"vote {TORCH}"]
    assert game.refusal(1, f"vote {WATER}") == "card-not-in-hand"
    assert game.refusal(1, f"vote {CANNON} {TORCH}") == "no-el-dorado"
    assert game.refusal(1, "abstain") == "no-pirate-code"


def el_dorado_vote():
    hands = {1: [CANNON, CANNON, TORCH, WATER]}
    game = table(roger=[1], dutchman=[2, 3], holds={1: "el-dorado"}, hands=hands, top=TORCH)
    return game.play(1, "attack")


def test_el_dorado_plays_two_cards_and_draws_back_one():
    game = el_dorado_vote().play(1, f"vote {CANNON} {CANNON}")
    count = game.told(events.VoteCounted)[0]
    assert (count.cards, count.doubled) == ((CANNON, CANNON, TORCH), (1,))
    assert (len(game.view(1).hand), game.holds(1)) == (3, [])
    assert game.view().discards == ("el-dorado",)


def test_el_dorado_can_wait_for_a_later_vote():
    game = el_dorado_vote().play(1, f"vote {CANNON}")
    assert (len(game.view(1).hand), game.holds(1)) == (4, ["el-dorado"])


def test_el_dorado_does_not_play_one_card_twice():
    assert el_dorado_vote().refusal(1, f"vote {TORCH} {TORCH}") == "card-not-in-hand"


def test_who_abstains_plays_and_draws_nothing():
    game = table(tortuga=[1, 2, 3], code_votes={2: 2}).play(1, "brawl")
    hand = game.view(2).hand
    count = game.play(2, "abstain").vote().told(events.VoteCounted)[0]
    assert (len(count.cards), count.abstained) == (3, (2,))
    assert game.view(2).hand == hand


def test_the_pirate_code_is_used_up_by_two_votes_even_without_abstaining():
    game = table(tortuga=[1, 2, 3], code_votes={2: 2})
    for _ in range(2):
        assert "abstain" in game.play(1, "brawl").moves(2)
        game.vote().wait(2)
    assert "abstain" not in game.play(1, "brawl").moves(2)


@pytest.mark.parametrize("options", [{}, BINDING])
def test_the_pirate_code_is_not_used_up_by_a_mutiny_against_its_holder(options):
    game = table(roger=[2, 1, 3], code_votes={2: 2}, options=options).play(1, "mutiny").vote()
    assert game.view().player(2).code_votes == 2


def test_a_binding_pirate_code_sits_the_vote_out():
    game = table(tortuga=[1, 2, 3], code_votes={2: 2}, options=BINDING).play(1, "brawl")
    assert game.awaited == [(1, "vote"), (3, "vote")]
    assert game.view().vote.excused == (2,)
    assert game.vote().view().player(2).code_votes == 1


def test_with_no_voter_left_the_card_of_the_deck_decides():
    game = table(tortuga=[1], roger=[2, 3], code_votes={1: 1}, options=BINDING, top=WATER)
    game.play(1, "brawl")
    assert game.chests("tortuga") == (0, 2)
    assert game.awaited == [(2, "action")]
