import pytest
from django.utils import translation

import engine
from engine.bots import Beliefs, Clue, Hunch, Tip
from engine.cards import Nation
from games.presenters.text import hints
from tests.engine.tables import position

NAMES = {1: "Ann", 2: "Kraken", 3: "Parrot", 4: "Di", 5: "Ed"}
WHY_FRENCH = {
    Clue.CHESTS: "two chests stowed there",
    Clue.EVENS: "chests given to both nations",
    Clue.VOTES: "the cards shown in their votes point that way",
    Clue.MAROONED: "they marooned a likely rival of the French",
    Clue.GIFT: "they gave a map to someone who seemed French",
    Clue.CABIN_FEVER: "you two shuffled loyalties in Cabin Fever",
    Clue.LEFT_OVER: "what you know of the others leaves that",
}


def hunch(clue=Clue.CHESTS, chance=0.9, chests=2):
    return hints.hunch(Hunch(2, Nation.FRENCH, chance, clue, chests), NAMES)


@pytest.mark.parametrize("clue", Clue)
def test_each_clue_has_a_sentence_in_each_language(clue):
    assert hunch(clue) == f"Kraken is probably French: {WHY_FRENCH[clue]}."
    with translation.override("ko"):
        korean = hunch(clue)
    assert "프랑스 편 같아요. " in korean and korean.endswith("요.")
    assert not any(each.isascii() and each.isalpha() for each in korean.removeprefix("Kraken"))


def test_chests_are_counted():
    assert hunch(chests=1).endswith(": one chest stowed there.")
    assert hunch(chests=4).endswith(": 4 chests stowed there.")
    with translation.override("ko"):
        assert hunch().endswith("보물상자 두 개를 실었어요.")


def test_what_is_certain_is_not_probable_and_rests_on_no_deed():
    assert hunch(Clue.CABIN_FEVER, 1.0) == f"Kraken is French: {WHY_FRENCH[Clue.CABIN_FEVER]}."
    assert hunch(Clue.CHESTS, 1.0) == f"Kraken is French: {WHY_FRENCH[Clue.LEFT_OVER]}."
    assert "probably" in hunch(chance=0.9999)


@pytest.mark.parametrize(
    ("what", "words"),
    [("pistol", "the Pistol"), ("scurvy", "Scurvy"), ("safe", "safe"), ("dangerous", "dangerous")],
)
def test_a_tip_names_its_source(what, words):
    said = hints.tip(Tip(2, what, 3), NAMES)
    assert said == f"Slot 2 may be {words}: Parrot says so, and is probably on your side."


@pytest.mark.parametrize(
    ("before", "seat", "move", "starts"),
    [
        ("", 1, "attack", ["Kraken is", "Slot 1", "Ed was"]),
        ("", 1, "reveal 4", ["Slot 4", "Kraken is", "Slot 1"]),
        ("", 1, "force 5 3 4", ["Ed was", "Slot 4", "Ed is"]),
        ("", 2, "mutiny", ["Ann is", "Kraken is", "Slot 1"]),
        ("attack", 3, "vote cannon-british-skull", ["Ann is", "Kraken is", "Slot 1"]),
        ("force 3 2 4", 3, "reveal 2", ["Slot 4", "Ann is", "Kraken is"]),
    ],
)
def test_three_lines_are_shown_and_those_about_the_move_come_first(before, seat, move, starts):
    state = engine.from_position(position(roger=[1, 2, 3], dutchman=[4, 5]))
    if before:
        state, _ = engine.apply(state, 1, engine.parse_move(before))
    hunches = [Hunch(each, Nation.FRENCH, 0.8, Clue.VOTES, 0) for each in (2, 4, 5, 1)]
    held = Beliefs(hunches, [Tip(1, "safe", 4), Tip(4, "pistol", 4)], [5])
    lines = hints.beliefs(held, engine.parse_move(move), engine.view(state, seat), NAMES)
    assert [" ".join(line.split()[:2]) for line in lines] == starts
