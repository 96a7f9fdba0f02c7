"""What a player is told at the start and at the end."""

from django.utils.translation import gettext as _

from engine.cards import Nation, Winner
from engine.views import View
from games.common.text import fill
from games.presenters.text.terms import Names, nation_name, people


def loyalty_line(loyalty: Nation) -> str:
    return fill(_("You are {loyalty}."), loyalty=nation_name(loyalty))


def goal(loyalty: Nation) -> str:
    if loyalty is Nation.BRITISH:
        return _("You win if the British holds have more chests than the French at the end.")
    if loyalty is Nation.FRENCH:
        return _("You win if the French holds have more chests than the British at the end.")
    return _("You win alone if the British and the French have equally many chests at the end.")


def a_tie(view: View) -> str:
    has_a_dutch_rival = len(view.players) % 2 and view.loyalty is not Nation.DUTCH
    return _("One player is Dutch, and wins a tie.") if has_a_dutch_rival else ""


def short_rules() -> list[str]:
    """The whole game in five lines."""
    return [
        _("Everyone secretly serves Britain or France; at an odd table, one player is Dutch."),
        _("Get chests into your nation’s holds, on the two ships and on the island of Tortuga."),
        _("On your turn, look at two event cards, reveal one, force one on someone, or move."),
        _(
            "Your place in line adds powers: captains attack and maroon (send someone to the "
            "island), first mates mutiny, cabin boys shift chests and the governor brawls. "
            "Votes are secret."
        ),
        _(
            "When the Spanish Armada card is revealed, most chests wins. A tie goes to the Dutch "
            "player, or without one to sudden death."
        ),
    ]


def result(winner: Winner, british: int, french: int) -> str:
    more, fewer = max(british, french), min(british, french)
    if winner is Winner.DRAW:
        return fill(_("It is a draw, at {more} to {fewer}."), more=more, fewer=fewer)
    if winner is Winner.DUTCH:
        text = _("The Dutch player wins: the nations are tied at {more} to {fewer}.")
        return fill(text, more=more, fewer=fewer)
    text = _("The {nation} win, {more} to {fewer}.")
    return fill(text, nation=nation_name(winner), more=more, fewer=fewer)


def own_result(view: View) -> str:
    """How a finished game went for the viewer; "" for a spectator or a draw."""
    if view.loyalty is None or view.winner in (None, Winner.DRAW):
        return ""
    return _("You won!") if str(view.winner) == str(view.loyalty) else _("You lost this one.")


def sides(view: View, names: Names) -> list[tuple[Nation, str]]:
    """Who served each nation, once the game is over."""
    crews = {
        nation: [player.seat for player in view.players if player.loyalty is nation]
        for nation in Nation
    }
    return [(nation, people(seats, names)) for nation, seats in crews.items() if seats]
