"""The foot of the board: the row of event cards, and how near the Armada is."""

from functools import lru_cache

from django.utils.translation import gettext as _

from engine.board import SLOTS
from engine.cards import COMMON, STARRED_IN_PLAY, EventCard
from engine.views import SlotView, View
from games.presenters.svg.art import CREAM, GOLD, INK, box, clip, pawn, text, use
from games.presenters.svg.marks import Marks, placed
from games.presenters.text.cards import card_name
from games.presenters.text.table import armada_line

ROW_HEIGHT = 112
FULL_DECK = len(COMMON) + STARRED_IN_PLAY + 1 - len(SLOTS)
CARD_WIDTH, CARD_HEIGHT = 62, 64


def draw_row(view: View, y: int, marks: Marks) -> str:
    slots = (_slot(slot, 9 + 70 * index, y + 7, view, marks) for index, slot in enumerate(view.row))
    return (
        box(0, y, 360, ROW_HEIGHT, 0, 'fill="#12303c"')
        + box(0, y, 360, 2, 0, 'fill="#c99a4a"')
        + "".join(slots)
        + _armada(view, y + 90)
    )


def _slot(slot: SlotView, x: int, y: int, view: View, marks: Marks) -> str:
    if view.resolving and view.resolving.slot == slot.slot:
        return _face(view.resolving.card, slot.slot, x, y)
    if not slot.filled:
        gap = 'fill="none" stroke="#6d8794" stroke-dasharray="4 4"'
        number = text(slot.slot, x + 31, y + 38, 16, "#8fa5af")
        return box(x, y, CARD_WIDTH, CARD_HEIGHT, 6, gap) + number
    parts = [
        f'<g data-pick="slot:{slot.slot}">',
        box(x, y, CARD_WIDTH, CARD_HEIGHT, 6, 'fill="#7a2a20"'),
        box(x + 4, y + 4, 54, 56, 3, 'fill="none" stroke="#e3ae45" stroke-opacity=".6"'),
        use("compass", x + 17, y + 8, 1.17, "#e3ae45"),
        text(slot.slot, x + 31, y + 54, 17, CREAM),
    ]
    if slot.card:
        # Drawn over the back, so that hiding it leaves a card like any other.
        parts.append(f'<g class="secret">{_face(slot.card, slot.slot, x, y)}</g>')
    rim = 'class="rim" fill="none" stroke="#c99a4a"'
    parts += [
        box(x, y, CARD_WIDTH, CARD_HEIGHT, 6, rim),
        placed(marks.get(slot.slot), x, y),
        "</g>",
        _lookers(slot.lookers, x + 31, y + 73),
    ]
    return "".join(parts)


def _face(card: EventCard, slot: int, x: int, y: int) -> str:
    name = card_name(card)
    lines = [name] if clip(name, 6) == name else name.rsplit(" ", 1)
    top = y + (54 if len(lines) == 1 else 48)
    return (
        box(x, y, CARD_WIDTH, CARD_HEIGHT, 6, f'fill="{CREAM}"')
        + text(slot, x + 9, y + 14, 11)
        + use(card, x + 18, y + 8, 1.15, "#7a2a20")
        + "".join(text(line, x + 31, top + 11 * n, 9.5, INK) for n, line in enumerate(lines))
    )


@lru_cache(maxsize=256)
def _lookers(lookers: tuple[int, ...], centre: int, y: int) -> str:
    """An eye, then a pawn for each who has seen this card. Many overlap."""
    if not lookers:
        return ""
    step = min(13.2, 52 / len(lookers))
    left = centre - step * len(lookers) / 2
    return use("eye", left - 7, y - 6, 0.5, "#c4d3d6") + "".join(
        pawn(seat, left + step * n, y, 6.3) for n, seat in enumerate(lookers, 1)
    )


def _armada(view: View, y: int) -> str:
    """A bar that fills as cards are revealed."""
    if view.winner:
        return ""
    left = 0 if view.armada_in_row else min(view.deck_size, FULL_DECK)
    colour = "#ff9d8f" if view.armada_in_row or view.sudden_death else CREAM
    words = _("Sudden death: the first to lead wins.") if view.sudden_death else armada_line(view)
    return (
        box(0, y + 19, 360, 3, 0, 'fill="#3d5865"')
        + box(0, y + 19, max(360 - 360 * left // FULL_DECK, 4), 3, 0, f'fill="{GOLD}"')
        + use("spanish-armada", 9, y, 0.7, colour)
        + text(words, 188, y + 13, 11, colour, bold=view.armada_in_row)
    )
