import engine
from engine import events
from tests.engine.tables import table


def test_turns_go_round_in_seat_order():
    game = table(roger=[3, 1], dutchman=[2], turn=2).wait(3)
    assert [event.seat for event in game.told(events.TurnBegan)] == [3, 1, 2]


def test_only_the_awaited_seat_may_act():
    game = table(roger=[1, 3], dutchman=[2])
    assert game.moves(2) == game.moves(7) == []
    assert game.refusal(2, "look 1 2") == "not-awaited"
    assert game.refusal(7, "look 1 2") == "no-such-seat"
    assert game.refusal(1, "stow french") == "wrong-decision"


def test_two_players_take_two_actions_each():
    game = table(roger=[1], dutchman=[2])
    turns = [(game.wait().view().turn, game.view().actions_left) for _ in range(4)]
    assert turns == [(1, 1), (2, 2), (2, 1), (1, 2)]


def test_the_second_action_is_a_new_decision():
    game = table(roger=[1], dutchman=[2])
    assert engine.pending(game.state)[0].id != engine.pending(game.wait().state)[0].id


def test_a_force_and_all_that_follows_is_one_action():
    game = table(roger=[1], dutchman=[2], row="pistol")
    game.play(1, "force 2 1 2").play(2, "reveal 1", "shoot 1")
    assert game.awaited == [(1, "action")]
    assert game.view().actions_left == 1


def test_one_pawn_can_hold_two_roles():
    view = table(roger=[1, 2], dutchman=[3], tortuga=[4, 5], roger_boat=[6]).view()
    assert [player.roles for player in view.players] == [
        ("captain",),
        ("first-mate", "cabin-boy"),
        ("captain", "cabin-boy"),
        ("governor",),
        (),
        (),
    ]


def test_each_role_has_its_own_actions():
    def verbs(seat):
        game = table(roger=[1, 2, 3, 4], tortuga=[5, 6], turn=seat)
        return {move.split()[0] for move in game.moves(seat)} - {"look", "reveal", "force", "move"}

    assert [verbs(seat) for seat in range(1, 7)] == [
        {"attack", "maroon"},
        {"mutiny"},
        set(),
        {"shift"},
        {"brawl"},
        set(),
    ]
