"""The running score of a chain of rematches."""

from django.utils.translation import ngettext

from games.common.text import fill
from games.selectors.series import Series


def score_line(series: Series) -> str:
    if not series.standings:
        return ""
    text = ngettext(
        "Wins after {count} game: {wins}", "Wins after {count} games: {wins}", series.games
    )
    wins = " · ".join(f"{each.name} {each.wins}" for each in series.standings)
    return fill(text, count=series.games, wins=wins)
