from games.models.act import Act
from games.models.decision import Decision, Pause
from games.models.device import Device, Pushed
from games.models.game import Game, Invitation
from games.models.group_chat import GroupChat
from games.models.lobby_talk import LobbyMessage
from games.models.mail import Mail, Outbox, Postage
from games.models.move import Move
from games.models.order import Order, OrderReport
from games.models.player import Player
from games.models.read_back import ReadBack
from games.models.received import MailFolder, Probe, Received
from games.models.report import Report
from games.models.seat import Seat, SeatOffer, Tenure
from games.models.site import Pulse, Site
from games.models.talk import Message, Notebook, Whisper
from games.models.token import Token
from games.models.upkeep import Chore, Press, Tally

__all__ = [
    "Act",
    "Chore",
    "Decision",
    "Device",
    "Game",
    "GroupChat",
    "Invitation",
    "LobbyMessage",
    "Mail",
    "MailFolder",
    "Message",
    "Move",
    "Notebook",
    "Order",
    "OrderReport",
    "Outbox",
    "Pause",
    "Player",
    "Postage",
    "Press",
    "Probe",
    "Pulse",
    "Pushed",
    "ReadBack",
    "Received",
    "Report",
    "Seat",
    "SeatOffer",
    "Site",
    "Tally",
    "Tenure",
    "Token",
    "Whisper",
]
