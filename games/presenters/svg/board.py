"""The board as one SVG picture.

Its colours are attributes, so it needs no stylesheet in a mail. Pages repaint it for the night
by its classes, and make the parts that have a `data-pick` into things to tap.

The cached parts take only public facts. A card that the viewer knows is drawn afresh.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

import engine
from engine.board import SHIP_BERTHS, Holds, Place
from engine.cards import RIVALS
from engine.views import PlayerView, View
from games.presenters.svg.art import CREAM, GOLD, INK, box, clip, definitions, pawn, text, use
from games.presenters.svg.marks import Marks, pawn_marks, placed, slot_marks
from games.presenters.svg.row import ROW_HEIGHT, draw_row
from games.presenters.text import terms
from games.presenters.text.terms import Names
from games.selectors.claims import Claimed

WIDTH = 360
BERTH = 28  # the height that one pawn takes in a line
PLATE = 150  # and its width
SAIL_TOP = 52
FONTS = "system-ui, 'Segoe UI', Roboto, 'Liberation Sans', 'Noto Sans CJK KR', sans-serif"
WOOD = 'fill="#4a2d16"'


class Panels(NamedTuple):
    scene: SafeString
    row: SafeString


def board_svg(view: View, names: Names, font: str = FONTS) -> SafeString:
    """A picture that stands alone, 360 units wide. It shows the row as the viewer knows it."""
    scene, height = _scene(view, names, {})
    body = scene + draw_row(view, height, {})
    return _svg(definitions(body) + body, height + ROW_HEIGHT, "board", _("The board"), font)


def board_panels(
    view: View, names: Names, *, claims: Sequence[Claimed] = (), present: Collection[int] = ()
) -> Panels:
    """The same in two parts, for a page to arrange. The first holds the drawings of both."""
    scene, height = _scene(view, names, pawn_marks(claims, present, names))
    row = draw_row(view, 0, slot_marks(claims, names))
    return Panels(
        _svg(definitions(scene + row) + scene, height, "board scene", _("The board"), FONTS),
        _svg(row, ROW_HEIGHT, "board cards", _("Event cards"), FONTS),
    )


def _svg(body: str, height: int, css: str, label: str, font: str) -> SafeString:
    return mark_safe(
        f'<svg xmlns="http://www.w3.org/2000/svg" class="{css}" viewBox="0 0 {WIDTH} {height}" '
        f'font-family="{escape(font)}" role="img" aria-label="{escape(label)}">{body}</svg>'
    )


def _scene(view: View, names: Names, marks: Marks) -> tuple[str, int]:
    """The sea and the island, and their height."""
    berths = max(2, *(len(view.lines[ship]) for ship in (Place.ROGER, Place.DUTCHMAN)))
    deck = SAIL_TOP + min(berths, SHIP_BERTHS) * BERTH + 6
    shore = deck + 86
    land = 36 + (len(view.lines[Place.TORTUGA]) + 1) // 2 * BERTH
    body = "".join(
        (
            _sea(deck, shore + land),
            _score(view),
            _ship(Place.ROGER, 6, deck, view, names, marks),
            _ship(Place.DUTCHMAN, 184, deck, view, names, marks),
            _island(shore, land, view, names, marks),
            _boat(Place.ROGER_BOAT, 14, deck + 62, view, names, marks),
            _boat(Place.DUTCHMAN_BOAT, 192, deck + 62, view, names, marks),
        )
    )
    return body, shore + land


def _sea(deck: int, bottom: int) -> str:
    waves = ((168, deck + 52), (2, deck + 58), (334, deck + 58))
    return (
        box(0, 0, WIDTH, deck, 0, 'class="sky" fill="#cfe8ea"')
        + box(0, deck - 8, WIDTH, bottom - deck + 8, 0, 'class="sea" fill="#277c98"')
        + "".join(use("wave", x, y) for x, y in waves)
    )


def _score(view: View) -> str:
    """With the galleon and its chests between the nations."""
    score = view.score
    return (
        box(0, 0, WIDTH, 32, 0, 'fill="#12303c"')
        + use("british", 8, 7, 1.5)
        + text(terms.nation_name("british"), 41, 21, 13, CREAM, anchor="start")
        + text(score.british, 112, 24, 22, GOLD)
        + use("galleon", 148, 2, 0.42)
        + text(f"×{view.galleon}", 194, 21, 12, CREAM, anchor="start")
        + text(score.french, 248, 24, 22, GOLD)
        + text(terms.nation_name("french"), 319, 21, 13, CREAM, anchor="end")
        + use("french", 325, 7, 1.5)
    )


def _ship(ship: Place, x: int, deck: int, view: View, names: Names, marks: Marks) -> str:
    roger = ship is Place.ROGER
    mast, top, foot = x + 83, SAIL_TOP - 4, deck - 5
    parts = [
        box(mast - 2, 33, 4, deck - 31, 1, WOOD),
        box(mast + 2, 33, 22, 13, 1, f'fill="{"#15191c" if roger else "#2c5a52"}"'),
        use("skull" if roger else "anchor", mast + 7.5, 34, 0.46, "#fff"),
        f'<path class="{"canvas" if roger else "ghost"}" stroke="#6b5a36" '
        f'fill="{"#f6e8c3" if roger else "#d3e6dc"}" d="M{x + 5} {top}h156'
        f"Q{x + 171} {(top + foot) / 2:g} {x + 163} {foot}H{x + 3}"
        f'Q{x - 3} {(top + foot) / 2:g} {x + 5} {top}z"/>',
        box(x, top - 2, 166, 4, 2, WOOD),
        use("hull", x, deck, 1, "#6d4020" if roger else "#35504c"),
        _line(ship, x + 8, SAIL_TOP, view, names, marks),
        text(terms.place_name(ship), x + 83, deck + 18, 11.5, CREAM),
        _holds(view.chests[ship], (x + 22, deck + 24), (x + 85, deck + 24)),
        _scurvy(ship, x + 4, deck + 2, view),
    ]
    return f'<g data-pick="place:{ship}">{"".join(parts)}</g>'


@lru_cache(maxsize=512)
def _holds(holds: Holds, *corners: tuple[int, int]) -> str:
    parts = []
    for nation, (x, y) in zip(RIVALS, corners, strict=True):
        count = holds.of(nation)
        parts += [
            f'<g data-pick="nation:{nation}">',
            box(x, y, 59, 25, 4, 'class="rim" fill="#1f130a" stroke="#c99a4a" stroke-width=".8"'),
            use(nation, x + 4, y + 6.5),
            *(use("chest", x + 25, y + 7.5 - 2.5 * n, 0.95) for n in range(min(count, 3))[::-1]),
            text(count, x + 50, y + 17.5, 14, GOLD if count else "#b9a98c"),
            "</g>",
        ]
    return "".join(parts)


def _boat(boat: Place, x: int, y: int, view: View, names: Names, marks: Marks) -> str:
    if boat in view.wrecked:
        return use("wreck", x + 8, y - 10) + text(_("blown up"), x + 75, y + 20, 10, "#fff")
    parts = box(x, y - 7, PLATE, 30, 6, 'class="rim" fill="#fff" fill-opacity="0"')
    if view.lines[boat]:
        parts += use("boat", x - 2, y + 6, 1.1) + _line(boat, x, y - 7, view, names, marks)
    else:
        parts += use("boat", x + 23, y + 1, 0.75)
    return f'<g data-pick="place:{boat}">{parts}</g>'


def _island(y: int, height: int, view: View, names: Names, marks: Marks) -> str:
    """Its line runs across and then down."""
    coast = f"M0 {y + 12}C30 {y - 2} 90 {y + 3} 150 {y}S320 {y - 2} 360 {y + 10}V{y + height}H0z"
    plates = (
        _plate(
            view.player(seat), (14, 192)[n % 2], y + 35 + n // 2 * BERTH, view, names[seat], marks
        )
        for n, seat in enumerate(view.lines[Place.TORTUGA])
    )
    parts = (
        f'<path class="sand rim" d="{coast}" fill="#ecd49a"/>',
        use("tree", 20, y + 4, 0.48),
        text(terms.place_name(Place.TORTUGA), 100, y + 25, 14, css="ink"),
        *plates,
        _holds(view.chests[Place.TORTUGA], (206, y + 7), (269, y + 7)),
        _scurvy(Place.TORTUGA, 160, y + 9, view),
    )
    return f'<g data-pick="place:tortuga">{"".join(parts)}</g>'


def _scurvy(place: Place, x: int, y: int, view: View) -> str:
    if view.scurvy is None or view.scurvy.place is not place:
        return ""
    return box(x, y, 20, 20, 10, 'fill="#cfe36b"') + use("scurvy", x + 1, y + 1, 0.75, INK)


def _line(place: Place, x: int, y: int, view: View, names: Names, marks: Marks) -> str:
    return "".join(
        _plate(view.player(seat), x, y + index * BERTH, view, names[seat], marks)
        for index, seat in enumerate(view.lines[place])
    )


def _plate(player: PlayerView, x: int, y: int, view: View, name: str, marks: Marks) -> str:
    """A pawn with its name, its roles and whatever lies in front of it."""
    icons = [str(card) for card in player.holds]
    if player.code_votes:
        icons.append("pirate-code")
    if player.sick:
        icons.append("scurvy")
    awaited = any(decision.seat == player.seat for decision in view.awaited)
    if awaited:
        icons.append("hourglass")
    notes = [terms.role_name(role) for role in player.roles]
    if player.seat == view.seat:
        notes.insert(0, _("you"))
    flag = player.loyalty if view.winner or view.seat is None else None
    plate = _drawn_plate(player.seat, x, y, name, tuple(icons), tuple(notes), flag, awaited)
    return f'<g data-pick="seat:{player.seat}">{plate}{placed(marks.get(player.seat), x, y)}</g>'


@lru_cache(maxsize=256)
def _drawn_plate(
    seat: int,
    x: int,
    y: int,
    name: str,
    icons: tuple[str, ...],
    notes: tuple[str, ...],
    flag: str | None,
    awaited: bool,
) -> str:
    step = min(14, 70 / max(len(icons), 1))
    right = x + PLATE - 4 - (21 if flag else 0)
    room = right - x - 28 - step * len(icons)
    paint = 'class="plate rim" fill="#fffdf6" stroke="#8a7c5e" stroke-width=".7"'
    if awaited:
        paint = 'class="plate rim awaited" fill="#ffe9a8" stroke="#8a5a00" stroke-width="1.5"'
    baseline = y + (12.5 if notes else 17.5)
    parts = [
        box(x, y, PLATE, BERTH - 2.5, 13, paint),
        pawn(seat, x + 13.5, y + 13.2, 10),
        text(clip(name, room / 12), x + 28, baseline, 12, anchor="start", css="ink", room=room),
        *(
            use(
                icon, right - step * (len(icons) - n), y + 2.5 if notes else y + 7, 0.52, INK, "ink"
            )
            for n, icon in enumerate(icons)
        ),
    ]
    if notes:
        line = " · ".join(notes)
        room = PLATE - 36
        size = 9 if len(line) < 24 else 8.2
        parts.append(
            text(line, x + 28, y + 22.8, size, anchor="start", css="ink", bold=False, room=room)
        )
    if flag:
        parts.append(use(flag, right, y + 3.5, 0.9))
    return "".join(parts)


def example_board() -> str:
    return board_svg(*example_table())


def example_table() -> tuple[engine.View, dict[int, str]]:
    state = engine.new_game(6, "rules")
    for wish in ("stow british", "stow french", "look 2 4", "move", "look 1 2"):
        seat = engine.pending(state)[0].seat
        move = next(each for each in engine.legal_moves(state, seat) if str(each).startswith(wish))
        state, _events = engine.apply(state, seat, move)
    names = (_("Anne"), _("Jack"), _("Mary"), _("Henry"), _("Grace"), _("Edward"))
    return engine.view(state, None), dict(enumerate(names, 1))
