"""What each event card is called, and what it does."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine.cards import EventCard
from engine.options import Options

NAMES = {
    EventCard.LETTER_OF_MARQUE: gettext_noop("Letter of Marque"),
    EventCard.PISTOL: gettext_noop("Pistol"),
    EventCard.BLACK_SPOT: gettext_noop("Black Spot"),
    EventCard.ALBATROSS: gettext_noop("Albatross"),
    EventCard.SPANISH_ARMADA: gettext_noop("Spanish Armada"),
    EventCard.ATLANTIS: gettext_noop("Atlantis"),
    EventCard.EL_DORADO: gettext_noop("El Dorado"),
    EventCard.FOUNTAIN_OF_YOUTH: gettext_noop("Fountain of Youth"),
    EventCard.BLACK_POWDER: gettext_noop("Black Powder"),
    EventCard.CABIN_FEVER: gettext_noop("Cabin Fever"),
    EventCard.CROWS_NEST: gettext_noop("Crow’s Nest"),
    EventCard.EIGHT_BELLS: gettext_noop("Eight Bells"),
    EventCard.FACADE: gettext_noop("Facade"),
    EventCard.PIRATE_CODE: gettext_noop("Pirate Code"),
    EventCard.SCURVY: gettext_noop("Scurvy"),
    EventCard.STORMY_SEAS: gettext_noop("Stormy Seas"),
}

TEXTS = {
    EventCard.LETTER_OF_MARQUE: gettext_noop(
        "Takes your pawn from Tortuga or a boat straight aboard a ship that has room. "
        "Spend it at once, or save it and spend an action on it later."
    ),
    EventCard.PISTOL: gettext_noop("Pick any other player, anywhere. They are marooned."),
    EventCard.BLACK_SPOT: gettext_noop("Whoever reveals it is marooned."),
    EventCard.ALBATROSS: gettext_noop(
        "It follows you for good. As soon as two albatrosses are aboard one ship, everyone on "
        "that ship is marooned."
    ),
    EventCard.SPANISH_ARMADA: gettext_noop("Ends the game: the chests are counted as they lie."),
    EventCard.ATLANTIS: gettext_noop(
        "A map, which you must give away. Its holder can cross to the other ship once, just "
        "before anyone’s action, if there is room aboard."
    ),
    EventCard.EL_DORADO: gettext_noop(
        "A map, which you must give away. Its holder gains a fourth vote card, and can play two "
        "cards in one vote."
    ),
    EventCard.FOUNTAIN_OF_YOUTH: gettext_noop(
        "A map, which you must give away. Its holder can refuse once to be marooned by a "
        "captain, a mutiny, a Pistol or a Black Spot."
    ),
    EventCard.BLACK_POWDER: gettext_noop(
        "Blow up one of the two boats for the rest of the game. Anyone in it is marooned."
    ),
    EventCard.CABIN_FEVER: gettext_noop(
        "Pick another player. Your loyalty and theirs are mixed and handed back, so you may "
        "have changed sides. Each of you learns only your own."
    ),
    EventCard.CROWS_NEST: gettext_noop(
        "Pick any player, even yourself. You see their vote cards and all those in the deck, "
        "and choose their new hand from the lot."
    ),
    EventCard.EIGHT_BELLS: gettext_noop(
        "Everyone on your ship or island lines up again in random order, so roles may change."
    ),
    EventCard.FACADE: gettext_noop(
        "Your pawn trades places with that of the player whose turn comes before yours."
    ),
    EventCard.PIRATE_CODE: gettext_noop(
        "You are free to abstain in your next two votes. The right runs out after them, "
        "used or not."
    ),
    EventCard.SCURVY: gettext_noop(
        "Everyone on your ship or island misses their next turn, you included. Newcomers catch "
        "it too, until you have missed yours. The sick still vote. Harmless in a boat."
    ),
    EventCard.STORMY_SEAS: gettext_noop(
        "Your ship loses all its chests to the galleon. On Tortuga, the two chests are split "
        "between the holds. Harmless in a boat."
    ),
}
RULE_LINES = {
    EventCard.LETTER_OF_MARQUE: gettext_noop("Board a ship from Tortuga or a boat, now or later."),
    EventCard.PISTOL: gettext_noop("Send any other player to Tortuga."),
    EventCard.BLACK_SPOT: gettext_noop("Whoever reveals it is marooned."),
    EventCard.ALBATROSS: gettext_noop("Kept for good. Two on one ship maroon its whole crew."),
    EventCard.SPANISH_ARMADA: gettext_noop("Ends the game, unless a tie leads to sudden death."),
    EventCard.ATLANTIS: gettext_noop("A map whose holder may change ships once, for free."),
    EventCard.EL_DORADO: gettext_noop("A map whose holder may play two cards in one vote."),
    EventCard.FOUNTAIN_OF_YOUTH: gettext_noop("A map whose holder may refuse one marooning."),
    EventCard.BLACK_POWDER: gettext_noop("Blow up a boat for good, marooning anyone in it."),
    EventCard.CABIN_FEVER: gettext_noop("Two players’ loyalties are shuffled and dealt back."),
    EventCard.CROWS_NEST: gettext_noop("See a player’s vote cards, and choose their new hand."),
    EventCard.EIGHT_BELLS: gettext_noop("Shuffles the line of whoever reveals it."),
    EventCard.FACADE: gettext_noop("Change places with the player whose turn came before."),
    EventCard.PIRATE_CODE: gettext_noop("Whoever reveals it may abstain in their next two votes."),
    EventCard.SCURVY: gettext_noop("Everyone on that ship or island misses a turn."),
    EventCard.STORMY_SEAS: gettext_noop("That ship loses its chests; Tortuga’s are split."),
}


def card_name(card: EventCard) -> str:
    return _(NAMES[card])


def card_text(card: EventCard, options: Options | None = None) -> str:
    """What the card does for whoever reveals it, under one game's rulings."""
    if options and options.letter_moves_anyone and card is EventCard.LETTER_OF_MARQUE:
        return _(
            "Takes any player’s pawn from Tortuga or a boat straight aboard a ship that has room. "
            "Spend it at once, or save it and spend an action on it later."
        )
    if options and options.pirate_code_binding and card is EventCard.PIRATE_CODE:
        return _("You must sit out your next two votes.")
    return _(TEXTS[card])


def rule_line(card: EventCard, options: Options | None = None) -> str:
    """The rule in one short line, true for whoever reads it."""
    if options and options.letter_moves_anyone and card is EventCard.LETTER_OF_MARQUE:
        return _("Put anyone on Tortuga or in a boat aboard a ship, now or later.")
    if options and options.pirate_code_binding and card is EventCard.PIRATE_CODE:
        return _("Whoever reveals it sits out their next two votes.")
    return _(RULE_LINES[card])


def named_rule(card: EventCard, options: Options | None = None) -> str:
    return f"{card_name(card)}: {rule_line(card, options)}"
