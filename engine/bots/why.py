"""What a move is for, as a code. The service has the sentences."""

from enum import StrEnum

from engine.board import Seat, Slot
from engine.bots.habits import card_worth
from engine.bots.loyalties import SIDES, Deal, chance_of
from engine.cards import Nation, VoteKind
from engine.moves import Move, Verb
from engine.rules.row import ARMADA
from engine.views import View


class Why(StrEnum):
    ONLY_MOVE = "only-move"  # there is nothing else to choose
    KEEP_COVER = "keep-cover"  # a first move should not give your loyalty away
    END_GAME = "end-game"  # that card is the Armada, and as the chests lie you win
    HURRY = "hurry"  # as the chests lie you win, so bring the Armada nearer
    SEEK_ARMADA = "seek-armada"  # the Armada is in the row, and it pays to know where
    SCOUT = "scout"  # learn two cards, at no risk
    GOOD_CARD = "good-card"  # you have seen that card, and it is a useful one
    AVOID_CARD = "avoid-card"  # you have seen the other card, and it is worse for you
    TRY_LUCK = "try-luck"  # nothing on the board is better than turning up a card
    PASS_RISK = "pass-risk"  # let a likely rival run the risk of the card
    GAIN_CHEST = "gain-chest"  # it puts a chest in your nation's hold
    EVEN_SCORE = "even-score"  # the Dutch win a tie, and this works towards one
    WORTH_A_VOTE = "worth-a-vote"  # this attack or brawl may win chests for your side
    HINDER_RIVAL = "hinder-rival"  # that player is probably not on your side
    TRUST_ALLY = "trust-ally"  # that player is the likeliest to be on your side, or likely enough
    BETTER_PLACE = "better-place"  # your pawn can do more from there
    GUARD_SHIP = "guard-ship"  # without this boat, that ship's chests are harder to reach
    VOTE_FOR = "vote-for"  # you want this vote to succeed, and this card helps
    VOTE_AGAINST = "vote-against"  # you want this vote to fail, and this card helps with that
    SHOW_FLAG = "show-flag"  # this card's flag counts for your nation in the brawl
    KEEP_PLACE = "keep-place"  # your place is worth the Fountain
    SAVE_CARD = "save-card"  # the Letter or the Fountain will be worth more later
    BETTER_HAND = "better-hand"  # it gives you better cards for the votes to come
    BEST_GUESS = "best-guess"  # no one plain reason: it seems the best of what is possible


PLAIN = {
    **dict.fromkeys((Verb.MOVE, Verb.LETTER, Verb.ATLANTIS), Why.BETTER_PLACE),
    **dict.fromkeys((Verb.KEEP, Verb.ACCEPT), Why.SAVE_CARD),
    Verb.FOUNTAIN: Why.KEEP_PLACE,
    Verb.WRECK: Why.GUARD_SHIP,
}
AYES = {"cannon", "torch", "skull"}


def explain(view: View, move: Move, deals: dict[Deal, float]) -> Why:
    """The plainest reason that is true of this move."""
    match move.verb:
        case Verb.LOOK:
            armada_unfound = view.armada_in_row and ARMADA not in (slot.card for slot in view.row)
            unseen = any(view.row[slot - 1].card is None for slot in move.slots)
            why = (Why.SEEK_ARMADA if armada_unfound else Why.SCOUT) if unseen else None
        case Verb.REVEAL:
            why = _reveal(view, move.slots[0])
        case Verb.SHIFT | Verb.STOW | Verb.STEAL:
            why = _chest(view, move)
        case Verb.ATTACK | Verb.BRAWL:
            why = Why.WORTH_A_VOTE
            if view.loyalty is Nation.DUTCH:
                why = Why.EVEN_SCORE if _lead(view) else None
        case Verb.VOTE:
            why = _vote(view, move)
        case Verb.FORCE | Verb.MAROON | Verb.SHOOT | Verb.MUTINY | Verb.GIVE | Verb.SWAP:
            why = _aimed(view, move, deals)
        case Verb.LETTER if move.target != view.seat:
            why = _aimed(view, move, deals)
        case Verb.INSPECT | Verb.DEAL:
            whose = view.inspection.target if view.inspection else move.target
            why = Why.BETTER_HAND if whose == view.seat else None
        case _:
            why = PLAIN.get(move.verb)
    return why or Why.BEST_GUESS


def _lead(view: View) -> int:
    return view.score.british - view.score.french


def _is_winning(view: View) -> bool:
    lead = _lead(view)
    assert view.loyalty
    return lead == 0 if view.loyalty is Nation.DUTCH else lead * SIDES[view.loyalty] > 0


def _reveal(view: View, slot: Slot) -> Why | None:
    def worth(slot: Slot) -> int:
        return card_worth(view.row[slot - 1].card, _is_winning(view))

    card = view.row[slot - 1].card
    if card is ARMADA or (view.armada_in_row and len(view.filled_slots) == 1):
        return Why.END_GAME if _is_winning(view) else None
    if worth(slot) > 0:
        return Why.GOOD_CARD
    if view.force:
        (other,) = set(view.force.slots) - {slot}
        return Why.AVOID_CARD if worth(other) < min(0, worth(slot)) else None
    if _is_winning(view):
        return Why.HURRY
    return None if card else Why.TRY_LUCK


def _chest(view: View, move: Move) -> Why | None:
    if view.loyalty is Nation.DUTCH:
        swing = SIDES[move.nations[-1]] * (2 if move.verb is Verb.SHIFT else 1)
        swing -= sum(SIDES[source] for source in move.nations[:-1])
        return Why.EVEN_SCORE if abs(_lead(view) + swing) < abs(_lead(view)) else None
    return Why.GAIN_CHEST if move.nations[-1] is view.loyalty else None


def _is_ally(view: View, seat: Seat, deals: dict[Deal, float]) -> bool:
    """Likelier than not to be on the viewer's side, or as likely as anyone."""
    assert view.loyalty
    others = [player.seat for player in view.players if player.seat != view.seat]
    likeliest = max(chance_of(deals, other, view.loyalty) for other in others)
    return 0 < min(0.5, likeliest) <= chance_of(deals, seat, view.loyalty)


def _aimed(view: View, move: Move, deals: dict[Deal, float]) -> Why | None:
    assert view.me
    assert view.loyalty
    target = move.target or view.lines[view.me.place][0]  # a mutiny is aimed at the captain
    if move.verb in (Verb.GIVE, Verb.SWAP, Verb.LETTER):
        return Why.TRUST_ALLY if _is_ally(view, target, deals) else None
    if move.verb is Verb.FORCE and _is_winning(view):
        return Why.HURRY
    if chance_of(deals, target, view.loyalty) >= 0.5:
        return Why.TRUST_ALLY if move.verb is Verb.FORCE else None
    return Why.PASS_RISK if move.verb is Verb.FORCE else Why.HINDER_RIVAL


def _vote(view: View, move: Move) -> Why | None:
    assert view.vote
    assert view.loyalty
    parts = {card.part(view.vote.kind) for card in move.cards}
    if view.vote.kind is VoteKind.BRAWL:
        return Why.SHOW_FLAG if parts == {view.loyalty.value} else None
    # A hand may leave no way to help, so the card alone does not say what its player wants.
    if len({card.part(view.vote.kind) in AYES for card in view.hand}) == 1:
        return None
    return Why.VOTE_FOR if parts <= AYES else None if parts & AYES else Why.VOTE_AGAINST
