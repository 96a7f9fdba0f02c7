"""What this browser has already been shown.

It is kept in cookies, so that opening a page writes nothing, and a mail scanner's visit
hides no news from the player.
"""

import time
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse

from games.models import Tenure
from games.presenters.text.lessons import TOPICS
from games.views.access import keep

SITTING = 30 * 60  # After a gap this long, the next request is a new visit.


class Visit(NamedTuple):
    first_new: int  # The first step of the game that is news.
    version: int
    at: int


def visit(request: HttpRequest, tenure: Tenure) -> Visit:
    """News starts at the player's own last move, or after what their last visit showed."""
    now, first_new = int(time.time()), 0
    try:
        last = Visit(*map(int, request.COOKIES.get("visit", "").split(".")))
    except (TypeError, ValueError):
        pass
    else:
        first_new = last.version + 1 if now - last.at > SITTING else last.first_new
    version = tenure.game.version
    return Visit(min(max(first_new, tenure.acted_version), version + 1), version, now)


def note_visit(
    request: HttpRequest, response: HttpResponse, current: Visit, path: str
) -> HttpResponse:
    if "X-Refresh" in request.headers:  # An open page fetched itself. Nobody need have looked.
        return response
    return keep(response, "visit", ".".join(map(str, current)), path)


def learned(request: HttpRequest) -> set[str]:
    return set(request.COOKIES.get("learned", "").split(".")) & TOPICS


def note_lessons(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """A form names the lessons that stood beside it. They are not given again."""
    shown = request.POST.get("lessons", "").split()
    if not shown:
        return response
    known = TOPICS if "all" in shown else learned(request) | TOPICS.intersection(shown)
    return keep(response, "learned", ".".join(sorted(known)), "/")
