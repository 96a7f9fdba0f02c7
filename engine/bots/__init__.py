"""Players that are programs. They know only their seat's view and history. See docs/bots.md."""

from engine.bots.advice import LEVELS, Advice, advise, choose
from engine.bots.beliefs import Beliefs, Hunch, Tip, believe
from engine.bots.claims import Claim
from engine.bots.loyalties import Clue
from engine.bots.speech import Topic, answer, remark
from engine.bots.why import Why

__all__ = [
    "LEVELS", "Advice", "Beliefs", "Claim", "Clue", "Hunch", "Tip", "Topic", "Why",
    "advise", "answer", "believe", "choose", "remark",
]  # fmt: skip
