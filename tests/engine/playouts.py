"""Seeded random games, and tables that differ only in what one seat cannot know."""

from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

import engine
from engine.cards import STARRED

SIZES = range(2, 10)


class Step(NamedTuple):
    before: engine.State
    seat: int
    move: engine.Move
    after: engine.State
    news: list


def options_for(seed):
    return engine.Options(1, bool(seed & 1), bool(seed & 2))


@cache
def playout(players, seed):
    """Picks a verb and then a move, so that votes are as common as reveals."""
    rng, steps = Random(f"{players}/{seed}"), []
    state = engine.new_game(players, seed, options_for(seed))
    while engine.pending(state):
        assert len(steps) < 3000
        seat = rng.choice([seat for seat in state.seats if engine.legal_moves(state, seat)])
        moves = engine.legal_moves(state, seat)
        verb = rng.choice(sorted({move.verb for move in moves}))
        move = rng.choice([move for move in moves if move.verb is verb])
        after, news = engine.apply(state, seat, move)
        steps.append(Step(state, seat, move, after, news))
        state = after
    return steps


def steps(players, games):
    return [step for seed in range(games) for step in playout(players, seed)]


def scrambled(state, seat, rng):
    """The same table as `seat` sees it, with every secret dealt anew."""
    others = [other for other in state.seats if other != seat]
    loyalties = rng.sample([state.loyalties[other] for other in others], len(others))

    nest = engine.view(state, seat).crows_nest
    unseen = [other for other in others if not nest or other != nest.target]
    pool = [card for other in unseen for card in state.hands[other]]
    pool += [] if nest else state.vote_deck
    rng.shuffle(pool)
    hands = {
        other: tuple(sorted(pool.pop() for _ in state.hands[other]))
        if other in unseen
        else state.hands[other]
        for other in state.seats
    }
    vote_deck = rng.sample(state.vote_deck, len(state.vote_deck)) if nest else pool

    hidden = [i for i, card in enumerate(state.row) if card and seat not in state.lookers[i]]
    cards = [state.row[i] for i in hidden] + list(state.event_deck[:-1])
    known = {*state.row, *state.gone, *(getattr(frame, "card", None) for frame in state.frames)}
    unused = [card for card in STARRED if card not in known or card in cards]
    rng.shuffle(unused)
    cards = [unused.pop() if card in STARRED else card for card in cards]
    rng.shuffle(cards)
    row = tuple(cards.pop() if i in hidden else card for i, card in enumerate(state.row))

    twin = replace(
        state,
        seed=str(rng.random()),
        loyalties={**state.loyalties, **dict(zip(others, loyalties, strict=True))},
        hands=hands,
        vote_deck=tuple(vote_deck),
        row=row,
        event_deck=(*cards, *state.event_deck[-1:]),
    )
    for other in others:
        if other in state.sealed:
            kind = "stow" if state.sealed[other].verb == "stow" else "vote"
            asked = replace(twin, asked=(engine.Decision(0, other, engine.DecisionKind(kind)),))
            twin.sealed = {**twin.sealed, other: rng.choice(engine.legal_moves(asked, other))}
    return twin
