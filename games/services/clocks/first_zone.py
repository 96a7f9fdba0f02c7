"""A waking clock that began before we knew its player's zone."""

from games.models import Game, Player, Tenure
from games.services.clocks import deadlines
from games.services.locks import locked


def catch_up(tenure: Tenure, player: Player) -> None:
    """Their first zone counts at once in this game, unless that would cost them time."""
    if tenure.game.clock != Game.Clock.WAKING:
        return
    with locked(tenure.game_id) as game:
        for row in game.decisions.filter(tenure=tenure).exclude(allowance=None):
            before, row.clock = row.deadline, player.hours.dump()
            deadlines.derive([row])
            if not (before and row.deadline and row.deadline < before):
                row.save(update_fields=["clock", "deadline", "remind_at"])
