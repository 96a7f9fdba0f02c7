"""How whispers are marked, and what players are told of them beforehand."""

from django.utils.translation import gettext as _

from games.common.text import fill
from games.models import Game
from games.presenters.text.terms import Names
from games.selectors.talk import Said


def byline(message: Said, names: Names, reader: int | None) -> str:
    """Who speaks and, in a whisper, to whom. All of it is public."""
    if not message.to:
        return message.speaker
    if message.to == reader:
        return fill(_("{who} whispers to you"), who=message.speaker)
    return fill(_("{who} whispers to {whom}"), who=message.speaker, whom=names[message.to])


def house_rule(game: Game) -> list[str]:
    if not game.has_whispers:
        return []
    return [
        _(
            "House rule: whispers. The table sees who whispers to whom. When the game ends, the "
            "words are opened to all its players, but never to spectators."
        )
    ]


def how_to() -> str:
    return _("To whisper, write “whisper”, the player’s name, and then your words.")
