"""Games for the bots' network to learn from. All loyalties are open, and allies share looks."""

from collections.abc import Iterator
from random import Random
from typing import TypeAlias

import engine
from engine import Event, Move, State, Verb, events
from engine.bots import advice, answers, outlook, pace, prospects, worlds
from engine.bots.features import Feature, features
from engine.bots.loyalties import Evidence
from engine.bots.outlook import Chances, Network
from engine.bots.row_odds import RowOdds
from engine.bots.shortlist import shortlist

# The features of a table, and the chances of the side to act, of the other one and of a tie.
Lesson: TypeAlias = tuple[list[Feature], Chances]

SIZES = (2, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 8, 9)
NOISE = 0.01  # added to each move's chance, so that near misses get tried
WHIM = 0.04  # the share of actions that are picked at random
TRACE = 0.85  # the lambda of TD(lambda)


def lessons(network: Network, seed: str) -> Iterator[Lesson]:
    """A table is worth what its best move leads to, corrected by the surprises of later tables.

    A surprise is the gap between the network's glance and its search. The luck of cards and votes
    is no part of it, so that few games teach much.
    """
    surprise = [0.0, 0.0, 0.0]
    for table, searched in reversed(list(_play(network, Random(seed)))):
        british, french, tie = (a + TRACE * b for a, b in zip(searched, surprise, strict=True))
        glance = network.chances(table)
        surprise = [british - glance[0], french - glance[1], tie - glance[2]]
        us, facts = features(table)
        yield facts, (british, french, tie) if us > 0 else (french, british, tie)


def _play(network: Network, rng: Random) -> Iterator[tuple[State, Chances]]:
    state = engine.new_game(rng.choice(SIZES), rng.getrandbits(64))
    past = Evidence(len(state.seats))
    history: list[Event] = []
    while state.asked:
        seat, kind = state.asked[0].seat, state.asked[0].kind
        if kind == "action":
            move, searched = _act(network, state, past, history, rng)
            yield state, searched
        elif not history or isinstance(history[-1], events.StowSealed):
            move = rng.choice(engine.legal_moves(state, seat))
        else:
            move = answers.by_habit(state, state.asked[0])
        state, news = engine.apply(state, seat, move)
        if move.verb is Verb.LOOK:
            allies = {s for s, side in state.loyalties.items() if side is state.loyalties[seat]}
            state.lookers = tuple(
                tuple(sorted(allies.union(seats))) if seat in seats else seats
                for seats in state.lookers
            )
        for event in news:
            if event.audience is None:
                past.note(event)
        history += news


def _act(
    network: Network, state: State, past: Evidence, history: list[Event], rng: Random
) -> tuple[Move, Chances]:
    """The move to play, and what the best one leads to."""
    seat, deal = state.asked[0].seat, tuple(state.loyalties.values())
    view = engine.view(state, seat)
    world, row = next(worlds.imagine(view, {deal: 1}, rng)), RowOdds(view, past.hearsay)
    ahead = prospects.Prospects(world, seat, row.given(deal), past, network)
    urge = advice.URGE * pace.overdue(view, history)
    scores = {
        move: outlook.worth(ahead.after(move), ahead.nation) + urge * pace.turns_a_card(move)
        for move in shortlist(view, engine.legal_moves(state, seat), {deal: 1}, rng)
    }
    noise = 1 if rng.random() < WHIM else NOISE
    move = max(scores, key=lambda move: scores[move] + noise * 4 * rng.random())
    return move, ahead.after(max(scores, key=scores.__getitem__))
