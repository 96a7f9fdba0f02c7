"""What is played for someone who does not answer in time."""

from collections.abc import Sequence
from random import Random

from engine.moves import ANSWERS, DecisionKind, Move, Verb
from engine.views import View

# The first of these verbs that is possible. Any other decision gets a legal move at random.
PREFERRED = {
    DecisionKind.ACTION: (Verb.LOOK, Verb.MOVE, Verb.REVEAL),
    DecisionKind.LETTER: (Verb.KEEP,),
    DecisionKind.FOUNTAIN: (Verb.FOUNTAIN,),
}


def clock_move(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """The same for everyone: neither loyalty nor a card that was looked at plays any part."""
    if view.decision is None:
        raise ValueError("this seat is not awaited")
    kind = view.decision.kind
    if kind is DecisionKind.VOTE:
        return Move(Verb.VOTE, cards=(rng.choice(view.hand),))
    for verb in PREFERRED.get(kind, ANSWERS[kind]):
        if choices := [move for move in moves if move.verb is verb]:
            return rng.choice(choices)
    raise ValueError("none of these moves answers the open decision")
