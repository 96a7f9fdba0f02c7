from engine import events
from tests.engine.tables import ARMADA, table

CREWS = {"roger": [1, 3], "dutchman": [2, 4]}


def test_a_look_shows_two_cards_to_one_seat_and_the_slots_to_all():
    game = table(**CREWS, row="pistol albatross facade").play(1, "look 1 3")
    assert [slot.card for slot in game.view(1).row] == ["pistol", None, "facade", None, None]
    assert [slot.card for slot in game.view(2).row] == [None] * 5
    assert [slot.lookers for slot in game.view().row] == [(1,), (), (1,), (), ()]
    assert game.told(events.Looked)[0].audience is None
    assert game.told(events.Saw)[0].audience == {1}


def test_a_revealed_slot_is_refilled_with_a_card_that_nobody_has_seen():
    game = table(**CREWS, row="albatross pistol", deck=f"facade {ARMADA}")
    game.play(1, "look 1 2").play(2, "reveal 1")
    assert game.state.row[0] == "facade"
    assert [slot.card for slot in game.view(1).row[:2]] == [None, "pistol"]


def test_a_slot_stays_empty_until_its_card_is_resolved():
    game = table(**CREWS, row="pistol").play(1, "reveal 1")
    assert game.view().filled_slots == (2, 3, 4, 5)
    assert game.view().resolving.card == "pistol"
    assert game.play(1, "shoot 2").view().filled_slots == (1, 2, 3, 4, 5)


def test_a_forced_player_picks_one_of_the_two_and_resolves_it():
    game = table(**CREWS, row="pistol albatross black-spot").play(1, "force 4 1 3")
    assert game.awaited == [(4, "forced")]
    assert game.moves(4) == ["reveal 1", "reveal 3"]
    assert game.refusal(4, "reveal 2") == "slot-not-offered"
    assert not any(slot.card for seat in (1, 4) for slot in game.view(seat).row)
    game.play(4, "reveal 3")
    assert game.line("tortuga") == [4]
    assert game.awaited == [(2, "action")]


def test_nobody_forces_themselves():
    assert table(**CREWS).refusal(1, "force 1 1 2") == "not-yourself"


def test_a_gap_stays_once_the_deck_is_empty():
    game = table(**CREWS, row=f"albatross pistol {ARMADA}", deck="").play(1, "reveal 1")
    assert game.moves(2, "reveal") == ["reveal 2", "reveal 3"]
    assert game.moves(2, "look") == ["look 2 3"]
    assert game.moves(2, "force") == ["force 1 2 3", "force 3 2 3", "force 4 2 3"]
    assert game.refusal(2, "look 1 2") == "empty-slot"


def test_with_one_card_left_nobody_looks_or_forces():
    game = table(**CREWS, row=f"- - {ARMADA}", deck="")
    assert game.moves(1, "look") == game.moves(1, "force") == []
    assert game.refusal(1, "force 2 1 3") == "one-card-left"
    assert game.moves(1, "reveal") == ["reveal 3"]


def armada_enters(seed=0):
    game = table(seed, **CREWS, row="albatross pistol pistol facade scurvy", deck=ARMADA)
    return game.play(1, "look 2 3").play(2, "reveal 1")


def test_all_are_told_when_the_armada_enters_and_earlier_looks_are_void():
    game = armada_enters()
    assert game.told(events.ArmadaSighted)[0].audience is None
    assert game.view().armada_in_row
    assert not any(slot.card or slot.lookers for slot in game.view(1).row)


def test_the_armada_may_be_shuffled_into_any_slot():
    assert {armada_enters(seed).state.row.index(ARMADA) for seed in range(40)} == {0, 1, 2, 3, 4}


def test_a_view_shows_every_open_frame():
    game = table(**CREWS, row="pistol", holds={3: "fountain-of-youth"})
    view = game.play(1, "force 2 1 2").play(2, "reveal 1", "shoot 3").view()
    assert (view.force.seat, view.force.target, view.force.slots) == (1, 2, (1, 2))
    assert (view.resolving.seat, view.resolving.card) == (2, "pistol")
    assert (view.threat.seat, view.threat.cause, view.threat.by) == (3, "pistol", 2)
    assert game.play(3, "accept").view().frames == ()
