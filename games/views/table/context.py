"""What several of a game's pages show: the frame, the table, the result and the talk."""

import time
from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, QueryDict

from games.models.talk import MESSAGE_LIMIT
from games.presenters.html import pieces, roster
from games.presenters.svg import chart
from games.presenters.svg.board import board_panels
from games.presenters.text import briefing, questions, talk, unmasking
from games.presenters.text.series import score_line
from games.presenters.text.table import table_lines
from games.presenters.text.times import moment_text
from games.selectors import knowledge
from games.selectors.claims import changed_since
from games.selectors.series import series
from games.selectors.table import Table
from games.selectors.talk import Said, said
from games.selectors.unmasking import secrets
from games.services.play import talk_delivery
from games.views import stale_forms

RECENT_MOVES = 10
MOST_UNMASKED = 80  # Claims, and as many whispers, unless the reader asks for all.
LISTENER_COOKIE = "listener"  # The seat last whispered to. Empty for the whole table.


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
    context = frame_context(table, "table") | {
        "view": view,
        "read_at": f"{read_at:.3f}",
        "board": board_panels(view, names),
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
        sides = briefing.sides(view, names)
        context["result"] = briefing.result(view.winner, *view.score)
        context["own_result"] = briefing.own_result(view)
        context["sides"] = [(pieces.flag(nation), who) for nation, who in sides]
        context["wins"] = score_line(series(game))
        context["chart"] = chart.chart_svg(chart.scores(knowledge.history(game, None)))
        context |= _unmasking(table, shows_all="all" in request.GET)
    return context


def _unmasking(table: Table, *, shows_all: bool) -> dict[str, Any]:
    if not (found := secrets(table)):
        return {}
    told = unmasking.unmasking(found, table.names)
    claims, whispers = told.claims, told.whispers
    if not shows_all:
        claims, whispers = claims[:MOST_UNMASKED], whispers[:MOST_UNMASKED]
    false = [each for each in claims if each.finding.verdict in ("lie", "mistake")]
    return {
        "told": told,
        "best": unmasking.revelation(told, table.seat or None),
        "false": false,
        "rest": claims[len(false) :],
        "whispers": whispers,
        "shows_all": shows_all,
        "is_cut": len(claims) < len(told.claims) or len(whispers) < len(told.whispers),
    }


def talk_context(table: Table, most: int, before: int = 0) -> dict[str, Any]:
    messages = said(table.tenure, most + 1, before=before, muted=table.notebook.muted)
    latest, names = messages[-most:], table.names
    others = [each for each in table.tenures if each.number != table.seat]
    return {
        "talk": [
            (
                each,
                pieces.pawn(each.seat),
                talk.byline(each, names, table.seat),
                talk.speech(each, names),
                _remarks(each, table),
                moment_text(each.at),
            )
            for each in latest
        ],
        "older_talk": latest[0].id if len(messages) > most else None,
        "is_talk_open": talk_delivery.is_open(table.game),
        "message_limit": MESSAGE_LIMIT,
        "players": len(names),
        "others": [(each.number, each.name, each.is_bot) for each in others],
    }


def _remarks(message: Said, table: Table) -> str:
    """Its claims in the reader's language, and whether their slots have changed since."""
    claims = talk.read_claims(message, table.names)
    remarks = talk.translated(claims, table.names)
    if message.version is not None and (slots := talk.claimed_slots(claims)):
        changed = changed_since(message.version, table.steps(message.version + 1))
        remarks += " " + talk.changed_slots_text(slots & changed)
    return remarks.strip()


def listener_context(
    request: HttpRequest, table: Table, refused: Mapping[str, Any]
) -> dict[str, Any]:
    """Who hears what a player says on the page. The choice stands until they change it.

    Someone chosen stays in the list when they can no longer hear, so that words are refused
    rather than made public. A `refused` message brings its own choice, as `draft_to`.
    """
    game = table.game
    if not game.has_whispers:
        return {}
    others = [each for each in table.tenures if each.number != table.seat]
    chosen = None
    if "draft_to" in refused:
        chosen = refused["draft_to"]
    elif not game.is_over:  # Then the whole table reads whispers too.
        seats = {str(each.number): each.number for each in others}
        chosen = seats.get(request.COOKIES.get(LISTENER_COOKIE, ""))
    listed = [each for each in others if each.number == chosen or not (each.is_bot or game.is_over)]
    return {
        "listener": chosen,
        "listeners": [(each.number, each.name) for each in listed],
        "shown_listeners": stale_forms.field_of(
            {f"holder-{each.number}": each.pk for each in listed}
        ),
    }
