"""What several of a game's pages show: the table, its log and its talk."""

import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django.http import HttpRequest, QueryDict
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from engine.views import View
from games.models import Game, Tenure
from games.models.talk import MESSAGE_LIMIT
from games.presenters.html import log, pieces, roster
from games.presenters.svg import chart
from games.presenters.svg.board import board_panels
from games.presenters.text import briefing, questions, talk
from games.presenters.text.table import table_lines
from games.presenters.text.talk import byline
from games.presenters.text.terms import Names
from games.presenters.text.times import moment_text
from games.selectors import knowledge, table
from games.selectors.log import Step, steps
from games.selectors.story import Story
from games.selectors.talk import Said, said
from games.services.play import talk_delivery

RECENT_MOVES = 10


class Tabletop:
    """One game as one reader sees it. With no seat, that is a spectator."""

    def __init__(self, game: Game, seat: int | None) -> None:
        self.read_at = time.time()
        self.game, self.seat, self.table = game, seat, table.Table(game, seat or 0)
        self.sitters, self.deadlines = table.seating(game)
        self.names = {sitter.seat: sitter.name for sitter in self.sitters}
        self.bots = [sitter.seat for sitter in self.sitters if sitter.is_bot]  # No stand-ins.

    def steps(self, first: int, last: int | None = None) -> list[Step]:
        return steps(self.game, self.seat, first, last)

    def lines(
        self, found: list[Step], talk: Sequence[Said] = (), *, timed: bool = False
    ) -> list[log.Line]:
        return log.lines(Story(self.table, found, talk), timed=timed)

    def context(self, view: View, guesses: dict[str, str]) -> dict[str, Any]:
        game, deadlines = self.game, self.deadlines
        context = {
            "game": game,
            "game_url": game.get_absolute_url(),
            "view": view,
            "read_at": f"{self.read_at:.3f}",
            "board": board_panels(view, self.names),
            "in_words": table_lines(view, self.names),
            "roster": roster.roster(view, self.sitters, guesses),
        }
        if deadline := deadlines.get(self.seat or 0):
            context["deadline"] = moment_text(deadline, zone=True)
        if game.is_live:
            robots = {each.seat for each in self.sitters if each.is_bot or each.stand_in_since}
            context["waiting"] = questions.waiting_for(view, self.names)
            context["clocks"] = roster.clocks(view, self.names, deadlines)
            context["is_brisk"] = any(asked.seat in robots for asked in view.awaited)
        if view.winner:
            context["result"] = briefing.result(view.winner, *view.score)
            context["own_result"] = briefing.own_result(view)
            context["sides"] = [
                (pieces.flag(nation), who) for nation, who in briefing.sides(view, self.names)
            ]
            context["chart"] = chart.chart_svg(chart.scores(knowledge.history(game, None)))
        return context


MOVES_A_PAGE = 40


def number_in(data: QueryDict, name: str, default: int) -> int:
    text = data.get(name, "")
    return int(text) if text.isascii() and text.isdigit() and len(text) < 18 else default


def log_page(request: HttpRequest, top: Tabletop) -> dict[str, Any]:
    """The moves up to `?to=`, by default the latest."""
    latest = top.game.version
    last = min(number_in(request.GET, "to", latest), latest)
    first = last - MOVES_A_PAGE + 1
    return {
        "game": top.game,
        "tab": "log",
        "lines": top.lines(top.steps(first, last), timed=True),
        "older": str(first - 1) if first > 0 else "",
        "newer": str(last + MOVES_A_PAGE) if last < latest else "",
    }


def talk_context(
    tenure: Tenure, top: Tabletop, most: int, before: int = 0, muted: list[int] | None = None
) -> dict[str, Any]:
    messages = said(tenure, most + 1, before=before, muted=muted)
    shown = messages[-most:]
    others = {seat: name for seat, name in top.names.items() if seat != tenure.number}
    players, language = len(top.names), get_language()
    about = (
        _claims_about(seat, name, players, language, seat in top.bots)
        for seat, name in others.items()
    )
    later = _steps_since_slot_claims(shown, top)
    return {
        "talk": [
            (
                each,
                pieces.pawn(each.seat),
                byline(each, top.names, tenure.number),
                talk.speech(each, top.names),
                _remarks(each, top.names, later),
                moment_text(each.at),
            )
            for each in shown
        ],
        "older_talk": shown[0].id if len(messages) > most else None,
        "is_talk_open": talk_delivery.is_open(top.game),
        "message_limit": MESSAGE_LIMIT,
        "claims": mark_safe(_stock_claims(players, language) + "".join(about)),
    }


def _steps_since_slot_claims(messages: list[Said], top: Tabletop) -> list[Step]:
    for each in messages:
        is_old = each.version is not None and each.version < top.game.version
        if is_old and talk.claimed_slots(each, top.names):
            return top.steps((each.version or 0) + 1)
    return []


def _remarks(message: Said, names: Names, later: list[Step]) -> str:
    return f"{talk.gloss(message, names)} {talk.changed_slots_note(message, names, later)}".strip()


@lru_cache
def _stock_claims(players: int, language: str) -> str:
    """Nearly a hundred buttons that are the same at every table."""
    return "".join(map(_group, talk.stock_claims(players)))


@lru_cache(maxsize=1024)
def _claims_about(seat: int, name: str, players: int, language: str, is_bot: bool) -> str:
    claims = _group(talk.claims_about(seat, name, players))
    if not is_bot:
        return claims
    return claims + _fold(talk.asking_title(name), _buttons("text", *talk.bot_questions(name)))


def _group(group: talk.ClaimGroup) -> SafeString:
    return _fold(group.title, _buttons("claim", *group.endings))


def _fold(title: str, buttons: SafeString) -> SafeString:
    markup = '<details name="claim"><summary>{}</summary><div>{}</div></details>'
    return format_html(markup, title, buttons)


@lru_cache
def _buttons(field: str, *options: tuple[str, str]) -> SafeString:
    markup = '<button class="small" name="{}" value="{}">{}</button>'
    return format_html_join("", markup, ((field, *option) for option in options))
