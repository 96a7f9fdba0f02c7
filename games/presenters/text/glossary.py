"""What each word of the game means, for whoever asks."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine import EventCard, Options, VoteKind
from games.presenters.text.briefing import short_rules
from games.presenters.text.cards import card_name, card_text
from games.presenters.text.votes import RULES

_ATTACK = (
    gettext_noop("A captain calls an attack, to win a chest, and the whole crew votes."),
    RULES[VoteKind.ATTACK],
)
_MUTINY = (
    gettext_noop(
        "A first mate calls a mutiny, and all the crew but the captain vote. If it succeeds, "
        "the captain is marooned."
    ),
    RULES[VoteKind.MUTINY],
)
_MAROONED = gettext_noop(
    "A marooned pawn goes to the island of Tortuga, and plays on. The way back to a ship is "
    "by its boat, which takes two moves."
)
_BRAWL = (
    gettext_noop("The governor starts a brawl, and everyone on Tortuga votes."),
    RULES[VoteKind.BRAWL],
)
_CABIN_BOY = gettext_noop(
    "The cabin boy is last in line on a ship, and can shift one of its chests to the other hold."
)
_ROW = gettext_noop(
    "Five event cards lie face down. On your turn you may look at two in secret, or reveal one "
    "and take its effect."
)
_HOLD = gettext_noop(
    "A chest scores for the nation whose hold it is in, on either ship or on Tortuga. Everyone "
    "sees where it goes, so the choice may be a bluff."
)
_BOAT = gettext_noop(
    "A boat holds one pawn, and lies between Tortuga and its own ship. Getting in is one move, "
    "and getting out another. Whoever arrives joins the back of the line."
)

_ENTRIES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("attack", "cannon", "torch", "water"), _ATTACK),
    **dict.fromkeys(("mutiny", "skull", "wheel"), _MUTINY),
    **dict.fromkeys(("brawl", "flag"), _BRAWL),
    **dict.fromkeys(("cabin-boy", "shift"), (_CABIN_BOY,)),
    **dict.fromkeys(("look", "reveal", "event"), (_ROW,)),
    "captain": (
        gettext_noop(
            "The captain is first in line on a ship, and can call an attack or maroon a shipmate."
        ),
    ),
    "first-mate": (gettext_noop("The first mate is second in line on a ship."), *_MUTINY),
    "governor": (gettext_noop("The governor is first in line on Tortuga."), *_BRAWL),
    "maroon": (_MAROONED,),
    "tortuga": (_MAROONED, *_BRAWL),
    "hold": (_HOLD,),
    "boat": (_BOAT,),
    "force": (
        gettext_noop(
            "To force, name a player and two event cards. They must reveal one of the two, and "
            "take its effect."
        ),
    ),
    "galleon": (
        gettext_noop(
            "An attack that succeeds takes a chest from the Spanish galleon. Once that is empty, "
            "it takes one from the other ship."
        ),
    ),
    "map": (
        gettext_noop(
            "Atlantis, El Dorado and the Fountain of Youth are maps. Whoever reveals one gives "
            "it to another player, who can use it once."
        ),
    ),
    "vote": (
        gettext_noop(
            "Each voter plays a card in secret, and one from the deck is mixed in. Only one of a "
            "card’s three parts counts in each vote."
        ),
        *RULES.values(),
    ),
    "sudden-death": (
        gettext_noop(
            "If the Armada finds the nations tied and nobody is Dutch, play goes on, and the "
            "first action that breaks the tie wins."
        ),
    ),
    "order": (
        gettext_noop(
            "An order is a secret answer given in advance. It plays when its question comes. "
            "Reply “orders” to see yours."
        ),
    ),
    "clock": (
        gettext_noop(
            "If your time runs out, the clock plays a harmless move for you. After two misses "
            "in a row a bot stands in, until you reply “back”."
        ),
    ),
    "secrets": (
        gettext_noop(
            "Your loyalty, your hand, your orders and the cards that you look at are yours alone. "
            "Vote cards are shown mixed, with no names. Everyone sees what is done on the board."
        ),
    ),
    "playing": (
        gettext_noop(
            "There is nothing to install. We write when the game needs you, and you reply or "
            "open the link. A game goes as fast as its players answer."
        ),
    ),
    "talk": (gettext_noop("To talk to the table, add a line that begins with “say”."),),
}


def explanation(term: str, options: Options | None) -> str:
    """Under one game's rulings."""
    if term in ("dutch", "loyalty"):
        first, *_middle, last = short_rules()
        return f"{first} {last}"
    term = EventCard.PIRATE_CODE if term == "abstain" else term
    if term in _ENTRIES:
        return " ".join(map(_, _ENTRIES[term]))
    return f"{card_name(EventCard(term))}: {card_text(EventCard(term), options)}"
