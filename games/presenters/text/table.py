"""The table as lines of plain text: all that the picture of the board shows."""

from collections import Counter

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from engine.board import BOATS, SHIPS, Place
from engine.views import PlayerView, View
from games.common.text import fill
from games.presenters.text import terms
from games.presenters.text.briefing import goal, loyalty_line
from games.presenters.text.cards import card_name
from games.presenters.text.terms import Names


def table_lines(view: View, names: Names) -> list[str]:
    """The public facts."""
    lines = [score_line(view)]
    for place in (*SHIPS, Place.TORTUGA):
        holds = view.chests[place]
        text = _("{place} (chests: British {british}, French {french}): {crew}")
        crew = _crew(place, view, names)
        lines.append(fill(text, place=terms.place_name(place), crew=crew, **holds._asdict()))
    for boat in BOATS:
        crew = _("blown up") if boat in view.wrecked else _crew(boat, view, names)
        lines.append(f"{terms.place_name(boat)}: {crew}")
    lines.append(_("Spanish galleon") + f": {terms.chests(view.galleon)}")
    if view.scurvy:
        text = _("Scurvy is catching on {place}.")
        lines.append(fill(text, place=terms.the_place(view.scurvy.place)))
    lines += row_lines(view, names)
    if view.winner is None:
        lines.append(armada_line(view))
    return lines


def row_lines(view: View, names: Names) -> list[str]:
    """The slots that are empty, or that someone has seen."""
    lines = []
    for slot in view.row:
        if not slot.filled:
            lines.append(fill(_("Slot {slot} is empty."), slot=slot.slot))
        elif slot.lookers:
            who = terms.people(slot.lookers, names, view.seat)
            lines.append(fill(_("Slot {slot} has been seen by {who}."), slot=slot.slot, who=who))
    return lines


def secret_lines(view: View) -> list[str]:
    """What only the viewer knows. Nothing for a spectator."""
    if view.loyalty is None:
        return []
    return [
        f"{loyalty_line(view.loyalty)} {goal(view.loyalty)}",
        fill(_("Your vote cards: {hand}."), hand=terms.vote_card_names(view.hand)),
        *known_cards(view),
    ]


def known_cards(view: View) -> list[str]:
    text = _("You know that slot {slot} is {card}.")
    return [fill(text, slot=slot.slot, card=card_name(slot.card)) for slot in view.row if slot.card]


def score_line(view: View) -> str:
    line = fill(_("Score: British {british}, French {french}."), **view.score._asdict())
    if view.sudden_death and view.winner is None:
        return f"{line} " + _("Sudden death: the first to lead wins.")
    return line


def standing_line(view: View) -> str:
    """The score and how near the end is, in one short line."""
    score = fill(_("British {british}, French {french}."), **view.score._asdict())
    if view.winner:
        return score
    if view.sudden_death:
        return f"{score} " + _("Sudden death: the first to lead wins.")
    if view.armada_in_row:
        return f"{score} " + _("The Armada is in the row!")
    text = ngettext("{count} card to the Armada.", "{count} cards to the Armada.", view.deck_size)
    return f"{score} {fill(text, count=view.deck_size)}"


def armada_line(view: View) -> str:
    """How near the end is."""
    if view.armada_in_row:
        return _("The Armada is in the row!")
    text = ngettext(
        "The Armada enters the row after {count} more reveal.",
        "The Armada enters the row after {count} more reveals.",
        view.deck_size,
    )
    return fill(text, count=view.deck_size)


def marks(player: PlayerView) -> list[str]:
    """What lies in front of a player."""
    held = Counter(map(card_name, player.holds))
    found = [f"{name} ×{count}" if count > 1 else name for name, count in held.items()]
    if player.code_votes:
        text = ngettext(
            "Pirate Code for {count} vote", "Pirate Code for {count} votes", player.code_votes
        )
        found.append(fill(text, count=player.code_votes))
    if player.sick:
        found.append(_("sick with scurvy"))
    return found


def _crew(place: Place, view: View, names: Names) -> str:
    """Each pawn with the seat number that moves name it by."""
    pawns = []
    for seat in view.lines[place]:
        player = view.player(seat)
        you = [terms.person(seat, names, seat)] if seat == view.seat else []
        notes = ", ".join([*you, *map(terms.role_name, player.roles), *marks(player)])
        pawns.append(f"[{seat}] {names[seat]} ({notes})" if notes else f"[{seat}] {names[seat]}")
    return ", ".join(pawns) or _("nobody")
