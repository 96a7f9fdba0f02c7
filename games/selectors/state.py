"""The whole engine state, with every secret. Few modules may import this: see `knowledge`."""

import engine
from games.models import Game
from games.models.game import FORMAT_VERSION


class UnknownFormat(Exception):
    """A newer release stored this game."""


def state_of(game: Game) -> engine.State:
    """Everything, secrets too. For the services that apply moves, never for a reader."""
    if game.format_version > FORMAT_VERSION:
        raise UnknownFormat(f"Game {game.slug} has format {game.format_version}: upgrade Tortuga.")
    assert game.state is not None, "the game has not started"
    return engine.load_state(game.state)
