"""Whether a seat can be asked for a turn that has not come."""

from engine import View
from games.models import Game, Tenure
from games.selectors import knowledge


def is_between_turns(game: Game, tenure: Tenure, view: View) -> bool:
    is_playing = game.status == Game.Status.PLAYING and not tenure.is_played_by_bot
    return is_playing and not view.decision and view.turn != tenure.number


def may_choose_early(game: Game, tenure: Tenure) -> bool:
    """By public facts, and their own switch."""
    view = knowledge.view(game, tenure.number)
    return is_between_turns(game, tenure, view) and _is_willing(tenure)


def is_near(tenure: Tenure, view: View) -> bool:
    """They are next, or we have asked them, in a game that asks early."""
    game, is_next = tenure.game, view.turn % len(view.players) + 1 == tenure.number
    is_due = game.asks_early and (is_next or tenure.is_asked_ahead)
    return is_due and is_between_turns(game, tenure, view) and _is_willing(tenure)


def _is_willing(tenure: Tenure) -> bool:
    return bool(tenure.player and tenure.player.wants_early_asks)
