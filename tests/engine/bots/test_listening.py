from random import Random

import pytest

import engine
from engine import Nation, bots, events
from engine.bots import Claim, Clue
from engine.bots.loyalties import chance_of, estimate
from tests.engine.bots.scenes import SIX, known_to, shown
from tests.engine.playouts import playout
from tests.engine.tables import ARMADA, CANNON, TORCH, WATER, table

BRITISH, FRENCH, DUTCH = Nation
both_levels = pytest.mark.parametrize("level", bots.LEVELS)
SIDES = shown(british=[3, 5], french=[2, 4, 6])
ROW = f"pistol albatross black-spot {ARMADA} letter-of-marque"


def after_a_look_by(seat):
    """The British lead, the Armada is in slot 4, and seat 1 is to act."""
    game = table(**SIX, turn=seat, row=ROW, deck="", chests={"roger": (2, 0)})
    game.play(seat, "look 3 4")
    game.state.turn, game.state.asked = 1, (engine.Decision(9, 1, engine.DecisionKind.ACTION),)
    return game


def moves(game, history, level="strong", seat=1):
    view, legal = game.view(seat), engine.legal_moves(game.state, seat)
    return {str(bots.choose(view, legal, history, Random(n), level)) for n in range(4)}


@both_levels
def test_it_turns_up_the_armada_on_an_allys_word(level):
    game = after_a_look_by(5)
    history = SIDES + known_to(game, 1)
    legal = [move for move in engine.legal_moves(game.state, 1) if move.verb != "force"]
    for talk, is_found in (([], False), ([Claim(5, f"slot 4 {ARMADA}")], True)):
        made = {
            bots.choose(game.view(1), legal, history + talk, Random(n), level) for n in range(6)
        }
        assert ({str(move) for move in made} == {"reveal 4"}) is is_found


@both_levels
@pytest.mark.parametrize(("speaker", "slot"), [(6, 3), (3, 3), (5, 1)])
def test_a_rivals_word_or_that_of_one_who_has_not_looked_changes_nothing(level, speaker, slot):
    game = after_a_look_by(6 if speaker == 6 else 5)
    history = SIDES + known_to(game, 1)
    lie = Claim(speaker, f"slot {slot} {ARMADA}")
    assert moves(game, [*history, lie], level) == moves(game, history, level)


def test_a_liar_is_remembered_and_no_longer_believed():
    game = after_a_look_by(5)
    tip = [*known_to(game, 1), Claim(5, f"slot 4 {ARMADA}")]

    def earlier(what):
        turned = events.Revealed(2, 1, engine.EventCard.BLACK_SPOT)
        return [*SIDES, events.Looked(5, (1, 2)), Claim(5, f"slot 1 {what}"), turned, *tip]

    for what in ("black-spot", "dangerous"):
        assert bots.believe(game.view(1), earlier(what))[1:] == ([(4, ARMADA, 5)], [])
    for what in ("pistol", "safe"):
        assert bots.believe(game.view(1), earlier(what))[1:] == ([], [5])


@pytest.mark.parametrize(
    "talk",
    [
        ["i-am british", "i-am french"],
        ["saw nothing"],
        ["slot 1 albatross"],  # Seat 1 has seen that it is the Pistol.
    ],
)
def test_a_lie_is_caught_before_any_card_is_turned_up(talk):
    game = table(**SIX, row=ROW).wait(2)
    history = known_to(game, 1)
    assert bots.believe(game.view(1), [*history, Claim(2, "i-am french")]).liars == []
    assert bots.believe(game.view(1), history + [Claim(2, code) for code in talk]).liars == [2]


def test_a_new_side_after_cabin_fever_is_no_lie():
    history = [Claim(2, "i-am british"), events.LoyaltiesShuffled(2, 3), Claim(2, "i-am french")]
    assert bots.believe(table(**SIX).view(1), history).liars == []


@pytest.mark.parametrize(
    "code", ["i-am british", "seat 2 british", "trust 1", "trust 2", "trust 3", "suspect 4"]
)
def test_nothing_that_a_player_says_makes_them_look_more_of_an_ally(code):
    view, deeds = table(**SIX).view(1), shown(british=[3], french=[4])
    before = chance_of(estimate(view, deeds), 2, BRITISH)
    after = chance_of(estimate(view, deeds + [Claim(2, code)] * 5), 2, BRITISH)
    assert after == pytest.approx(before)


