"""Whether a seat can be asked for a turn that has not come."""

from games.models import Game, Tenure
from games.selectors import knowledge


def may_choose_early(game: Game, tenure: Tenure) -> bool:
    """By public facts, and their own switch."""
    is_here = tenure.player and tenure.player.wants_early_asks and not tenure.is_played_by_bot
    if not is_here or game.status != Game.Status.PLAYING:
        return False
    view = knowledge.sight(game, tenure.number).view
    return not view.decision and view.turn != tenure.number
