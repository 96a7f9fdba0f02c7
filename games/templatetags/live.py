"""What `live.js` needs to keep one of a game's other tabs current."""

import time

from django import template
from django.http import HttpRequest
from django.utils.html import format_html

from games.models import Game

register = template.Library()

TABS = ("memory", "orders", "talk", "log", "more")
_READING = 2  # Seconds. The view read its rows a moment before this tag runs.


@register.simple_tag
def watching(request: HttpRequest, game: Game, here: str, tab: str) -> str:
    """The attributes of the element to keep current, or nothing if this is no such tab."""
    if tab not in TABS:
        return ""
    return format_html(
        'data-page="{}" data-pulse="{}pulse/" data-state="{} {}" data-read-at="{}"',
        f"{here}{tab}/" if request.method == "POST" else request.get_full_path(),
        game.get_absolute_url(),
        game.version,
        game.status,
        f"{time.time() - _READING:.3f}",
    )
