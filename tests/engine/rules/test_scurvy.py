from engine import events
from tests.engine.tables import table


def outbreak(row="", **facts):
    return table(row=f"scurvy {row}", **facts).play(1, "reveal 1")


def skipped(game):
    return [event.seat for event in game.told(events.TurnSkipped)]


def test_all_at_the_place_lose_one_turn_the_revealer_too():
    game = outbreak(roger=[1, 3], dutchman=[2, 4])
    assert (game.sick, game.view().scurvy) == ([1, 3], ("roger", 1))
    game.wait(5)
    assert skipped(game) == [3, 1]
    assert [event.seat for event in game.told(events.TurnBegan)] == [2, 4, 2, 3, 4, 1]


def test_when_everyone_is_sick_a_whole_round_is_skipped():
    game = outbreak(tortuga=[1, 2, 3])
    assert skipped(game) == [2, 3, 1]
    assert (game.awaited, game.view().scurvy) == ([(2, "action")], None)


def test_an_arrival_falls_sick_and_stays_so_after_the_scurvy_ends():
    game = outbreak(roger=[1], roger_boat=[2], dutchman=[3]).play(2, "move roger")
    assert game.sick == [1, 2]
    game.wait()
    assert skipped(game) == [1, 2]


def test_an_arrival_after_the_revealer_was_skipped_stays_well():
    game = outbreak(roger=[1], roger_boat=[2], dutchman=[3]).wait(2).play(2, "move roger")
    assert game.sick == []


def test_being_marooned_onto_a_sick_island_is_an_arrival():
    assert outbreak(tortuga=[1], roger=[2, 3, 4]).play(2, "maroon 4").sick == [1, 4]


def test_going_to_the_back_of_the_same_line_is_no_arrival():
    game = outbreak("pistol", tortuga=[2, 1], roger=[3, 4]).play(3, "reveal 2", "shoot 2")
    assert (game.line("tortuga"), game.sick) == ([1, 2], [1])


def test_facade_within_one_line_is_no_arrival():
    game = table(
        roger=[1, 2, 3], turn=2, sick=[3], scurvy={"place": "roger", "seat": 3}, row="facade"
    )
    assert not game.play(2, "reveal 1").told(events.FellSick)


def test_facade_infects_the_one_who_arrives_and_cures_nobody():
    game = outbreak("facade", roger=[1], dutchman=[2, 3, 4]).play(2, "reveal 2")
    assert (game.sick, game.view().scurvy) == ([1, 2], ("roger", 1))


def test_a_turn_that_is_already_awaited_is_played_out():
    game = outbreak(roger=[1], dutchman=[2, 3], holds={2: "atlantis"}).play(2, "atlantis")
    assert (game.sick, game.awaited) == ([1, 2], [(2, "action")])
    assert skipped(game.wait(2)) == [1, 2]


def test_with_two_players_the_turn_is_finished_and_the_next_is_lost_whole():
    game = outbreak(roger=[1], dutchman=[2])
    assert game.awaited == [(1, "action")]
    game.wait(3)
    assert (skipped(game), game.view().turn, game.view().actions_left) == ([1], 2, 2)


def test_forced_scurvy_lasts_until_the_turn_of_the_one_who_revealed_it():
    game = table(roger=[1], dutchman=[2, 3], tortuga=[4], row="scurvy")
    game.play(1, "force 2 1 2").play(2, "reveal 1")
    assert (skipped(game), game.view().scurvy, game.awaited) == ([2, 3], None, [(4, "action")])


def test_the_sick_still_vote_and_answer():
    assert table(roger=[1, 2, 3], sick=[2]).play(1, "attack").awaited[1] == (2, "vote")
    assert table(roger=[1, 2, 3], sick=[2]).play(1, "force 2 1 2").awaited == [(2, "forced")]


def test_who_boards_a_sick_ship_with_a_second_albatross_is_sick_and_marooned():
    holds = {1: "albatross", 2: "albatross"}
    game = outbreak(roger=[1], roger_boat=[2], dutchman=[3], holds=holds).play(2, "move roger")
    assert (game.line("tortuga"), game.sick) == ([2, 1], [1, 2])
