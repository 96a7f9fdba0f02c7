"""The end of a game, with a result or without. Callers hold the game's lock."""

from django.utils import timezone

from games.models import Game
from games.services import outbox
from games.services.play import decisions


def end(game: Game, winner: str | None = None) -> None:
    game.status = Game.Status.FINISHED if winner else Game.Status.ABANDONED
    game.winner, game.ended_at = winner or "", timezone.now()
    game.save(update_fields=["status", "winner", "ended_at"])
    decisions.sync(game, [], [])
    outbox.tell_table(game, "result")
