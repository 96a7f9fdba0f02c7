"""The whole engine state, with every secret. Few modules may import this: see `knowledge`."""

import engine
from games.common.errors import UnreadableGame
from games.models import Game
from games.models.game import FORMAT_VERSION


class UnknownFormat(UnreadableGame):
    """A newer release stored this game."""


def state_of(game: Game) -> engine.State:
    """Everything, secrets too. For the services that apply moves, never for a reader."""
    if game.format_version > FORMAT_VERSION:
        words = f"Game {game.slug} has format {game.format_version}: upgrade Tortuga."
        raise UnknownFormat(game.pk, words)
    assert game.state is not None or game.started_at, "the game has not started"
    stored, state = getattr(game, "_loaded_state", (None, None))
    if state and stored is game.state:  # A move or a refresh puts a new object there.
        return state  # type: ignore[no-any-return]
    try:
        state = engine.load_state(game.state or {})
    except Exception as error:
        raise UnreadableGame(game.pk) from error
    game._loaded_state = game.state, state  # type: ignore[attr-defined]
    return state
