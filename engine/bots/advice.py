"""Choosing a move."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from engine import events
from engine.bots import answers, loyalties, search
from engine.bots.loyalties import Deal
from engine.bots.shortlist import gist, shortlist
from engine.bots.why import Why, explain
from engine.bots.worlds import imagine
from engine.cards import RIVALS
from engine.events import Event
from engine.moves import DecisionKind, Move, Verb
from engine.views import View

LEVELS = ("easy", "strong")

POLLED = {"easy": 5, "strong": 25}  # imagined tables at which the rules of thumb are asked
SEARCHED = {
    DecisionKind.ACTION: 1.0,
    **dict.fromkeys(
        (DecisionKind.SHOOT, DecisionKind.LETTER, DecisionKind.FOUNTAIN, DecisionKind.STEAL),
        0.5,
    ),
}
STEPS = 1500
GRACE, PACE = 6, 2.5
TRUST, URGE = 0.01, 0.004
TURNING = (Verb.REVEAL, Verb.FORCE)


class Advice(NamedTuple):
    move: Move
    why: Why


def choose(
    view: View, moves: Sequence[Move], history: Sequence[Event], rng: Random, level: str = "strong"
) -> Move:
    """One of `moves`. The same arguments, with `rng` in the same state, give the same move."""
    return advise(view, moves, history, rng, level).move


def advise(
    view: View, moves: Sequence[Move], history: Sequence[Event], rng: Random, level: str = "strong"
) -> Advice:
    """The move that `choose` makes, and what it is for."""
    if level not in LEVELS:
        raise ValueError(f"a bot's level is {' or '.join(LEVELS)}, not {level!r}")
    if not moves:
        raise ValueError("there is no move to choose")
    if len(moves) == 1 or view.decision is None:
        return Advice(moves[0], Why.ONLY_MOVE)
    if len(view.players) > 2 and (view.opening or _is_first_turn(view, history)):
        return Advice(_under_cover(view, moves, history, rng, level), Why.KEEP_COVER)
    deals = loyalties.estimate(view, history)
    move = _think(view, moves, deals, _overdue(view, history), rng, level)
    return Advice(move, explain(view, move, deals))


def _is_first_turn(view: View, history: Sequence[Event]) -> bool:
    assert view.decision
    return (
        view.decision.kind is DecisionKind.ACTION
        and any(isinstance(event, events.Stowed) for event in history)
        and history.count(events.TurnBegan(view.decision.seat)) <= 1
    )


def _under_cover(
    view: View, moves: Sequence[Move], history: Sequence[Event], rng: Random, level: str
) -> Move:
    if view.opening:
        return rng.choice(moves)
    guise = replace(view, loyalty=rng.choice(RIVALS))
    public = [event for event in history if event.audience is None]
    quiet = [move for move in moves if move.verb is not Verb.SHIFT] or moves
    return _think(guise, quiet, loyalties.estimate(guise, public), 0, rng, level)


def _overdue(view: View, history: Sequence[Event]) -> float:
    assert view.decision
    turns = max(sum(type(event) is events.TurnBegan for event in history), view.decision.id // 4)
    turned = 19 - view.deck_size - len(view.filled_slots)
    return max(0, turns - GRACE - PACE * turned)


def _think(
    view: View,
    moves: Sequence[Move],
    deals: dict[Deal, float],
    overdue: float,
    rng: Random,
    level: str,
) -> Move:
    assert view.decision
    decision, worlds = view.decision, imagine(view, deals, rng)
    options = {gist(view, move): move for move in shortlist(view, moves, deals, rng)}
    poll = Counter(
        gist(view, answers.by_habit(world, decision))
        for world in islice(worlds, POLLED[level] if decision.kind != "deal" else 3)
    )
    habit = options[max(options, key=lambda key: poll[key])]
    if level == "strong" and decision.kind in SEARCHED and len(options) > 1:
        bonuses = {
            move: TRUST * (move == habit) + URGE * overdue * (move.verb in TURNING)
            for move in options.values()
        }
        return search.best(decision.seat, bonuses, worlds, int(STEPS * SEARCHED[decision.kind]))
    if decision.kind == "action" and habit.verb not in TURNING and rng.random() < overdue / 30:
        return rng.choice([m for m in options.values() if m.verb is Verb.REVEAL] or [habit])
    return habit
