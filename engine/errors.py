"""Why a move is refused. The engine gives codes; the service has the sentences."""

from enum import StrEnum


class Reason(StrEnum):
    """Each follows from the seat's own view, so it can be shown to that seat."""

    GAME_OVER = "game-over"
    NOT_AWAITED = "not-awaited"
    ALREADY_ANSWERED = "already-answered"
    WRONG_DECISION = "wrong-decision"  # the verb does not answer the open question

    NO_SUCH_SEAT = "no-such-seat"
    NOT_YOURSELF = "not-yourself"

    EMPTY_SLOT = "empty-slot"
    ONE_CARD_LEFT = "one-card-left"
    SLOT_NOT_OFFERED = "slot-not-offered"  # not one of the two that were forced

    NOT_ADJACENT = "not-adjacent"
    BOAT_TAKEN = "boat-taken"
    BOAT_WRECKED = "boat-wrecked"
    SHIP_FULL = "ship-full"

    NOT_CAPTAIN = "not-captain"
    NOT_FIRST_MATE = "not-first-mate"
    NOT_CABIN_BOY = "not-cabin-boy"
    NOT_GOVERNOR = "not-governor"
    NOT_IN_CREW = "not-in-crew"
    ALONE_ON_SHIP = "alone-on-ship"
    NOTHING_TO_ATTACK = "nothing-to-attack"  # the galleon and the other ship are empty
    EMPTY_HOLD = "empty-hold"  # no chest there to shift or steal

    NO_LETTER = "no-letter"
    OWN_PAWN_ONLY = "own-pawn-only"
    ALREADY_ABOARD = "already-aboard"  # a Letter moves a pawn from Tortuga or a boat

    NO_ATLANTIS = "no-atlantis"
    NOT_ON_SHIP = "not-on-ship"
    NOT_BETWEEN_ACTIONS = "not-between-actions"

    CARD_NOT_IN_HAND = "card-not-in-hand"
    NO_EL_DORADO = "no-el-dorado"
    NO_PIRATE_CODE = "no-pirate-code"
    WRONG_CARD_COUNT = "wrong-card-count"
    CARD_NOT_OFFERED = "card-not-offered"  # in neither the inspected hand nor the deck

    NOT_LEGAL = "not-legal"  # a Move built by hand with parts that its verb does not take


class InvalidMove(ValueError):
    """The text is not a move in the notation."""


class IllegalMove(ValueError):
    """The seat may not make this move now."""

    def __init__(self, reason: Reason, move: str = "") -> None:
        super().__init__(reason, move)
        self.reason = reason
        self.move = move

    def __str__(self) -> str:
        return f"{self.move}: {self.reason}" if self.move else str(self.reason)
