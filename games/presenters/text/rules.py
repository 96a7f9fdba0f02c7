"""The rules in full, for the page and for the mail that answers `rules`."""

from typing import NamedTuple

from django.utils.translation import gettext as _


class Action(NamedTuple):
    icon: str
    name: str
    role: str  # Who may take it, if not everyone.
    text: str


def the_table() -> list[str]:
    return [
        _(
            "Pawns stand in lines: up to five on each ship, and any number on Tortuga. A boat"
            " between each ship and the island carries one. Whoever arrives joins the back of"
            " the line."
        ),
        _(
            "On a ship, the first in line is captain, the second is first mate and the last "
            "is cabin boy; a small crew doubles up. The first on Tortuga is governor. To be "
            "marooned is to be sent to the back of Tortuga’s line."
        ),
        _(
            "There are eight chests. Four start on the Spanish galleon, and one in each of "
            "Tortuga’s holds. Each captain stows one of the last two, and later any chest won"
            " in an attack, in the British or the French hold of their ship."
        ),
    ]


def actions() -> list[Action]:
    return [
        Action(
            "eye",
            _("Look"),
            "",
            _("See two of the five face-down event cards. The others learn which two."),
        ),
        Action(
            "compass",
            _("Reveal"),
            "",
            _("Turn one card up, and do what it says. A new card takes its slot."),
        ),
        Action(
            "pointer",
            _("Force"),
            "",
            _("Pick two cards and another player, who must reveal one of them without a look."),
        ),
        Action(
            "anchor",
            _("Move"),
            "",
            _("Step into an empty boat beside you, or out of one onto its ship or Tortuga."),
        ),
        Action(
            "letter-of-marque", _("Letter"), "", _("Spend a Letter of Marque that you have kept.")
        ),
        Action(
            "cannon",
            _("Attack"),
            _("captain"),
            _(
                "The crew votes. If it succeeds, you take a chest from the galleon, or from the "
                "other ship once the galleon is empty."
            ),
        ),
        Action(
            "palm", _("Maroon"), _("captain"), _("Send one of your crew to Tortuga. Nobody votes.")
        ),
        Action(
            "skull",
            _("Mutiny"),
            _("first mate"),
            _("All aboard but the captain vote. If it succeeds, the captain is marooned."),
        ),
        Action(
            "hold",
            _("Shift"),
            _("cabin boy"),
            _("Carry one chest across to your ship’s other hold."),
        ),
        Action(
            "swords",
            _("Brawl"),
            _("governor"),
            _("Everyone on Tortuga votes on where its two chests go."),
        ),
    ]


def a_turn() -> str:
    return _("You take one action, or two in a game of two players. You cannot pass.")


def voting() -> str:
    return _(
        "You hold three vote cards, each with a part for every kind of vote. The voters "
        "all choose one in secret, a card from the deck joins them, and the lot is shown "
        "sorted, so that nobody can tell whose is whose. Then each voter draws a new "
        "card."
    )


def the_end() -> str:
    return _(
        "The Spanish Armada lies at the bottom of the deck. When it is revealed, each "
        "nation counts its chests on both ships and Tortuga, and the one with more wins. "
        "The Dutch player wins a tie."
    )


def house_rulings() -> list[str]:
    return [
        _("With two players, a turn is two actions."),
        _("A ship holds five pawns, and a boat one."),
        _("Both captains stow their first chest at once, unseen by each other."),
        _(
            "The vote deck has 32 cards: twelve cannons, twelve torches and eight waters, "
            "with flags, skulls and wheels spread evenly. Played cards are shuffled back "
            "before anyone draws."
        ),
        _(
            "Once the galleon is empty, an attack takes from the other ship, and the captain "
            "picks both holds. If that has no chest either, there is no attack."
        ),
        _("When the Armada enters the row, all are told and the row is shuffled."),
        _("Two albatrosses maroon a whole crew, cabin boy first, however they came together."),
        _("The game never waits for Atlantis. After a crossing, the awaited action is asked anew."),
        _(
            "Pirate Code runs out after two votes, used or not. A host can make it binding, "
            "and can let a Letter of Marque move anyone’s pawn."
        ),
        _("Scurvy stays catching until the player who revealed it has missed a turn."),
        _(
            "A tie with no Dutch player goes to sudden death: the row and the discards are "
            "dealt again, and the first action that breaks the tie wins. A second Armada "
            "makes it a draw."
        ),
    ]
