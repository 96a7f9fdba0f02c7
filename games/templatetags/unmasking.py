from typing import Any

from django import template

from games.models import Game, Tenure
from games.presenters.text import unmasking as words
from games.presenters.text.series import score_line
from games.presenters.text.times import moment_text
from games.selectors import table
from games.selectors.series import series

register = template.Library()
register.filter("unmasked_at", moment_text)


@register.inclusion_tag("table/unmasking.html")
def unmasking(game: Game, tenure: Tenure | None) -> dict[str, Any]:
    reader = tenure or None  # A template gives "" for a spectator's.
    told = words.unmasking(game, table.names(game), reader)
    if not told:
        return {}
    return {
        "told": told,
        "game_url": game.get_absolute_url(),
        "best": words.revelation(told, reader.number if reader else None),
        "false": [each for each in told.claims if each.finding.verdict in ("lie", "mistake")],
        "rest": [each for each in told.claims if each.finding.verdict in ("true", "open")],
    }


@register.simple_tag
def running_score(game: Game) -> str:
    return score_line(series(game))
