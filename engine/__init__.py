"""The rules of Tortuga 1667, as pure functions. See docs/engine.md."""

from engine import bots, events, frames
from engine.board import Holds, Place, Role, Scurvy, Seat, Slot
from engine.cards import EventCard, Nation, VoteCard, VoteKind, Winner
from engine.clock import clock_move
from engine.codec import dump_event, dump_state, load_event, load_state
from engine.errors import IllegalMove, InvalidMove, Reason
from engine.events import Event
from engine.frames import Cause
from engine.game import apply, legal_moves, new_game, opening_events, pending, replay
from engine.moves import Decision, DecisionKind, Move, Verb
from engine.notation import parse_move
from engine.options import Options
from engine.positions import from_position, position
from engine.refusals import why_not
from engine.secrecy import view
from engine.state import State
from engine.views import CrowsNest, PlayerView, SlotView, View

__all__ = [
    "Cause",
    "CrowsNest",
    "Decision",
    "DecisionKind",
    "Event",
    "EventCard",
    "Holds",
    "IllegalMove",
    "InvalidMove",
    "Move",
    "Nation",
    "Options",
    "Place",
    "PlayerView",
    "Reason",
    "Role",
    "Scurvy",
    "Seat",
    "Slot",
    "SlotView",
    "State",
    "Verb",
    "View",
    "VoteCard",
    "VoteKind",
    "Winner",
    "apply",
    "bots",
    "clock_move",
    "dump_event",
    "dump_state",
    "events",
    "frames",
    "from_position",
    "legal_moves",
    "load_event",
    "load_state",
    "new_game",
    "opening_events",
    "parse_move",
    "pending",
    "position",
    "replay",
    "view",
    "why_not",
]