def test_an_opinion_counts_once_and_by_trust_in_its_speaker():
    view, deeds = table(**SIX).view(1), shown(british=[3], french=[4])

    def french(*talk):
        return chance_of(estimate(view, deeds + list(talk)), 2, FRENCH)

    ally, rival = Claim(3, "suspect 2"), Claim(4, "suspect 2")
    assert french(ally) > french() + 0.05
    assert french(*[ally] * 9) == french(ally)
    assert french(rival) == pytest.approx(french(), abs=0.005)


@both_levels
def test_saying_a_side_over_and_over_changes_no_move(level):
    history = []
    for number, step in enumerate(playout(6, 3)):
        seat = step.before.asked[0].seat
        if number % 6 == 0:
            view, legal = engine.view(step.before, seat), engine.legal_moves(step.before, seat)
            seen = [event for event in history if event.seen_by(seat)]
            talk = [Claim(seat % 6 + 1, f"i-am {view.loyalty}")] * 9
            first, second = (
                bots.choose(view, legal, each, Random(0), level) for each in (seen, seen + talk)
            )
            assert first == second
        history += step.news


@pytest.mark.parametrize("code", ["", "slot 9 pistol", "slot x", "trust 12", "seat 3 moon", "vote"])
def test_a_code_that_means_nothing_is_ignored(code):
    view = table(**SIX).view(1)
    assert estimate(view, [Claim(2, code)]) == pytest.approx(estimate(view, []))


def test_a_crew_plays_the_part_that_its_captain_lacks():
    game = table(**SIX, hands={3: f"{CANNON} {TORCH} {WATER}"}).play(1, "attack")
    history = shown(british=[1], french=[2, 4, 6]) + known_to(game, 3)
    assert moves(game, history, seat=3) == {f"vote {TORCH}"}
    assert moves(game, [*history, Claim(1, "vote cannon")], seat=3) == {f"vote {CANNON}"}


@pytest.mark.parametrize(("card", "nation"), [(WATER, FRENCH), (TORCH, BRITISH)])
def test_the_cards_of_a_vote_tell_of_the_other_voters(card, nation):
    game = table(roger=[1, 2], dutchman=[3, 4, 5, 6], hands={1: CANNON, 2: card}, top=TORCH)
    deeds = shown(british=[1])
    before = chance_of(estimate(game.view(1), deeds), 2, nation)
    game.play(1, "attack").vote({1: CANNON, 2: card})
    assert chance_of(estimate(game.view(1), deeds + known_to(game, 1)), 2, nation) > before + 0.1


def test_ones_own_water_is_not_blamed_on_another():
    game = table(
        roger=[1, 2, 3], dutchman=[4, 5, 6], hands={1: CANNON, 2: WATER, 3: TORCH}, top=TORCH
    )
    game.play(1, "attack").vote({1: CANNON, 2: WATER, 3: TORCH})

    def british(seat):
        deeds = shown(british=[1])
        then, now = (estimate(game.view(seat), deeds + news) for news in ([], known_to(game, seat)))
        return chance_of(now, 3, BRITISH) - chance_of(then, 3, BRITISH)

    assert british(2) > 0.1 and british(4) < 0


@pytest.mark.parametrize(
    ("deeds", "hunch"),
    [
        (shown(french=[2])[:2], (2, FRENCH, Clue.CHESTS, 2)),
        (shown(french=[2, 4, 6]), (3, BRITISH, Clue.LEFT_OVER, 0)),
        (
            [*shown(french=[4]), events.MapGiven(2, 4, engine.EventCard.ATLANTIS)] * 2,
            (2, FRENCH, Clue.GIFT, 0),
        ),
        (
            [*shown(british=[3]), events.Marooned(3, engine.Place.ROGER, engine.Cause.PISTOL, 2)]
            * 2,
            (2, FRENCH, Clue.MAROONED, 0),
        ),
        (
            [events.Dealt(1, FRENCH, ()), events.LoyaltiesShuffled(1, 4)],
            (4, FRENCH, Clue.CABIN_FEVER, 0),
        ),
    ],
)
def test_a_belief_comes_with_its_reason(deeds, hunch):
    if hunch[2] is Clue.CABIN_FEVER:
        deeds = [*deeds, events.LoyaltyDealt(1, BRITISH)]
    hunches = bots.believe(table(**SIX).view(1), deeds).hunches
    assert hunch in [(each.seat, each.nation, each.clue, each.chests) for each in hunches]


def test_with_no_deeds_it_believes_nothing():
    assert bots.believe(table(**SIX).view(1), []) == ([], [], [])
