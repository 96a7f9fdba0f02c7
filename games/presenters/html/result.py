"""The end of a game on its page: what ended it, and then each player's side."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import View
from engine import events as e
from games.presenters.html import pieces
from games.presenters.text.events import sentence
from games.presenters.text.terms import Names
from games.selectors.log import Step


class Ending(NamedTuple):
    picture: str
    text: str


def ending(last: Step, names: Names, seat: int | None) -> Ending | None:
    """The Armada, or in sudden death whatever broke the tie."""
    names, reader = last.names(names), last.reader(seat)
    public: Sequence[e.Event] = [each for each in last.events if each.audience is None]
    told = [sentence(each, names, reader) for each in public if not isinstance(each, e.GameEnded)]
    cards = [each.card for each in public if isinstance(each, e.Revealed)]
    return (
        Ending(cards[0] if cards else "hold", " ".join(filter(None, told))) if any(told) else None
    )


def loyalties(view: View, names: Names) -> list[tuple[str, str, str, bool]]:
    """The winners last."""
    found = [
        (pieces.pawn(each.seat), names[each.seat], pieces.flag(side), str(side) == view.winner)
        for each in view.players
        if (side := each.loyalty)
    ]
    return sorted(found, key=lambda each: each[-1])
