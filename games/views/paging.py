"""Numbers in addresses and forms, and the pages of a game's log."""

from typing import Any

from django.http import HttpRequest, QueryDict

from games.views.tabletop import Tabletop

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
