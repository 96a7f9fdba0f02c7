"""What must hold at every step of seeded random games of every size."""

import json
from collections import Counter
from itertools import permutations
from random import Random

import pytest

import engine
from engine import events
from engine.cards import VOTE_DECKS, loyalties_for
from tests.engine.playouts import SIZES, options_for, playout, scrambled, steps

pytestmark = pytest.mark.parametrize("players", SIZES)


def event_cards(state):
    resolving = [frame.card for frame in state.frames if hasattr(frame, "card")]
    piles = (state.row, state.event_deck, state.discards, state.gone, *state.holds.values())
    return Counter(card for pile in (resolving, *piles) for card in pile if card)


def test_every_game_ends_with_a_result(players):
    for seed in range(20):
        last = playout(players, seed)[-1]
        assert last.after.winner == last.news[-1].winner is not None


def test_chests_pawns_and_cards_are_conserved(players):
    for before, _, _, after, _ in steps(players, 10):
        view = engine.view(after, None)
        unstowed = 2 if view.opening else 0
        assert view.galleon + view.score.total + unstowed == 8
        assert min(view.galleon, *map(min, view.chests.values())) >= 0
        assert sorted(sum(view.lines.values(), ())) == list(after.seats)
        assert all(player.seat in view.lines[player.place] for player in view.players)
        assert sorted(sum(after.hands.values(), after.vote_deck)) == list(VOTE_DECKS[1])
        assert sorted(after.loyalties.values()) == sorted(loyalties_for(players))
        assert event_cards(after) == event_cards(before)


def test_no_crew_keeps_two_albatrosses(players):
    for step in steps(players, 20):
        for ship in ("roger", "dutchman"):
            crew = step.after.lines[ship]
            assert sum(step.after.holds[seat].count("albatross") for seat in crew) < 2


def test_a_replay_gives_the_stored_state_and_events(players):
    for seed in range(5):
        game = playout(players, seed)
        moves = [(step.seat, str(step.move)) for step in game]
        state, history = engine.replay(players, seed, options_for(seed), moves)
        assert state == game[-1].after
        assert history[players + 1 :] == [event for step in game for event in step.news]


def test_apply_leaves_its_state_unchanged(players):
    state = engine.new_game(players, 0, options_for(0))
    for step in playout(players, 0):
        stored = engine.dump_state(state)
        after, _ = engine.apply(state, step.seat, step.move)
        assert engine.dump_state(state) == stored
        state = after


def test_a_game_can_be_stored_and_resumed_at_any_question(players):
    def stored(data):
        return json.loads(json.dumps(data, sort_keys=True))

    for before, seat, move, after, news in steps(players, 2):
        loaded = engine.load_state(stored(engine.dump_state(before)))
        assert repr(engine.view(loaded, seat)) == repr(engine.view(before, seat))
        assert engine.apply(loaded, seat, move) == (after, news)
        assert repr([engine.load_event(stored(engine.dump_event(e))) for e in news]) == repr(news)


def test_a_position_reads_back_as_it_was_written(players):
    for step in steps(players, 3):
        if not step.after.frames:
            data = engine.position(step.after)
            loaded = engine.from_position(json.loads(json.dumps(data)))
            assert engine.position(loaded) == data
            assert engine.legal_moves(loaded, loaded.turn) == engine.legal_moves(
                step.after, loaded.turn
            )


def test_a_decision_id_is_never_used_again(players):
    for seed in range(5):
        closed = set()
        for before, _, _, after, _ in playout(players, seed):
            closed |= {old.id for old in before.asked if old not in after.asked}
            ids = [decision.id for decision in engine.pending(after)]
            assert len(set(ids)) == len(ids)
            assert not closed & set(ids)


def test_legal_moves_are_distinct_and_survive_the_notation(players):
    for step in steps(players, 1):
        moves = engine.legal_moves(step.before, step.seat)
        assert len({str(move) for move in moves}) == len(moves)
        assert [engine.parse_move(str(move)) for move in moves] == moves


def test_the_order_of_sealed_answers_changes_nothing(players):
    rng, checked = Random(0), 0
    for step in steps(players, 5):
        if step.before.sealed or len(step.before.asked) < 2:
            continue
        answers = [
            (seat, rng.choice(engine.legal_moves(step.before, seat)))
            for _, seat, _ in step.before.asked
        ]
        outcomes = []
        for first in permutations(answers[-3:]):
            state = step.before
            for seat, move in [*first, *answers[:-3]]:
                state, news = engine.apply(state, seat, move)
            outcomes.append((engine.dump_state(state), news[1:]))
        assert all(outcome == outcomes[0] for outcome in outcomes)
        checked += 1
    assert checked >= 5


# The events by which a seat rightly learns what it could not know before.
DISCLOSURES = (
    events.Revealed,
    events.Saw,
    events.VoteCounted,
    events.Stowed,
    events.Drew,
    events.LoyaltyDealt,
    events.CardsShown,
    events.GameEnded,
)


def test_what_a_seat_cannot_know_changes_neither_its_view_its_moves_nor_its_events(players):
    rng, changed = Random(0), 0
    for before, actor, move, after, news in steps(players, 4):
        seat = rng.choice([None, actor, *before.seats])
        twin = scrambled(before, seat, rng)
        changed += twin.hands != before.hands
        assert engine.view(twin, seat) == engine.view(before, seat)
        assert engine.legal_moves(twin, seat) == engine.legal_moves(before, seat)

        seen = [event for event in news if event.seen_by(seat)]
        if any(isinstance(event, DISCLOSURES) for event in seen):
            continue
        # Another seat's secret answer may differ too, unless it is the viewer's new hand.
        if actor != seat and move.verb in ("vote", "abstain", "deal"):
            if any(isinstance(event, events.HandDealt) for event in seen):
                continue
            move = rng.choice(engine.legal_moves(twin, actor))
        twin_after, twin_news = engine.apply(twin, actor, move)
        assert [event for event in twin_news if event.seen_by(seat)] == seen
        assert engine.view(twin_after, seat) == engine.view(after, seat)
        assert (twin_after.shuffles, len(twin_news)) == (after.shuffles, len(news))
    assert changed > 50
