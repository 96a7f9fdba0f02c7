from games.models.act import Act
from games.models.decision import Decision, Pause
from games.models.game import Game, Invitation
from games.models.mail import Mail, Outbox
from games.models.move import Move
from games.models.player import Player
from games.models.seat import Seat, Tenure
from games.models.site import Pulse, Site
from games.models.token import Token

__all__ = [
    "Act",
    "Decision",
    "Game",
    "Invitation",
    "Mail",
    "Move",
    "Outbox",
    "Pause",
    "Player",
    "Pulse",
    "Seat",
    "Site",
    "Tenure",
    "Token",
]
