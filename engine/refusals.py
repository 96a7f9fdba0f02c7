"""Why a seat cannot do something. It is worked out from the view, so it can tell no secret."""

from collections import Counter

from engine.board import BERTHS, NEIGHBOURS, OTHER_SHIP, SHIPS, Place, Role
from engine.cards import RIVAL_OF, EventCard
from engine.errors import Reason
from engine.moves import ANSWERS, DecisionKind, Move, Verb
from engine.views import PlayerView, View

RANKS = {
    Verb.ATTACK: (Role.CAPTAIN, Reason.NOT_CAPTAIN),
    Verb.MAROON: (Role.CAPTAIN, Reason.NOT_CAPTAIN),
    Verb.MUTINY: (Role.FIRST_MATE, Reason.NOT_FIRST_MATE),
    Verb.SHIFT: (Role.CABIN_BOY, Reason.NOT_CABIN_BOY),
    Verb.BRAWL: (Role.GOVERNOR, Reason.NOT_GOVERNOR),
}


def why_not(view: View, wish: Verb | Move | str) -> Reason | None:
    """Why the viewer cannot make this move, or any move with this verb. None if they can."""
    verb = wish.verb if isinstance(wish, Move) else Verb(wish)
    me, decision = view.me, view.decision
    if view.winner:
        return Reason.GAME_OVER
    if me is None:
        return Reason.NOT_AWAITED
    if verb is Verb.ATLANTIS:
        return _atlantis(view, me)
    if decision is None:
        return Reason.ALREADY_ANSWERED if view.sealed else Reason.NOT_AWAITED
    if verb not in ANSWERS[decision.kind]:
        return Reason.WRONG_DECISION
    if reason := _verb(view, me, verb):
        return reason
    if isinstance(wish, Move):
        return _target(view, me, wish) or _parts(view, me, wish)
    return None


def _atlantis(view: View, me: PlayerView) -> Reason | None:
    if EventCard.ATLANTIS not in me.holds:
        return Reason.NO_ATLANTIS
    if view.awaited[0].kind is not DecisionKind.ACTION:
        return Reason.NOT_BETWEEN_ACTIONS
    return _no_room(view, OTHER_SHIP[me.place]) if me.place.is_ship else Reason.NOT_ON_SHIP


def _no_room(view: View, place: Place) -> Reason | None:
    if place in view.wrecked:
        return Reason.BOAT_WRECKED
    if len(view.lines[place]) < BERTHS[place]:
        return None
    return Reason.SHIP_FULL if place.is_ship else Reason.BOAT_TAKEN


def _verb(view: View, me: PlayerView, verb: Verb) -> Reason | None:
    if verb in RANKS and RANKS[verb][0] not in me.roles:
        return RANKS[verb][1]
    match verb:
        case Verb.LOOK | Verb.FORCE if len(view.filled_slots) < 2:
            return Reason.ONE_CARD_LEFT
        case Verb.MOVE:
            reasons = [_no_room(view, place) for place in NEIGHBOURS[me.place]]
            if all(reasons):
                return Reason.BOAT_TAKEN if Reason.BOAT_TAKEN in reasons else Reason.BOAT_WRECKED
        case Verb.LETTER:
            if not view.resolving and EventCard.LETTER_OF_MARQUE not in me.holds:
                return Reason.NO_LETTER
            pawns = view.players if view.options.letter_moves_anyone else (me,)
            if all(pawn.place.is_ship for pawn in pawns):
                return Reason.ALREADY_ABOARD
        case Verb.ATTACK if not view.galleon and not view.chests[OTHER_SHIP[me.place]].total:
            return Reason.NOTHING_TO_ATTACK
        case Verb.MAROON if len(view.lines[me.place]) == 1:
            return Reason.ALONE_ON_SHIP
        case Verb.SHIFT if not view.chests[me.place].total:
            return Reason.EMPTY_HOLD
        case Verb.ABSTAIN if not me.code_votes:
            return Reason.NO_PIRATE_CODE
    return None


def _target(view: View, me: PlayerView, move: Move) -> Reason | None:
    if move.target is None:
        return None
    if not 1 <= move.target <= len(view.players):
        return Reason.NO_SUCH_SEAT
    target = view.player(move.target)
    if move.verb is Verb.LETTER:
        if target != me and not view.options.letter_moves_anyone:
            return Reason.OWN_PAWN_ONLY
        return Reason.ALREADY_ABOARD if target.place.is_ship else None
    if target == me and move.verb is not Verb.INSPECT:
        return Reason.NOT_YOURSELF
    if move.verb is Verb.MAROON and target.place is not me.place:
        return Reason.NOT_IN_CREW
    return None


def _parts(view: View, me: PlayerView, move: Move) -> Reason | None:
    if view.force and not set(move.slots) <= set(view.force.slots):
        return Reason.SLOT_NOT_OFFERED
    if not set(move.slots) <= set(view.filled_slots):
        return Reason.EMPTY_SLOT
    match move:
        case Move(Verb.MOVE, place=Place() as place):
            return _no_room(view, place) if place in NEIGHBOURS[me.place] else Reason.NOT_ADJACENT
        case Move(Verb.LETTER, place=Place() as ship) if ship in SHIPS:
            return _no_room(view, ship)
        case Move(Verb.WRECK) if move.place in view.wrecked:
            return Reason.BOAT_WRECKED
        case Move(Verb.SHIFT, nations=[nation]) if nation in RIVAL_OF:
            return None if view.chests[me.place].of(RIVAL_OF[nation]) else Reason.EMPTY_HOLD
        case Move(Verb.STEAL, nations=[source, _]):
            return None if view.chests[OTHER_SHIP[me.place]].of(source) else Reason.EMPTY_HOLD
        case Move(Verb.VOTE):
            if len(move.cards) == 2 and EventCard.EL_DORADO not in me.holds:
                return Reason.NO_EL_DORADO
            if Counter(move.cards) - Counter(view.hand):
                return Reason.CARD_NOT_IN_HAND
        case Move(Verb.DEAL) if nest := view.crows_nest:
            if len(move.cards) != len(nest.hand):
                return Reason.WRONG_CARD_COUNT
            if Counter(move.cards) - Counter(nest.hand + nest.deck):
                return Reason.CARD_NOT_OFFERED
    return None
