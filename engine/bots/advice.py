"""Choosing a move."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from engine import events
from engine.bots import answers, loyalties, pace, search
from engine.bots.loyalties import Deal
from engine.bots.shortlist import gist, shortlist
from engine.bots.why import Why, explain
from engine.bots.worlds import imagine
from engine.cards import RIVALS, EventCard
from engine.events import Event
from engine.moves import DecisionKind, Move, Verb
from engine.views import View

LEVELS = ("easy", "strong")

POLLED = 15  # imagined tables at which the rules of thumb are asked
SEARCHED = (
    DecisionKind.ACTION,
    DecisionKind.SHOOT,
    DecisionKind.LETTER,
    DecisionKind.FOUNTAIN,
    DecisionKind.STOW,
    DecisionKind.STEAL,
)
# The chance of winning that the strong bot gives up to follow habit, and to turn a card up for
# each turn that the table is overdue.
TRUST = 0.01
URGE = 0.004
PATIENCE = 30  # turns overdue, at which the easy bot is sure to turn a card up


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
    if _is_first_move(view, history):
        return Advice(_under_cover(view, moves, history, rng, level), Why.KEEP_COVER)
    deals = loyalties.estimate(view, history)
    move = _think(view, moves, deals, pace.overdue(view, history), rng, level)
    return Advice(move, explain(view, move, deals))


def _is_first_move(view: View, history: Sequence[Event]) -> bool:
    """A first chest or a first action. Between two players there is nothing to hide."""
    assert view.decision
    first_action = (
        view.decision.kind is DecisionKind.ACTION
        and any(isinstance(event, events.Stowed) for event in history)
        and history.count(events.TurnBegan(view.decision.seat)) == 1
    )
    return len(view.players) > 2 and (first_action or view.opening is not None)


def _under_cover(
    view: View, moves: Sequence[Move], history: Sequence[Event], rng: Random, level: str
) -> Move:
    """A move in which the bot's loyalty plays no part: it thinks as a nation drawn by lot."""
    if view.opening:
        return rng.choice(moves)
    guise = replace(view, loyalty=rng.choice(RIVALS))
    public = [event for event in history if event.audience is None]
    # A shift for the nation drawn would harm the bot's own half the time.
    harmless = [move for move in moves if move.verb is not Verb.SHIFT] or moves
    return _think(guise, harmless, loyalties.estimate(guise, public), 0, rng, level)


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
    options = shortlist(view, moves, deals, rng)
    poll = Counter(
        gist(view, answers.by_habit(world, decision)) for world in islice(worlds, POLLED)
    )
    habit = max(options, key=lambda move: poll[gist(view, move)])

    if level == "strong" and decision.kind in SEARCHED and not view.opening:
        bonuses = {
            move: TRUST * (move == habit) + URGE * overdue * _turns_a_card(move) for move in options
        }
        return search.best(decision.seat, bonuses, worlds)
    reveals = [move for move in options if move.verb is Verb.REVEAL]
    if reveals and not _turns_a_card(habit) and rng.random() < overdue / PATIENCE:
        return min(reveals, key=lambda m: view.row[m.slots[0] - 1].card is EventCard.SPANISH_ARMADA)
    return habit


def _turns_a_card(move: Move) -> bool:
    return move.verb in (Verb.REVEAL, Verb.FORCE)
