"""The running score of a chain of rematches."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.common.text import fill
from games.models import Game
from games.selectors.series import Series


def score_line(series: Series) -> str:
    if not series.standings:
        return ""
    text = ngettext(
        "Wins after {count} game: {wins}", "Wins after {count} games: {wins}", series.games
    )
    wins = " · ".join(f"{each.name} {each.wins}" for each in series.standings)
    return fill(text, count=series.games, wins=wins)


def rematch_news(sequel: Game) -> str:
    """For whoever has asked for a rematch, by page or by reply."""
    if not sequel.started_at:
        return _("You are in. The rematch starts once all have answered.")
    sentence = _("The rematch has started. It is “{game}”, and has mails of its own.")
    return fill(sentence, game=sequel.name)
