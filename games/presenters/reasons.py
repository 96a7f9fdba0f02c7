"""Why a move cannot be made."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine.board import NEIGHBOURS, Role
from engine.cards import EventCard
from engine.errors import Reason
from engine.moves import Verb
from engine.views import View

REASONS = {
    Reason.GAME_OVER: gettext_noop("The game is over."),
    Reason.NOT_AWAITED: gettext_noop("The game is not waiting for you right now."),
    Reason.ALREADY_ANSWERED: gettext_noop("You have already answered."),
    Reason.WRONG_DECISION: gettext_noop("That move does not answer what you are asked now."),
    Reason.NO_SUCH_SEAT: gettext_noop("No player has that seat."),
    Reason.NOT_YOURSELF: gettext_noop("You must choose someone other than yourself."),
    Reason.EMPTY_SLOT: gettext_noop("There is no card in that slot."),
    Reason.ONE_CARD_LEFT: gettext_noop("That takes two cards, and only one is left in the row."),
    Reason.SLOT_NOT_OFFERED: gettext_noop("You must reveal one of the two slots forced on you."),
    Reason.NOT_ADJACENT: gettext_noop(
        "You cannot get there in one move. The way between a ship and Tortuga is its boat."
    ),
    Reason.BOAT_TAKEN: gettext_noop("The boat holds one pawn, and it is taken."),
    Reason.BOAT_WRECKED: gettext_noop("The boat has been blown up."),
    Reason.SHIP_FULL: gettext_noop("That ship already has its full crew of five."),
    Reason.NOT_CAPTAIN: gettext_noop("Only a captain, first in line on a ship, can do that."),
    Reason.NOT_FIRST_MATE: gettext_noop(
        "Only a first mate, second in line on a ship, can do that."
    ),
    Reason.NOT_CABIN_BOY: gettext_noop("Only a cabin boy, last in line on a ship, can do that."),
    Reason.NOT_GOVERNOR: gettext_noop("Only the governor, first in line on Tortuga, can do that."),
    Reason.NOT_IN_CREW: gettext_noop("That player is not on your ship."),
    Reason.ALONE_ON_SHIP: gettext_noop("Nobody else is on your ship."),
    Reason.NOTHING_TO_ATTACK: gettext_noop("Neither the galleon nor the other ship has a chest."),
    Reason.EMPTY_HOLD: gettext_noop("There is no chest to take."),
    Reason.NO_LETTER: gettext_noop("You do not hold a Letter of Marque."),
    Reason.OWN_PAWN_ONLY: gettext_noop("In this game a Letter moves only your own pawn."),
    Reason.ALREADY_ABOARD: gettext_noop("A Letter only moves a pawn from Tortuga or a boat."),
    Reason.NO_ATLANTIS: gettext_noop("You do not hold the Atlantis map."),
    Reason.NOT_ON_SHIP: gettext_noop("You are not on a ship."),
    Reason.NOT_BETWEEN_ACTIONS: gettext_noop(
        "Atlantis works only while someone’s action is awaited."
    ),
    Reason.CARD_NOT_IN_HAND: gettext_noop("That card is not in your hand."),
    Reason.NO_EL_DORADO: gettext_noop("You need the El Dorado map to play two cards."),
    Reason.NO_PIRATE_CODE: gettext_noop("You need the Pirate Code to abstain."),
    Reason.WRONG_CARD_COUNT: gettext_noop("That is the wrong number of cards."),
    Reason.CARD_NOT_OFFERED: gettext_noop(
        "The hand and the deck together do not have those cards."
    ),
    Reason.NOT_LEGAL: gettext_noop("That move is not allowed now."),
}
ROLE_NEEDED = {
    Verb.ATTACK: (Role.CAPTAIN, Reason.NOT_CAPTAIN),
    Verb.MAROON: (Role.CAPTAIN, Reason.NOT_CAPTAIN),
    Verb.MUTINY: (Role.FIRST_MATE, Reason.NOT_FIRST_MATE),
    Verb.SHIFT: (Role.CABIN_BOY, Reason.NOT_CABIN_BOY),
    Verb.BRAWL: (Role.GOVERNOR, Reason.NOT_GOVERNOR),
}
OBSTACLES = {
    Verb.LOOK: Reason.ONE_CARD_LEFT,
    Verb.FORCE: Reason.ONE_CARD_LEFT,
    Verb.ATTACK: Reason.NOTHING_TO_ATTACK,
    Verb.MAROON: Reason.ALONE_ON_SHIP,
    Verb.SHIFT: Reason.EMPTY_HOLD,
    Verb.LETTER: Reason.ALREADY_ABOARD,
}


def reason_text(reason: str) -> str:
    """The sentence for `IllegalMove.reason`."""
    return _(REASONS[Reason(reason)])


def why_not(verb: Verb, view: View) -> str:
    """Why the viewer, whose action it is, has no legal move with this verb."""
    me = view.me
    if me is None:
        return reason_text(Reason.NOT_AWAITED)
    if verb in ROLE_NEEDED and ROLE_NEEDED[verb][0] not in me.roles:
        return reason_text(ROLE_NEEDED[verb][1])
    if verb is Verb.LETTER and EventCard.LETTER_OF_MARQUE not in me.holds:
        return reason_text(Reason.NO_LETTER)
    if verb is Verb.MOVE:
        wrecked = all(boat in view.wrecked for boat in NEIGHBOURS[me.place])
        return reason_text(Reason.BOAT_WRECKED if wrecked else Reason.BOAT_TAKEN)
    return reason_text(OBSTACLES.get(verb, Reason.NOT_LEGAL))
