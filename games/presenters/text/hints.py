"""Why a bot would make a move, and what it believes. It knows only what the reader does."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine import Move, Verb, View
from engine.board import Seat
from engine.bots import Beliefs, Clue, Hunch, Tip, Why
from engine.bots.beliefs import CERTAIN
from engine.cards import EventCard
from games.common.text import fill
from games.presenters.text import terms
from games.presenters.text.cards import card_name
from games.presenters.text.terms import Names

REASONS = {
    Why.ONLY_MOVE: gettext_noop("There is nothing else to choose."),
    Why.KEEP_COVER: gettext_noop("A first move should not give your loyalty away."),
    Why.END_GAME: gettext_noop("That card is the Armada, and as the chests lie, you win."),
    Why.HURRY: gettext_noop("As the chests lie you win, so bring the Armada nearer."),
    Why.SEEK_ARMADA: gettext_noop("The Armada is in the row, and it pays to know where."),
    Why.SCOUT: gettext_noop("You learn two cards, at no risk."),
    Why.GOOD_CARD: gettext_noop("You have seen that card, and it is a useful one."),
    Why.AVOID_CARD: gettext_noop("You have seen the other card, and it is worse for you."),
    Why.TRY_LUCK: gettext_noop("Nothing on the board beats turning up a card."),
    Why.PASS_RISK: gettext_noop("Let a likely rival run the risk."),
    Why.GAIN_CHEST: gettext_noop("It puts a chest in your nation’s hold."),
    Why.EVEN_SCORE: gettext_noop("You win a tie, and this works towards one."),
    Why.WORTH_A_VOTE: gettext_noop("This vote may win chests for your side."),
    Why.HINDER_RIVAL: gettext_noop("That player is probably not on your side."),
    Why.TRUST_ALLY: gettext_noop("That player may well be on your side."),
    Why.BETTER_PLACE: gettext_noop("Your pawn can do more from there."),
    Why.GUARD_SHIP: gettext_noop("Without this boat, that ship’s chests are harder to reach."),
    Why.VOTE_FOR: gettext_noop("You want this vote to succeed, and this card helps."),
    Why.VOTE_AGAINST: gettext_noop("You want this vote to fail, and this card helps."),
    Why.SHOW_FLAG: gettext_noop("This card’s flag counts for your nation."),
    Why.KEEP_PLACE: gettext_noop("Your place is worth the Fountain."),
    Why.SAVE_CARD: gettext_noop("It will be worth more later."),
    Why.BETTER_HAND: gettext_noop("It gives you better cards for the votes to come."),
    Why.BIDE_TIME: gettext_noop("It passes the turn without bringing the Armada nearer."),
    Why.FACE_THE_END: gettext_noop("That card is the Armada, and waiting is unlikely to help you."),
    Why.KNOWN_CARD: gettext_noop("You have seen that card, so it holds no surprise."),
    Why.TRY_UNSEEN: gettext_noop("You have seen the other card, and this one may do more for you."),
    Why.BLIND_PICK: gettext_noop(
        "You have seen neither card, so only talk and luck can guide you."
    ),
    Why.HIDE_SIDE: gettext_noop("Helping a nation that is not yours hides which side you are on."),
    Why.NEW_SIDE: gettext_noop("You are not winning, and may take that player’s loyalty."),
    Why.LEAST_HARM: gettext_noop("You must choose someone, and this should cost your side least."),
    Why.CHANGE_CREW: gettext_noop(
        "With that player ashore, the posts on your ship may change hands."
    ),
    Why.SET_HAND: gettext_noop(
        "You see that player’s hand, and choose the cards that they vote with."
    ),
    Why.SAME_CARDS: gettext_noop(
        "All your cards count the same in this vote, so play one that you can spare."
    ),
    Why.NO_WATER: gettext_noop("You hold no water, and an attack needs both a cannon and a torch."),
    Why.SAVE_FLAG: gettext_noop("It keeps your own flag for a later brawl."),
    Why.SPLIT_VOTE: gettext_noop("One card for each outcome hides which you want."),
    Why.STAY_OUT: gettext_noop("Abstaining keeps your cards, and shows none of them."),
}


def reason(why: Why) -> str:
    return _(REASONS[why])


MOST = 3  # Lines, for a phone.

# Translators: each ends "Kraken is probably French: {reason}."
EVIDENCE = {
    Clue.CHESTS: gettext_noop("{chests} stowed there"),
    Clue.EVENS: gettext_noop("chests given to both nations"),
    Clue.VOTES: gettext_noop("the cards shown in their votes point that way"),
    Clue.MAROONED: gettext_noop("they marooned a likely rival of the {loyalty}"),
    Clue.GIFT: gettext_noop("they gave a map to someone who seemed {loyalty}"),
    Clue.CABIN_FEVER: gettext_noop("you two shuffled loyalties in Cabin Fever"),
    Clue.LEFT_OVER: gettext_noop("what you know of the others leaves that"),
}
FEW_CHESTS = {
    1: gettext_noop("one chest"),
    2: gettext_noop("two chests"),
    3: gettext_noop("three chests"),
}
RISKS = {
    "safe": gettext_noop("Slot {slot} may be safe: {who} says so, and is probably on your side."),
    "dangerous": gettext_noop(
        "Slot {slot} may be dangerous: {who} says so, and is probably on your side."
    ),
}
# Names that take no "the".
BARE = frozenset(
    {
        *(EventCard.ATLANTIS, EventCard.EL_DORADO, EventCard.BLACK_POWDER, EventCard.CABIN_FEVER),
        *(EventCard.EIGHT_BELLS, EventCard.SCURVY, EventCard.STORMY_SEAS),
    }
)


def beliefs(beliefs: Beliefs, move: Move, view: View, names: Names) -> list[str]:
    """Those that bear on the advised move come first. Then the kinds take turns."""
    seats = _concerned(move, view)
    slots = view.force.slots if view.force and move.verb is Verb.REVEAL else move.slots
    kinds = (
        [(each.seat in seats, hunch(each, names)) for each in beliefs.hunches],
        [(each.slot in slots, tip(each, names)) for each in beliefs.tips],
        [(seat in seats, liar(seat, names)) for seat in beliefs.liars],
    )
    ranked = [(not bears, n, text) for kind in kinds for n, (bears, text) in enumerate(kind)]
    return [each[-1] for each in sorted(ranked, key=lambda each: each[:2])[:MOST]]


def _concerned(move: Move, view: View) -> set[Seat | None]:
    """Whom the move is aimed at, or whose deed it answers."""
    seats = {move.target, *(asking.seat for asking in (view.vote, view.force) if asking)}
    if view.me and (move.verb is Verb.MUTINY or (view.vote and view.vote.kind == "mutiny")):
        seats.update(view.lines[view.vote.place if view.vote else view.me.place][:1])
    return seats


def hunch(belief: Hunch, names: Names) -> str:
    sentence, clue = _("{who} is probably {loyalty}: {reason}."), belief.clue
    if belief.chance > CERTAIN:  # No deed is proof, so none is given as the reason.
        sentence = _("{who} is {loyalty}: {reason}.")
        clue = clue if clue is Clue.CABIN_FEVER else Clue.LEFT_OVER
    count, loyalty = belief.chests, terms.nation_name(belief.nation)
    chests = _(FEW_CHESTS[count]) if count in FEW_CHESTS else terms.chests(count)
    reason = fill(_(EVIDENCE[clue]), chests=chests, loyalty=loyalty)
    return fill(sentence, who=names[belief.seat], loyalty=loyalty, reason=reason)


def tip(belief: Tip, names: Names) -> str:
    slot, who = belief.slot, names[belief.speaker]
    if belief.what in RISKS:
        return fill(_(RISKS[belief.what]), slot=slot, who=who)
    sentence = (
        _("Slot {slot} may be {card}: {who} says so, and is probably on your side.")
        if belief.what in BARE
        else _("Slot {slot} may be the {card}: {who} says so, and is probably on your side.")
    )
    return fill(sentence, slot=slot, card=card_name(EventCard(belief.what)), who=who)


def liar(seat: Seat, names: Names) -> str:
    return fill(_("{who} was caught lying, so their word counts for little."), who=names[seat])
