import pytest

from engine import Cause, Nation, Place, events
from engine.bots.loyalties import chance_of, estimate
from tests.engine.tables import table

BRITISH, FRENCH, DUTCH = Nation
SIX = table(roger=[1, 2, 3], dutchman=[4, 5, 6]).view(1)
FIVE = table(roger=[1, 2, 3], dutchman=[4, 5]).view(1)


def shift(seat, nation):
    return events.Shifted(seat, Place.ROGER, nation)


def chance(seat, nation, *deeds, view=SIX):
    return chance_of(estimate(view, deeds), seat, nation)


def test_with_no_deeds_every_deal_of_the_other_loyalties_is_as_likely():
    assert chance(1, BRITISH) == pytest.approx(1)
    assert chance(2, BRITISH) == pytest.approx(2 / 5)


def test_a_chest_tells_more_than_a_first_chest():
    first = chance(2, FRENCH, events.Stowed(2, Place.ROGER, FRENCH))
    assert chance(2, FRENCH) < first < 0.75 < 0.9 < chance(2, FRENCH, shift(2, FRENCH))


def test_once_the_rivals_are_known_the_rest_are_allies():
    assert chance(3, BRITISH, *[shift(seat, FRENCH) for seat in (2, 4, 6)] * 2) > 0.9


def test_marooning_a_french_player_looks_british():
    known, marooned = shift(2, FRENCH), events.Marooned(2, Place.ROGER, Cause.CAPTAIN, 3)
    assert chance(3, BRITISH, known, marooned) > chance(3, BRITISH, known) + 0.1


def test_a_long_bluff_is_soon_found_out():
    assert chance(2, FRENCH, *[shift(2, BRITISH)] * 20, *[shift(2, FRENCH)] * 4) > 0.9


def test_who_always_helps_the_side_that_is_behind_looks_dutch():
    deeds = [shift(2, FRENCH), shift(5, BRITISH), shift(3, BRITISH), shift(5, FRENCH)] * 2
    assert chance(5, DUTCH, *deeds, view=FIVE) > 0.8


def test_cabin_fever_mixes_what_was_known_of_two_players():
    deeds = [*[shift(2, FRENCH), shift(3, BRITISH)] * 3, events.LoyaltiesShuffled(2, 3)]
    assert chance(2, FRENCH, *deeds) == pytest.approx(0.5, abs=0.01)


def test_who_gets_a_new_loyalty_from_cabin_fever_knows_where_the_old_one_went():
    deeds = [events.Dealt(1, FRENCH, ()), events.LoyaltiesShuffled(1, 4)]
    assert chance(4, FRENCH, *deeds, events.LoyaltyDealt(1, BRITISH)) == pytest.approx(1)


def test_a_history_that_misses_a_change_of_loyalty_does_no_harm():
    assert chance(2, BRITISH, events.Dealt(1, FRENCH, ())) == pytest.approx(2 / 5)
