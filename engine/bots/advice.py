"""Choosing a move."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from engine import events
from engine.bots import answers, beliefs, cover, pace, search
from engine.bots.loyalties import Deal, Evidence
from engine.bots.shortlist import gist, shortlist
from engine.bots.why import Why, explain
from engine.bots.worlds import imagine
from engine.cards import RIVALS, EventCard, Nation
from engine.events import Event
from engine.moves import DecisionKind, Move, Verb
from engine.views import View

LEVELS = ("easy", "strong")

POLLED = 15  # imagined tables at which the rules of thumb are asked
SEARCHED = (
    DecisionKind.ACTION,
    DecisionKind.VOTE,
    DecisionKind.FORCED,
    DecisionKind.SHOOT,
    DecisionKind.GIVE,
    DecisionKind.LETTER,
    DecisionKind.FOUNTAIN,
    DecisionKind.STOW,
    DecisionKind.STEAL,
)
# The chance of winning that the strong bot gives up at most for a habit of voting, and to turn a
# card up for each turn that the table is overdue.
TRUST = 0.01
URGE = 0.004
FORCING = 0.006  # a forced player uses the card better than the search supposes
DUTCH_STAKES = 0.2  # the Dutch chance is small, and whole bonuses would swamp it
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
    past = Evidence.of(len(view.players), history)
    deals, overdue = past.weigh(view.seat, view.loyalty), pace.overdue(view, history)
    if level == "strong" and view.decision.kind in SEARCHED and not view.opening:
        options = shortlist(view, moves, deals, rng)
        bonuses = {
            move: URGE * overdue * pace.turns_a_card(move) + _bonus(view, move, past, deals)
            for move in options
        }
        if view.loyalty is Nation.DUTCH:
            bonuses = {move: DUTCH_STAKES * bonus for move, bonus in bonuses.items()}
        move = search.best(view.decision.seat, bonuses, imagine(view, deals, rng), past)
    else:
        told = beliefs.as_told(view, beliefs.tips(view, past.hearsay, deals))
        move = _by_habit(told, shortlist(told, moves, deals, rng), deals, overdue, rng)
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
    """A move in which the bot's loyalty plays no part.

    The strong bot takes what is best over all loyalties, and the easy one draws a nation by lot.
    """
    assert view.seat
    if view.opening:
        return rng.choice(moves)
    past = cover.onlooker(view, history)
    guise = replace(view, loyalty=None if level == "strong" else rng.choice(RIVALS))
    deals = past.weigh(view.seat, guise.loyalty)
    # A shift would harm the bot's own nation half the time.
    harmless = [move for move in moves if move.verb is not Verb.SHIFT] or moves
    options = shortlist(guise, harmless, deals, rng)
    if level == "strong":
        return search.best(view.seat, dict.fromkeys(options, 0.0), imagine(guise, deals, rng), past)
    return _by_habit(guise, options, deals, 0, rng)


def _bonus(view: View, move: Move, past: Evidence, deals: dict[Deal, float]) -> float:
    """Between vote cards that do as well: heed an ally's call, keep one's flags, save El Dorado."""
    if not view.vote:
        return -FORCING * (move.verb is Verb.FORCE)
    parts = [card.part(view.vote.kind) for card in move.cards]
    callers = [seat for seat, part in past.hearsay.calls.items() if part in parts]
    heed = max((beliefs.trust(view, past.hearsay, deals, seat) for seat in callers), default=0)
    flags = sum(card.flag == view.loyalty for card in move.cards)
    return TRUST * (heed / 3 - flags / 10 - (len(parts) > 1))


def _by_habit(
    view: View,
    options: Sequence[Move],
    deals: dict[Deal, float],
    overdue: float,
    rng: Random,
) -> Move:
    assert view.decision
    worlds = islice(imagine(view, deals, rng), POLLED)
    poll = Counter(gist(view, answers.by_habit(world, view.decision)) for world in worlds)
    habit = max(options, key=lambda move: poll[gist(view, move)])
    reveals = [move for move in options if move.verb is Verb.REVEAL]
    if reveals and not pace.turns_a_card(habit) and rng.random() < overdue / PATIENCE:
        return min(reveals, key=lambda m: view.row[m.slots[0] - 1].card is EventCard.SPANISH_ARMADA)
    return habit
