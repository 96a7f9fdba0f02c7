"""What a move is for, as a code. The sentences are in `games/presenters/text/hints.py`."""

from enum import StrEnum

from engine.board import Seat, Slot
from engine.bots.habits import card_worth
from engine.bots.loyalties import SIDES, Deal, chance_of
from engine.cards import Nation, VoteKind
from engine.moves import Move, Verb
from engine.rules.row import ARMADA
from engine.views import View


class Why(StrEnum):
    ONLY_MOVE = "only-move"
    KEEP_COVER = "keep-cover"
    END_GAME = "end-game"
    HURRY = "hurry"
    SEEK_ARMADA = "seek-armada"
    SCOUT = "scout"
    GOOD_CARD = "good-card"
    AVOID_CARD = "avoid-card"
    TRY_LUCK = "try-luck"
    PASS_RISK = "pass-risk"
    GAIN_CHEST = "gain-chest"
    EVEN_SCORE = "even-score"
    WORTH_A_VOTE = "worth-a-vote"
    HINDER_RIVAL = "hinder-rival"
    TRUST_ALLY = "trust-ally"
    BETTER_PLACE = "better-place"
    GUARD_SHIP = "guard-ship"
    VOTE_FOR = "vote-for"
    VOTE_AGAINST = "vote-against"
    SHOW_FLAG = "show-flag"
    KEEP_PLACE = "keep-place"
    SAVE_CARD = "save-card"
    BETTER_HAND = "better-hand"
    BIDE_TIME = "bide-time"
    FACE_THE_END = "face-the-end"
    KNOWN_CARD = "known-card"
    TRY_UNSEEN = "try-unseen"
    BLIND_PICK = "blind-pick"
    HIDE_SIDE = "hide-side"
    NEW_SIDE = "new-side"
    LEAST_HARM = "least-harm"
    CHANGE_CREW = "change-crew"
    SET_HAND = "set-hand"
    SAME_CARDS = "same-cards"
    NO_WATER = "no-water"
    SAVE_FLAG = "save-flag"
    SPLIT_VOTE = "split-vote"
    STAY_OUT = "stay-out"


PLAIN = {
    **dict.fromkeys((Verb.MOVE, Verb.LETTER, Verb.ATLANTIS), Why.BETTER_PLACE),
    **dict.fromkeys((Verb.KEEP, Verb.ACCEPT), Why.SAVE_CARD),
    Verb.FOUNTAIN: Why.KEEP_PLACE,
    Verb.ABSTAIN: Why.STAY_OUT,
    Verb.WRECK: Why.GUARD_SHIP,
}
AYES = {"cannon", "torch", "skull"}


def explain(view: View, move: Move, deals: dict[Deal, float]) -> Why:
    """The plainest reason that is true of this move."""
    match move.verb:
        case Verb.LOOK:
            armada_unfound = view.armada_in_row and ARMADA not in (slot.card for slot in view.row)
            unseen = any(view.row[slot - 1].card is None for slot in move.slots)
            why = (Why.SEEK_ARMADA if armada_unfound else Why.SCOUT) if unseen else Why.BIDE_TIME
        case Verb.REVEAL:
            why = _reveal(view, move.slots[0])
        case Verb.SHIFT | Verb.STOW | Verb.STEAL:
            why = _chest(view, move)
        case Verb.ATTACK | Verb.BRAWL:
            why = Why.WORTH_A_VOTE
            if view.loyalty is Nation.DUTCH:
                why = Why.EVEN_SCORE if _lead(view) else Why.HIDE_SIDE
        case Verb.VOTE:
            why = _vote(view, move)
        case Verb.FORCE | Verb.MAROON | Verb.SHOOT | Verb.MUTINY | Verb.GIVE | Verb.SWAP:
            why = _aimed(view, move, deals)
        case Verb.LETTER if move.target != view.seat:
            why = _aimed(view, move, deals)
        case Verb.INSPECT | Verb.DEAL:
            whose = view.inspection.target if view.inspection else move.target
            why = Why.BETTER_HAND if whose == view.seat else Why.SET_HAND
        case _:
            why = PLAIN[move.verb]
    return why


