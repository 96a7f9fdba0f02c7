"""The news in brief: a line for its fold, and cues for showing it on the board."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine import events as e
from games.presenters.html.log import Line, event_line
from games.presenters.text.terms import Names
from games.selectors.claims import changed_since
from games.selectors.log import Step

CUED_STEPS = 6


class Cue(NamedTuple):
    version: str
    slots: str
    weight: str
    caption: str


def gist(lines: Sequence[Line]) -> Line | None:
    """The public line that matters most, and the latest of equals."""
    public = (line for line in reversed(lines) if line.is_shared)
    return max(public, key=lambda line: line.weight, default=None)


def last_secret(steps: Sequence[Step], names: Names, reader: int) -> Line | None:
    """It stands alone, so of a look it tells only the cards that still lie there."""
    secrets = [(step, each) for step in steps for each in step.events if each.audience is not None]
    if not secrets:
        return None
    step, event = secrets[-1]
    if isinstance(event, e.Saw):
        gone = changed_since(step.version, steps)
        seen = dict(zip(event.slots, event.cards, strict=True))
        left = {slot: card for slot, card in seen.items() if slot not in gone}
        if not left:
            return None
        event = e.Saw(event.seat, tuple(left), tuple(left.values()))
    return event_line(event, step.names(names), step.version, step.reader(reader))


def cues(steps: Sequence[Step], lines: Sequence[Line]) -> list[Cue]:
    """For each of the latest moves, its caption and the slots that it touched. All is public."""
    found = []
    for step in steps[-CUED_STEPS:]:
        if line := gist([each for each in lines if each.version == step.version]):
            slots = " ".join(f"slot:{slot}" for slot in _slots(step.events))
            found.append(Cue(str(step.version), slots, str(line.weight), line.text))
    return found


def _slots(events: Iterable[e.Event]) -> Iterable[int]:
    for event in events:
        if isinstance(event, e.Looked | e.Forced):
            yield from event.slots
        elif isinstance(event, e.Revealed):
            yield event.slot
