"""A move in words: a short label, and a sentence for what it will do."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine.board import OTHER_SHIP, Seat
from engine.cards import RIVAL_OF, EventCard
from engine.moves import Move, Verb
from engine.views import View
from games.common.text import fill
from games.presenters.text import terms
from games.presenters.text.cards import card_name
from games.presenters.text.terms import Names

# Translators: {who} is a player's name, {first} and {second} are slot numbers.
LABELS = {
    Verb.LOOK: gettext_noop("Look at slots {first} and {second}"),
    Verb.REVEAL: gettext_noop("Reveal slot {first}"),
    Verb.FORCE: gettext_noop("Force {who} to reveal slot {first} or {second}"),
    Verb.MOVE: gettext_noop("Move to {place}"),
    Verb.LETTER: gettext_noop("Put {who} aboard {place}"),
    Verb.ATTACK: gettext_noop("Call an attack"),
    Verb.MAROON: gettext_noop("Maroon {who}"),
    Verb.MUTINY: gettext_noop("Call a mutiny"),
    Verb.SHIFT: gettext_noop("Shift a chest to the {nation} hold"),
    Verb.BRAWL: gettext_noop("Start a brawl"),
    Verb.VOTE: gettext_noop("Play {cards}"),
    Verb.ABSTAIN: gettext_noop("Abstain"),
    Verb.STOW: gettext_noop("Stow it in the {nation} hold"),
    Verb.STEAL: gettext_noop("From their {source} hold to your {nation} hold"),
    Verb.KEEP: gettext_noop("Keep the Letter"),
    Verb.FOUNTAIN: gettext_noop("Spend the Fountain and stay"),
    Verb.ACCEPT: gettext_noop("Be marooned and keep the Fountain"),
    Verb.SHOOT: gettext_noop("Shoot {who}"),
    Verb.GIVE: gettext_noop("Give it to {who}"),
    Verb.SWAP: gettext_noop("Shuffle loyalties with {who}"),
    Verb.INSPECT: gettext_noop("Inspect the hand of {who}"),
    Verb.WRECK: gettext_noop("Blow up {place}"),
    Verb.DEAL: gettext_noop("Deal {cards}"),
    Verb.ATLANTIS: gettext_noop("Cross to the other ship with Atlantis"),
}
# On a button, under the question. Replies may repeat a label of any mail ever sent, so one that
# is reworded must stay readable: see replies/situations.py.
SHORT_LABELS = {
    Verb.ATTACK: gettext_noop("Attack"),
    Verb.STOW: gettext_noop("{nation} hold"),
    Verb.STEAL: gettext_noop("Their {source} to our {nation}"),
    Verb.SWAP: gettext_noop("Shuffle with {who}"),
    Verb.INSPECT: gettext_noop("Inspect {who}"),
    Verb.FOUNTAIN: gettext_noop("Use the Fountain"),
    Verb.ACCEPT: gettext_noop("Be marooned"),
    Verb.ATLANTIS: gettext_noop("Use Atlantis"),
}
_OF_THE_READER = {
    Verb.LETTER: gettext_noop("Board {place} with the Letter"),
    Verb.INSPECT: gettext_noop("Inspect your own hand"),
}
_HINTS = {
    Verb.ATTACK: gettext_noop("Vote to win a chest"),
    Verb.MUTINY: gettext_noop("Vote the captain off"),
    Verb.BRAWL: gettext_noop("Vote on the island’s chests"),
    Verb.KEEP: gettext_noop("Board a ship on a later turn"),
    Verb.FOUNTAIN: gettext_noop("Stay where you are"),
    Verb.ACCEPT: gettext_noop("Keep the Fountain for later"),
    Verb.ATLANTIS: gettext_noop("Cross to the other ship"),
}
EFFECTS = {
    Verb.LOOK: gettext_noop(
        "You will see the cards in slots {first} and {second}; "
        "the others learn only which slots you chose."
    ),
    Verb.REVEAL: gettext_noop("You will turn up slot {first}, and whatever it is happens to you."),
    Verb.FORCE: gettext_noop(
        "{who} will have to turn up slot {first} or slot {second}, and bear what it does."
    ),
    Verb.MOVE: gettext_noop("You will go to {place}, at the back of the line."),
    Verb.LETTER: gettext_noop("Your Letter of Marque will put {who} last in line on {place}."),
    Verb.ATTACK: gettext_noop(
        "Your whole crew will vote, and if the attack succeeds you stow a new chest."
    ),
    Verb.MAROON: gettext_noop("{who} will be put off your ship, to the back of Tortuga’s line."),
    Verb.MUTINY: gettext_noop(
        "All aboard but the captain will vote, and if skulls win the captain is marooned."
    ),
    Verb.SHIFT: gettext_noop(
        "One chest on your ship will go from the {source} hold to the {nation} hold."
    ),
    Verb.BRAWL: gettext_noop("Everyone on Tortuga will vote on which nation holds its two chests."),
    Verb.VOTE: gettext_noop("You will secretly play {cards}."),
    Verb.ABSTAIN: gettext_noop("You will play no card, which the others learn at the count."),
    Verb.STOW: gettext_noop("The chest will go in your ship’s {nation} hold, for all to see."),
    Verb.STEAL: gettext_noop(
        "A chest will go from the other ship’s {source} hold to your ship’s {nation} hold."
    ),
    Verb.KEEP: gettext_noop("You will keep the Letter, and can spend an action on it later."),
    Verb.FOUNTAIN: gettext_noop("You will stay where you are, and the map is discarded."),
    Verb.ACCEPT: gettext_noop("You will go to the back of Tortuga’s line, and keep the map."),
    Verb.SHOOT: gettext_noop("{who} will be marooned, to the back of Tortuga’s line."),
    Verb.GIVE: gettext_noop("{who} will hold the map, and choose when to use it."),
    Verb.SWAP: gettext_noop("You and {who} will each get one of your two loyalties, at random."),
    Verb.INSPECT: gettext_noop("You will see the vote cards of {who}, and choose their new hand."),
    Verb.WRECK: gettext_noop("Nobody will use {place} again, and anyone in it is marooned."),
    Verb.DEAL: gettext_noop("The new hand will be {cards}."),
    Verb.ATLANTIS: gettext_noop("You will spend Atlantis to join the back of the line on {place}."),
}


def label(move: Move, names: Names, reader: Seat | None = None) -> str:
    """`reader` is the seat that both makes the move and reads the label."""
    if reader and move.target == reader and move.verb in _OF_THE_READER:
        return fill(_(_OF_THE_READER[move.verb]), **_parts(move, names))
    if move.verb is Verb.VOTE and len(move.cards) > 1:
        return fill(_("Play {cards} with El Dorado"), **_parts(move, names))
    return fill(_(LABELS[move.verb]), **_parts(move, names))


def short_label(move: Move, names: Names, reader: Seat | None = None) -> str:
    if move.verb is Verb.MOVE and move.place and move.place.is_ship:
        return fill(_("Board {place}"), **_parts(move, names))
    if move.verb in SHORT_LABELS and not (reader and move.target == reader):
        return fill(_(SHORT_LABELS[move.verb]), **_parts(move, names))
    return label(move, names, reader)


def hint(move: Move, view: View, names: Names) -> str:
    """A few words under a button, where its label and the question leave something unsaid."""
    match move:
        case Move(Verb.REVEAL) if card := view.row[move.slots[0] - 1].card:
            return fill(_("You saw it: {card}"), card=card_name(card))
        case Move(Verb.REVEAL):
            return _("You have not seen it")
        case Move(Verb.DEAL) if view.crows_nest and move.cards == view.crows_nest.hand:
            return _("Leaves the hand as it is")
        case Move(Verb.WRECK) if move.place and (aboard := view.lines[move.place]):
            if aboard[0] != view.seat:
                return fill(_("Maroons {who}"), who=names[aboard[0]])
        case Move(Verb.SHOOT | Verb.GIVE | Verb.SWAP | Verb.INSPECT) if move.target:
            player = view.player(move.target)
            posts = [terms.role_name(role) for role in player.roles[:1]]
            return ", ".join([terms.place_name(player.place), *posts])
    return _(_HINTS[move.verb]) if move.verb in _HINTS else ""


def effect(move: Move, view: View, names: Names) -> str:
    """What a legal move will do. It may name cards that only the viewer knows."""
    parts = _parts(move, names)
    text = _(EFFECTS[move.verb])
    match move:
        case Move(Verb.REVEAL) if card := view.row[move.slots[0] - 1].card:
            parts["card"] = card_name(card)
            text = _("You will turn up slot {first}, which you know to be {card}.")
            if card is EventCard.SPANISH_ARMADA:
                text = _("You will turn up the Spanish Armada, and the chests are counted.")
        case Move(Verb.MOVE) if move.place and move.place.is_boat:
            text = _("You will give up your place in line, and get into {place}.")
        case Move(Verb.LETTER) if move.target == view.seat:
            text = _("You will spend the Letter of Marque to board {place}, last in line.")
        case Move(Verb.VOTE) if len(move.cards) > 1:
            text = _("You will spend El Dorado to play both {cards}.")
        case Move(Verb.INSPECT) if move.target == view.seat:
            text = _("You will see the vote deck, and choose a new hand for yourself.")
        case Move(Verb.ATLANTIS) if view.me:
            parts["place"] = terms.the_place(OTHER_SHIP[view.me.place])
    return fill(text, **parts)


def _parts(move: Move, names: Names) -> dict[str, str]:
    parts = dict(zip(("first", "second"), map(str, move.slots), strict=False))
    if move.target is not None:
        parts["who"] = names.get(move.target, str(move.target))
    if move.place:
        parts["place"] = terms.the_place(move.place)
    if move.nations:
        source = move.nations[0] if move.verb is Verb.STEAL else RIVAL_OF[move.nations[0]]
        parts["source"] = terms.nation_name(source)
        parts["nation"] = terms.nation_name(move.nations[-1])
    if move.cards:
        parts["cards"] = terms.listing(terms.vote_card_name(card) for card in move.cards)
    return parts
