import pytest

from games.common.errors import BadMove, NotOpen
from games.models import Game, Move
from games.selectors.state import UnknownFormat
from games.selectors.verification import faults
from games.services.play.submit import submit
from tests.support.tables import Table


def test_a_move_is_stored_with_its_tenure_time_and_way_in(table):
    seat = table.decision.seat
    made = table.play(seat, "stow french", Move.Via.PAGE)
    assert (made.tenure, made.text, made.via) == (table.tenure(seat), "stow french", "page")
    assert table.game.version == made.number == 1


def test_a_move_for_a_closed_decision_never_answers_the_next(db, clock):
    table = Table(people=2).lay(roger=[1], dutchman=[2])
    old = table.decision.number
    table.play(1, "look 1 2")
    assert table.awaited == [(1, "action")]
    with pytest.raises(NotOpen):
        submit(table.tenure(1), "look 1 2", old, Move.Via.API)
    assert table.game.version == 1


def test_nobody_answers_for_another_seat(table):
    table.lay()
    with pytest.raises(NotOpen):
        submit(table.tenure(2), "look 1 2", table.decision.number, Move.Via.API)


@pytest.mark.parametrize(
    ("move", "reason"),
    [("mutiny", "first mate"), ("dance", "not a move"), ("x" * 999, "not a move")],
)
def test_an_illegal_move_gets_its_reason_and_changes_nothing(table, move, reason):
    before = table.lay().game.state
    with pytest.raises(BadMove, match=reason):
        table.play(1, move)
    assert (table.game.state, table.log) == (before, [])


def test_a_question_with_one_public_answer_is_not_waited_for(table):
    table.lay(row="letter-of-marque").play(1, "reveal 1")
    assert table.log[-1] == (1, "keep", "only-answer")


def test_a_vote_is_asked_even_of_three_equal_cards(table):
    table.lay(hands={1: "cannon-british-skull " * 3}).play(1, "attack")
    assert table.awaited == [(1, "vote"), (2, "vote"), (3, "vote")]


def test_atlantis_needs_no_decision_and_asks_the_action_anew(table):
    old = table.lay(holds={4: "atlantis"}).decision.number
    submit(table.tenure(4), "atlantis", None, Move.Via.API)
    assert table.awaited == [(1, "action")] and table.decision.number != old


@pytest.mark.parametrize("people", [2, 5, 9])
def test_a_stored_game_is_what_its_replay_gives(db, clock, people):
    table = Table(people=people).play_until()
    assert table.game.status == "finished"
    assert [fault for _, fault in faults()] == [""]
    table.game.moves.filter(number=5).update(events=[])
    assert [fault for _, fault in faults()] == ["the events of move 5 differ."]


def test_a_game_from_a_newer_release_is_not_touched(table):
    Game.objects.update(format_version=99)
    with pytest.raises(UnknownFormat):
        table.play(table.decision.seat, "stow french")
