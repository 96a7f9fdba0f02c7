"""Games that skip the lobby: practice games, and those that the operator starts."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from games.addresses import Addressee
from games.models import Game, Player, Tenure
from games.services import limits, starting

PRACTICE_PLAYERS = 5


@transaction.atomic
def practice(players: int = PRACTICE_PLAYERS, level: str = Game.Level.EASY) -> Tenure:
    """A guest against bots, with no address and no clock."""
    starting.check_size(players)
    limits.practice_game()
    guest = Player.objects.create(name=_("Guest"), language=translation.get_language() or "en")
    game = Game.objects.create(
        name=_("Practice game"), host=guest, is_practice=True, bots=players - 1, bot_level=level
    )
    return starting.start(game, [(guest, guest.name), *[None] * game.bots])[0]


@transaction.atomic
def start(game: Game, people: Sequence[Addressee], seed: int | None = None) -> Game:
    """Save and start a new game: the people in order, then its bots. The first is its host."""
    starting.check_size(len(people) + game.bots)
    seated = [(Player.objects.get_or_create(email=each.address)[0], each.called) for each in people]
    game.host = seated[0][0] if seated else None
    game.save()
    starting.start(game, [*seated, *[None] * game.bots], seed)
    return game
