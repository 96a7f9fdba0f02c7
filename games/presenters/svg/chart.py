"""The score over a whole game, as a picture."""

from collections.abc import Sequence
from html import escape

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from engine import events as e
from engine.board import SHIPS, Holds, Place, score
from engine.cards import RIVAL_OF, RIVALS
from games.common.text import fill
from games.presenters.svg.art import text
from games.presenters.text.terms import nation_name

LEFT, RIGHT, TOP, BOTTOM = 24, 350, 28, 150
STROKES = {"british": 'stroke="#c8272d"', "french": 'stroke="#2456b8" stroke-dasharray="6 4"'}


def scores(history: Sequence[e.Event]) -> list[Holds]:
    """The score before the first turn, and after each."""
    chests = {**dict.fromkeys(SHIPS, Holds()), Place.TORTUGA: Holds(1, 1)}
    found = []
    for event in history:
        match event:
            case e.TurnBegan() | e.GameEnded():
                found.append(score(chests))
            case e.Stowed() | e.Plundered():
                chests[event.ship] = chests[event.ship].plus(event.nation, 1)
            case e.Stole():
                chests[event.origin] = chests[event.origin].plus(event.taken_from, -1)
                chests[event.ship] = chests[event.ship].plus(event.nation, 1)
            case e.Shifted():
                gained = chests[event.ship].plus(event.nation, 1)
                chests[event.ship] = gained.plus(RIVAL_OF[event.nation], -1)
            case e.VoteCounted(kind="brawl"):
                chests[event.place] = Holds().plus(event.nation, 2) if event.nation else Holds(1, 1)
            case e.StormHit():
                chests[event.place] = Holds() if event.place.is_ship else Holds(1, 1)
    return found


def chart_svg(points: Sequence[Holds]) -> SafeString:
    turns = max(len(points) - 1, 1)
    most = max([4, *(max(point) for point in points)])

    def x(turn: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * turn / turns, 1)

    def y(chests: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * chests / most, 1)

    parts = []
    for chests in range(most + 1):
        parts.append(f'<path class="rule" d="M{LEFT} {y(chests)}H{RIGHT}" stroke="#dccfb0"/>')
        parts.append(text(chests, 12, y(chests) + 3, 10, css="ink", bold=False))
    for turn in range(0, turns + 1, 10 if turns > 25 else 5):
        parts.append(text(turn, x(turn), BOTTOM + 15, 10, css="ink", bold=False))
    parts.append(text(_("Turn"), RIGHT, BOTTOM + 28, 10, anchor="end", css="ink", bold=False))
    for n, nation in enumerate(RIVALS):
        # The two lines are set a little apart, so that both show while the nations are tied.
        heights = [y(point.of(nation)) + 3 * n - 1.5 for point in points]
        steps = "".join(f"H{x(turn)}V{height:g}" for turn, height in enumerate(heights))
        line = f"M{LEFT} {heights[0]:g}{steps}" if heights else ""
        key = f"M{LEFT + 110 * n} 10h26"
        parts.append(
            f'<path class="{nation}" d="{key}{line}" fill="none" stroke-width="2.5" '
            f"{STROKES[nation]}/>"
        )
        parts.append(text(nation_name(nation), 56 + 110 * n, 14, 11, anchor="start", css="ink"))
    changes = [point for n, point in enumerate(points) if not n or point != points[n - 1]]
    summary = fill(
        _("The score as it changed, British to French: {scores}."),
        scores=", ".join(f"{point.british}–{point.french}" for point in changes),
    )
    return mark_safe(
        f'<svg class="chart" viewBox="0 0 360 184" role="img" aria-label="{escape(summary)}">'
        f"{''.join(parts)}</svg>"
    )
