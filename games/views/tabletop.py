"""What the seat's page and the spectator's page both show."""

import time
from typing import Any

from engine.views import View
from games.models import Game
from games.presenters import briefing, chart, log, pieces, questions, roster
from games.presenters.board import board_svg
from games.presenters.table import table_lines
from games.presenters.times import moment_text
from games.selectors import knowledge, table
from games.selectors.log import Step, steps
from games.selectors.table import Sitter

RECENT_MOVES = 10


class Tabletop:
    """One game as one reader sees it. With no seat, that is a spectator."""

    def __init__(self, game: Game, seat: int | None) -> None:
        self.read_at = time.time()
        self.game, self.seat = game, seat
        self.sitters: list[Sitter] = table.sitters(game)
        self.names = {sitter.seat: sitter.name for sitter in self.sitters}

    def steps(self, first: int, last: int | None = None) -> list[Step]:
        return steps(self.game, self.seat, first, last)

    def lines(self, found: list[Step], *, timed: bool = False) -> list[log.Line]:
        bots = [sitter.seat for sitter in self.sitters if sitter.is_bot]
        return log.lines(found, self.names, bots, timed=timed)

    def context(self, view: View, guesses: dict[str, str]) -> dict[str, Any]:
        game, deadlines = self.game, table.deadlines(self.game)
        context = {
            "game": game,
            "game_url": game.get_absolute_url(),
            "view": view,
            "read_at": f"{self.read_at:.3f}",
            "board": board_svg(view, self.names),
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
