"""What must hold of the bots at any question, and over whole games."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import engine
from engine import Nation, bots, events
from engine.bots import loyalties, search, worlds
from engine.cards import RIVAL_OF, RIVALS
from engine.simulation import PLAYERS, play
from tests.engine.playouts import SIZES, options_for, playout, scrambled, steps
from tests.engine.tables import ARMADA, table

every_size = pytest.mark.parametrize("players", SIZES)
both_levels = pytest.mark.parametrize("level", bots.LEVELS)


@pytest.fixture(autouse=True)
def _quick_search(monkeypatch):
    monkeypatch.setattr(search, "STEPS", 100)


def choice(state, seat, history, seed, level):
    seen = [event for event in history if event.seen_by(seat)]
    view, moves = engine.view(state, seat), engine.legal_moves(state, seat)
    return bots.choose(view, moves, seen, Random(seed), level)


def turns(history):
    return sum(isinstance(event, events.TurnBegan) for event in history)


@every_size
@both_levels
def test_what_a_bot_cannot_know_does_not_change_its_move(players, level):
    rng, history = Random(0), engine.opening_events(engine.new_game(players, 1, options_for(1)))
    for number, step in enumerate(playout(players, 1)):
        seat = step.before.asked[0].seat
        twin = scrambled(step.before, seat, rng)
        move = choice(step.before, seat, history, number, level)
        assert choice(twin, seat, history, number, level) == move
        history += step.news


@every_size
def test_it_has_a_legal_move_and_a_reason_at_any_question_with_any_part_of_the_history(players):
    rng = Random(0)
    for seed in range(4):
        history = []
        for step in playout(players, seed):
            seat = rng.choice(step.before.asked).seat
            seen = [event for event in history if event.seen_by(seat) and rng.random() < seed / 3]
            view, moves = engine.view(step.before, seat), engine.legal_moves(step.before, seat)
            move, why = bots.advise(view, moves, seen, rng, rng.choice(bots.LEVELS))
            assert move in moves
            assert isinstance(why, bots.Why)
            history += step.news


@every_size
def test_an_imagined_table_adds_up_and_looks_the_same_from_the_seat(players):
    rng = Random(0)
    for step in steps(players, 4):
        seat = step.before.asked[0].seat
        view = engine.view(step.before, seat)
        world = next(worlds.imagine(view, loyalties.estimate(view, []), rng))
        # Those who have sealed an answer are asked again there.
        assert (
            replace(engine.view(world, seat), awaited=view.awaited, answered=view.answered) == view
        )
        if not world.frames:
            assert engine.from_position(engine.position(world)).row == world.row


@every_size
@both_levels
def test_games_of_bots_alone_end_in_good_time(players, level):
    teams = dict.fromkeys(Nation, PLAYERS[level])
    lengths = [turns(play(players, seed, teams, options_for(seed))) for seed in range(4)]
    assert sum(lengths) / len(lengths) < 70


@both_levels
def test_bots_with_no_history_end_a_game_too(level):
    def forgetful(view, moves, history, rng):
        assert view.decision.id < 600
        return bots.choose(view, moves, [], rng, level)

    assert isinstance(play(3, 0, dict.fromkeys(Nation, forgetful))[-1], events.GameEnded)


@both_levels
def test_a_losing_bot_ends_the_game_at_last_when_the_winner_will_not(level):
    game = table(roger=[1], dutchman=[2], chests={"roger": (4, 0)}, row=ARMADA, deck="")
    while game.awaited:
        assert len(game.history) < 3000
        seat, kind = game.awaited[0]
        if seat == 1 and kind == "action":
            game.play(1, next(move for move in game.moves(1)[::-1] if move != "reveal 1"))
        else:
            game.play(seat, choice(game.state, seat, game.history, len(game.history), level))
    assert game.view().winner is not None


@both_levels
def test_a_team_of_bots_beats_random_play(level):
    wins = 0
    for seed in range(12):
        ours = RIVALS[seed % 2]
        teams = {ours: PLAYERS[level], RIVAL_OF[ours]: PLAYERS["random"]}
        wins += play(6, seed, teams)[-1].winner == ours
    assert wins >= 11


@both_levels
@pytest.mark.parametrize("players", [3, 4, 7])
def test_a_first_chest_and_a_first_action_are_the_same_whatever_the_loyalty(players, level):
    made = Counter()
    for seed in range(6):
        state = engine.new_game(players, seed)
        history, waiting = engine.opening_events(state), set(state.seats)
        while waiting and state.asked:
            _, seat, kind = state.asked[0]
            move = choice(state, seat, history, seed, level)
            if engine.view(state, seat).opening or (kind == "action" and seat in waiting):
                waiting -= {seat} if kind == "action" else set()
                other = next(s for s in state.seats if state.loyalties[s] != state.loyalties[seat])
                swap = {seat: state.loyalties[other], other: state.loyalties[seat]}
                twin = replace(state, loyalties={**state.loyalties, **swap})
                dealt = [events.Dealt(seat, swap[seat], state.hands[seat])]
                rest = [event for event in history if not isinstance(event, events.Dealt)]
                assert choice(twin, seat, dealt + rest, seed, level) == move
                made[str(move)] += 1
            state, news = engine.apply(state, seat, move)
            history += news
    assert made["stow british"] and made["stow french"] and len(made) > 5