def _lead(view: View) -> int:
    return view.score.british - view.score.french


def _is_winning(view: View) -> bool:
    lead = _lead(view)
    assert view.loyalty
    return lead == 0 if view.loyalty is Nation.DUTCH else lead * SIDES[view.loyalty] > 0


def _reveal(view: View, slot: Slot) -> Why:
    def worth(slot: Slot) -> int:
        return card_worth(view.row[slot - 1].card, _is_winning(view))

    card = view.row[slot - 1].card
    if card is ARMADA or (view.armada_in_row and len(view.filled_slots) == 1):
        return Why.END_GAME if _is_winning(view) else Why.FACE_THE_END
    if worth(slot) > 0:
        return Why.GOOD_CARD
    if view.force:
        (other,) = set(view.force.slots) - {slot}
        if worth(other) < min(0, worth(slot)):
            return Why.AVOID_CARD
        if not card:
            return Why.TRY_UNSEEN if view.row[other - 1].card else Why.BLIND_PICK
    elif _is_winning(view):
        return Why.HURRY
    return Why.KNOWN_CARD if card else Why.TRY_LUCK


def _chest(view: View, move: Move) -> Why:
    if view.loyalty is Nation.DUTCH:
        swing = SIDES[move.nations[-1]] * (2 if move.verb is Verb.SHIFT else 1)
        swing -= sum(SIDES[source] for source in move.nations[:-1])
        return Why.EVEN_SCORE if abs(_lead(view) + swing) < abs(_lead(view)) else Why.HIDE_SIDE
    return Why.GAIN_CHEST if move.nations[-1] is view.loyalty else Why.HIDE_SIDE


def _is_ally(view: View, seat: Seat, deals: dict[Deal, float]) -> bool:
    """Likelier than not to be on the viewer's side, or as likely as anyone."""
    assert view.loyalty
    others = [player.seat for player in view.players if player.seat != view.seat]
    likeliest = max(chance_of(deals, other, view.loyalty) for other in others)
    return 0 < min(0.5, likeliest) <= chance_of(deals, seat, view.loyalty)


def _aimed(view: View, move: Move, deals: dict[Deal, float]) -> Why:
    assert view.me
    assert view.loyalty
    target = move.target or view.lines[view.me.place][0]  # a mutiny is aimed at the captain
    if move.verb in (Verb.GIVE, Verb.SWAP, Verb.LETTER):
        if _is_ally(view, target, deals):
            return Why.TRUST_ALLY
        if move.verb is Verb.SWAP and not _is_winning(view):
            return Why.NEW_SIDE
        return Why.HINDER_RIVAL if move.verb is Verb.LETTER else Why.LEAST_HARM
    if move.verb is Verb.FORCE and _is_winning(view):
        return Why.HURRY
    if chance_of(deals, target, view.loyalty) >= 0.5:
        at_an_ally = {Verb.FORCE: Why.TRUST_ALLY, Verb.SHOOT: Why.LEAST_HARM}
        return at_an_ally.get(move.verb, Why.CHANGE_CREW)
    return Why.PASS_RISK if move.verb is Verb.FORCE else Why.HINDER_RIVAL


def _vote(view: View, move: Move) -> Why:
    assert view.vote
    assert view.loyalty
    parts = {card.part(view.vote.kind) for card in move.cards}
    held = {card.part(view.vote.kind) for card in view.hand}
    if view.vote.kind is VoteKind.BRAWL and parts == {view.loyalty.value}:
        return Why.SHOW_FLAG
    # A hand may leave no way to help, so the card alone does not say what its player wants.
    if len(held) == 1:
        return Why.SAME_CARDS
    if held <= AYES:
        return Why.NO_WATER
    if len(parts) > 1 and not parts <= AYES:
        return Why.SPLIT_VOTE
    if view.vote.kind is not VoteKind.BRAWL:
        return Why.VOTE_FOR if parts <= AYES else Why.VOTE_AGAINST
    if view.loyalty is not Nation.DUTCH:
        return Why.SAVE_FLAG
    is_behind = _lead(view) * SIDES[Nation(move.cards[0].flag)] < 0
    return Why.EVEN_SCORE if is_behind else Why.HIDE_SIDE
