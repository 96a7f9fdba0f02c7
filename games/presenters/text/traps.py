"""Warnings of plain traps. They rest on the reader's own view, so they are secret."""

from django.utils.translation import gettext as _

from engine.board import OTHER_SHIP, Place, Seat
from engine.cards import RIVAL_OF, EventCard, Nation, VoteKind
from engine.moves import Move, Verb
from engine.views import PlayerView, View
from games.common.text import fill
from games.presenters.text import terms
from games.presenters.text.terms import Names


def warning(move: Move, view: View, names: Names) -> str:
    """What a legal move would plainly cost the viewer, or nothing."""
    if not (me := view.me):
        return ""
    known = [view.row[slot - 1].card for slot in move.slots]
    match move.verb:
        case Verb.MOVE | Verb.LETTER if move.place:
            return _arriving(move.target or me.seat, move.place, view, names)
        case Verb.ATLANTIS if me.place.is_ship:
            return _arriving(me.seat, OTHER_SHIP[me.place], view, names)
        case Verb.REVEAL if known[0]:
            return _revealing(known[0], me, view)
        case Verb.FORCE if EventCard.SPANISH_ARMADA in known and _would_lose(view):
            return _("One of these is the Armada. If it is turned up now, you lose.")
        case Verb.LOOK if all(known):
            return _("You have already seen both of these cards.")
        case Verb.ATTACK if view.lines[me.place] == (me.seat,):
            return _attacking_alone(move, view)
        case Verb.VOTE | Verb.ABSTAIN if dooms_attack(move, view):
            return _("You are the only voter, so the attack is sure to fail with this.")
        case Verb.WRECK if move.place is me.place:
            return _("You are in that boat, and would be marooned.")
        case Verb.SHIFT | Verb.STOW | Verb.STEAL if _gives_the_game_away(move, view):
            return _("This is sudden death: that chest ends the game, and you lose.")
    return ""


def _albatrosses(place: Place, view: View) -> int:
    return sum(view.player(seat).holds.count(EventCard.ALBATROSS) for seat in view.lines[place])


def _arriving(seat: Seat, place: Place, view: View, names: Names) -> str:
    newcomer, is_reader = view.player(seat), seat == view.seat
    brought = newcomer.holds.count(EventCard.ALBATROSS)
    if place.is_ship and brought + _albatrosses(place, view) >= 2:
        text = (
            _("Two Albatrosses would be aboard {place}: you and all its crew would be marooned.")
            if is_reader or view.seat in view.lines[place]
            else _("Two Albatrosses would be aboard {place}: {who} and its crew would be marooned.")
        )
        return fill(text, place=terms.the_place(place), who=names[seat])
    if is_reader and view.scurvy and view.scurvy.place is place and not newcomer.sick:
        return _("There is Scurvy there: you would lose your next turn.")
    return ""


def _revealing(card: EventCard, me: PlayerView, view: View) -> str:
    match card:
        case EventCard.SPANISH_ARMADA if _would_lose(view):
            text = _("This is the Armada. With British {british}, French {french}, you would lose.")
            return fill(text, british=view.score.british, french=view.score.french)
        case EventCard.BLACK_SPOT if view.lines[Place.TORTUGA][-1:] != (me.seat,):
            if EventCard.FOUNTAIN_OF_YOUTH in me.holds:
                return _("This is the Black Spot: you would be marooned, or spend your Fountain.")
            return _("This is the Black Spot: you would be marooned.")
        case EventCard.ALBATROSS if me.place.is_ship and _albatrosses(me.place, view):
            return _("This is a second Albatross: you and all your crew would be marooned.")
        case EventCard.ALBATROSS if EventCard.ALBATROSS in me.holds:
            return _("This is your second Albatross: you could never stay aboard a ship again.")
        case EventCard.SCURVY if not me.place.is_boat:
            return _("This is Scurvy: you would lose your next turn.")
        case EventCard.STORMY_SEAS if not me.place.is_boat and _leads_at(me.place, view):
            return _("This is Stormy Seas: your side would lose its lead in chests here.")
    return ""


def _leads_at(place: Place, view: View) -> bool:
    side, holds = view.loyalty, view.chests[place]
    return side in RIVAL_OF and holds.of(side) > holds.of(RIVAL_OF[side])


def _would_lose(view: View) -> bool:
    """If the chests were counted now."""
    british, french = view.score
    if british == french:
        has_dutch = len(view.players) % 2 == 1
        return has_dutch and view.loyalty is not Nation.DUTCH
    return view.loyalty is not (Nation.BRITISH if british > french else Nation.FRENCH)


def _attacking_alone(move: Move, view: View) -> str:
    if dooms_attack(move, view):
        return _("Alone, and with no cannon or torch to play, you cannot win this attack.")
    if all(card.attack != "cannon" for card in view.hand):
        return _("You are alone and hold no cannon: only the deck’s card could bring one.")
    return ""


def dooms_attack(move: Move, view: View) -> bool:
    """Of a lone voter's call or answer. It takes a cannon and a torch; the deck adds one card."""
    me, vote = view.me, view.vote
    if me and move.verb is Verb.ATTACK:
        is_excused = bool(me.code_votes and view.options.pirate_code_binding)
        has_only_water = all(card.attack == "water" for card in view.hand)
        return view.lines[me.place] == (me.seat,) and (is_excused or has_only_water)
    if not (vote and vote.kind is VoteKind.ATTACK and vote.voters == (vote.seat,)):
        return False
    parts = [card.attack for card in move.cards]
    return not parts or "water" in parts


def _gives_the_game_away(move: Move, view: View) -> bool:
    changes_nothing = move.verb is Verb.STEAL and move.nations[0] is move.nations[1]
    is_level = view.score.british == view.score.french
    is_rivals = move.nations[-1] is not view.loyalty
    return view.sudden_death and is_level and is_rivals and not changes_nothing
