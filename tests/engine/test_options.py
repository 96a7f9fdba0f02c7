from dataclasses import replace

import pytest

import engine
from engine.cards import VOTE_DECKS, VOTE_PARTS
from engine.options import HOUSE_RULES

EVERY_RULE = engine.Options(**dict.fromkeys(HOUSE_RULES, True))


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_state_stored_before_an_option_existed_opens_without_that_rule(name):
    stored = engine.dump_state(engine.new_game(5, 7, EVERY_RULE))
    assert engine.load_state(stored).options == EVERY_RULE
    del stored["options"][name]
    state = engine.load_state(stored)
    assert state == engine.new_game(5, 7, replace(EVERY_RULE, **{name: False}))
    assert engine.apply(state, 2, "stow british")[1] == [engine.events.StowSealed(2)]


def test_a_state_that_lacks_anything_else_is_refused():
    stored = engine.dump_state(engine.new_game(5, 7))
    with pytest.raises(KeyError, match="galleon"):
        engine.load_state({key: stored[key] for key in stored if key != "galleon"})
    del stored["chests"]["tortuga"]["british"]
    with pytest.raises(KeyError, match="british"):
        engine.load_state(stored)


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_house_rule_is_true_or_false(name):
    with pytest.raises(ValueError, match=f"{name} must be true or false"):
        engine.Options(**{name: 1})


def test_an_edition_picks_the_vote_deck_and_nothing_else(monkeypatch):
    parts = [card.attack for card in VOTE_DECKS[1]]
    assert [parts.count(part) for part in VOTE_PARTS[engine.VoteKind.ATTACK]] == [12, 12, 8]
    monkeypatch.setitem(VOTE_DECKS, 2, tuple(engine.VoteCard) * 3)
    first, second = (
        engine.dump_state(engine.new_game(5, 7, engine.Options(edition))) for edition in (1, 2)
    )
    assert {key for key in first if first[key] != second[key]} == {"options", "hands", "vote_deck"}
