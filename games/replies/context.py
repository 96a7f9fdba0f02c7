"""Whose reply this is, for the functions that carry out its commands."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.models import Game, Mail, Player, Tenure
from games.reader.situation import Situation
from games.replies.receipts import Receipt


@dataclass
class Context:
    player: Player
    game: Game | None
    tenure: Tenure | None  # None unless the answered mail was about a seat.
    situation: Situation
    receipt: Receipt
    answered: Mail | None = None  # The mail whose offers the words may take up.

    @property
    def seat(self) -> Tenure:
        if not self.tenure:
            raise Refusal(no_seat(self.game))
        return self.tenure

    @property
    def lobby(self) -> Game:
        if not self.game:
            raise Refusal(no_seat(None))
        return self.game


def no_seat(game: Game | None) -> str:
    if game and game.status == Game.Status.LOBBY:
        return _("The game has not started yet.")
    return _("That mail is not about a seat. Reply to the latest mail about your seat instead.")
