from games.models.audit import AuditEntry, Report
from games.models.club import Club, Member
from games.models.decision import Decision, Pause
from games.models.device import Device, Pushed
from games.models.game import Game, Invitation
from games.models.group_chat import GroupChat
from games.models.mail import BudgetedMail, Mail, Outbox
from games.models.move import Move
from games.models.offers import Offer
from games.models.orders import Order, OrderReport
from games.models.player import Player
from games.models.received import MailFolder, Probe, Received
from games.models.seat import Seat, SeatOffer, Tenure
from games.models.site import FormPost, Heartbeat, PeriodicJob, RateCount, Site
from games.models.talk import LobbyMessage, Message, Notebook, Whisper
from games.models.token import Token

__all__ = [
    "AuditEntry",
    "BudgetedMail",
    "Club",
    "Decision",
    "Device",
    "FormPost",
    "Game",
    "GroupChat",
    "Heartbeat",
    "Invitation",
    "LobbyMessage",
    "Mail",
    "MailFolder",
    "Member",
    "Message",
    "Move",
    "Notebook",
    "Offer",
    "Order",
    "OrderReport",
    "Outbox",
    "Pause",
    "PeriodicJob",
    "Player",
    "Probe",
    "Pushed",
    "RateCount",
    "Received",
    "Report",
    "Seat",
    "SeatOffer",
    "Site",
    "Tenure",
    "Token",
    "Whisper",
]
