"""Players that are programs. They know only their seat's view and history. See docs/bots.md."""

from engine.bots.advice import LEVELS, Advice, advise, choose
from engine.bots.why import Why

__all__ = ["LEVELS", "Advice", "Why", "advise", "choose"]
