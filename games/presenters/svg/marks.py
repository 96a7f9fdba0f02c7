"""What the players add to a page's board: their claims as speech bubbles, and who is there now."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from html import escape

from django.utils.translation import gettext as _

from games.presenters.svg.art import INK, box, pawn, text, use
from games.presenters.text.talk import claim_text
from games.presenters.text.terms import Names
from games.selectors.claims import Claimed

Marks = Mapping[int, str]  # By seat or by slot: markup, drawn from its plate's or card's corner.

_BUBBLE = 'fill="#fff" stroke="#1d2b33" stroke-width=".7"'
_MOST_ON_A_CARD = 3


def placed(markup: str | None, x: float, y: float) -> str:
    return f'<g transform="translate({x:g} {y:g})">{markup}</g>' if markup else ""


def pawn_marks(claims: Sequence[Claimed], present: Collection[int], names: Names) -> Marks:
    marks: dict[int, str] = defaultdict(str)
    for each in (each for each in claims if not each.slot):
        bubble = f'<path d="M121 12h26v14h-26v-4l-5-3 5-3z" {_BUBBLE}/>'
        flag = use(each.code.split()[-1], 127, 14.3, 0.8)
        marks[each.seat] += _titled("claim", _said(each, names), bubble + flag)
    for seat in present:
        dot = '<circle cx="21" cy="21" r="4" fill="#2fd16b" stroke="#fff" stroke-width="1.2"/>'
        marks[seat] += _titled("present", _("Here now"), dot)
    return marks


def slot_marks(claims: Sequence[Claimed], names: Names) -> Marks:
    marks: dict[int, str] = {}
    for slot in {each.slot for each in claims} - {0}:
        about = sorted((each for each in claims if each.slot == slot), key=lambda e: e.message)
        marks[slot] = "".join(
            _titled("claim", _said(each, names), _on_a_card(each, 17 * n - 4))
            for n, each in enumerate(about[-_MOST_ON_A_CARD:])
        )
    return marks


def _on_a_card(claim: Claimed, y: int) -> str:
    what = claim.code.split()[-1]
    signs = {"safe": ("✓", "#1f6b43"), "dangerous": ("!", "#b3312a")}
    if what in signs:
        sign = text(signs[what][0], 57, y + 12, 12, signs[what][1])
    else:
        sign = use(what, 50.5, y + 1.5, 0.54, INK)
    return box(35, y, 31, 16, 8, _BUBBLE) + pawn(claim.seat, 43, y + 8, 6) + sign


def _said(claim: Claimed, names: Names) -> str:
    return f"{names[claim.seat]}: {claim_text(claim.code, names)}"


def _titled(css: str, title: str, markup: str) -> str:
    return f'<g class="{css}"><title>{escape(title)}</title>{markup}</g>'
