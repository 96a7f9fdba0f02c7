"""What a page or the API answers for a game whose state cannot be read."""

from django.utils.translation import gettext as _

from games.common.errors import UnreadableGame
from games.models import Game
from games.services.clocks import faults


def explain(error: UnreadableGame) -> str:
    """A live one is set aside first, since nobody can answer while their clock runs."""
    game = Game.objects.get(pk=error.game_id)
    if game.is_over:
        return _("This game is over. A fault of ours keeps us from showing its table.")
    if not game.set_aside_at:
        with faults.contained(game.pk):
            raise error
    return _("The game met a fault of ours. Its clocks stand still.")
