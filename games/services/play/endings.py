"""The end of a game, with a result or without."""

from django.utils import timezone

from games.models import Game
from games.notices import topics
from games.services import outbox
from games.services.locks import LockedGame, needs_lock
from games.services.play import decisions


@needs_lock
def end(game: LockedGame, winner: str | None = None) -> None:
    game.status = Game.Status.FINISHED if winner else Game.Status.ABANDONED
    game.winner, game.ended_at = winner or "", timezone.now()
    game.save(update_fields=["status", "winner", "ended_at"])
    decisions.sync(game, [], [])
    outbox.tell(topics.Result(), game)
