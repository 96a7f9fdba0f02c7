"""Why a move cannot be made."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

import engine
from engine.errors import Reason
from engine.moves import Move, Verb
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


def reason_text(reason: str) -> str:
    """The sentence for `IllegalMove.reason`."""
    return _(REASONS[Reason(reason)])


def why_not(wish: Verb | Move, view: View) -> str:
    """Why the viewer cannot make this move, or any move with this verb."""
    return reason_text(engine.why_not(view, wish) or Reason.NOT_LEGAL)
