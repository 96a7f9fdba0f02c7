"""What several of a game's pages show: the frame, the table and the result."""

import time
from typing import Any

from django.http import HttpRequest, QueryDict

from games.presenters.html import result, roster
from games.presenters.svg import chart
from games.presenters.svg.board import board_panels
from games.presenters.text import briefing, questions, unmasking
from games.presenters.text.table import table_lines
from games.presenters.text.times import moment_text
from games.selectors import knowledge
from games.selectors.claims import standing
from games.selectors.clubs import may_see_standings
from games.selectors.table import Table
from games.selectors.talk import what_fits
from games.selectors.unmasking import secrets
from games.views import clubs

RECENT_MOVES = 10
# Of the unmasking, unless the reader asks for all. They keep the page under 100 KB.
MOST_CLAIMS, MOST_WHISPERED_BYTES = 15, 8_000


def number_in(data: QueryDict, name: str, default: int) -> int:
    text = data.get(name, "")
    return int(text) if text.isascii() and text.isdigit() and len(text) < 18 else default


def frame_context(table: Table, tab: str) -> dict[str, Any]:
    """For `table/frame.html`."""
    context = {"game": table.game, "game_url": table.game.get_absolute_url(), "tab": tab}
    if table.seat:
        context |= {"tenure": table.tenure, "here": table.tenure.get_absolute_url()}
    return context


def table_context(request: HttpRequest, table: Table) -> dict[str, Any]:
    """What a seat's page and a spectator's have in common."""
    read_at = time.time()
    game, view, names = table.game, table.view, table.names
    present = [each.number for each in table.tenures if each.is_watching and table.seat]
    context = frame_context(table, "table") | {
        "view": view,
        "read_at": f"{read_at:.3f}",
        "board": board_panels(view, names, claims=standing(table), present=present),
        "in_words": table_lines(view, names),
        "roster": roster.roster(view, table.tenures, names, table.notebook.guesses),
    }
    if deadline := table.deadlines.get(table.seat):
        context["deadline"] = moment_text(deadline, zone=True)
    if game.is_live:
        awaited = [table.tenures[asked.seat - 1] for asked in view.awaited]
        context["waiting"] = questions.waiting_for(view, names)
        context["clocks"] = roster.clocks(view, names, table.deadlines)
        context["is_brisk"] = any(each.is_played_by_bot for each in awaited)
    if view.winner:
        context["ending"] = result.ending(table.steps(game.version)[-1], names, table.seat or None)
        context["result"] = briefing.result(view.winner, *view.score)
        context["own_result"] = briefing.own_result(view)
        context["loyalties"] = result.loyalties(view, names)
        if game.club and table.seat and may_see_standings(game, table.tenure.player):
            context |= clubs.season(game.club)
        context["chart"] = chart.chart_svg(chart.scores(knowledge.history(game, None)))
        context |= _unmasking(table, shows_all="all" in request.GET)
    return context


def _unmasking(table: Table, *, shows_all: bool) -> dict[str, Any]:
    if not (found := secrets(table)):
        return {}
    best, told = unmasking.revelation(unmasking.unmasking(found, table.names), table.seat or None)
    claims, whispers = told.claims, told.whispers
    if not shows_all:
        fitting = what_fits([each.said for each in whispers], MOST_WHISPERED_BYTES)
        claims, whispers = claims[:MOST_CLAIMS], whispers[: len(fitting)]
    false = [each for each in claims if each.finding.verdict in ("lie", "mistake")]
    return {
        "told": told,
        "best": best,
        "false": false,
        "rest": claims[len(false) :],
        "whispers": whispers,
        "shows_all": shows_all,
        "is_cut": len(claims) < len(told.claims) or len(whispers) < len(told.whispers),
    }
