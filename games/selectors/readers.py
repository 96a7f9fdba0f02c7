"""The language and zone in which someone is written to, on every page and channel."""

from games.models import Game, Player, Tenure


def language_of(player: Player, game: Game | None = None, seat: Tenure | None = None) -> str:
    """In a game's lobby, its host's guess counts until the player has a language of their own.

    Taking a seat makes the guess their own, so a seat never needs to look for one.
    """
    if seat or not game or player.has_chosen_language or player.confirmed_at:
        return player.language
    guesses = game.invitations.filter(player=player).values_list("language", flat=True)
    return guesses.first() or player.language


def needs_a_zone(player: Player, game: Game) -> bool:
    """Whether this game counts their waking hours in a zone that nobody chose."""
    is_waking = game.is_live and bool(game.turn_time) and game.clock == Game.Clock.WAKING
    return is_waking and not player.time_zone
