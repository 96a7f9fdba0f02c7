"""The events that no plan made before them outlives."""

from collections.abc import Iterable

from engine import events as e


def has_fever(events: Iterable[e.Event], seat: int) -> bool:
    feverish = (each for each in events if isinstance(each, e.LoyaltiesShuffled))
    return any(seat in (each.seat, each.target) for each in feverish)


def nears_the_end(events: Iterable[e.Event]) -> bool:
    return any(isinstance(each, e.ArmadaSighted | e.SuddenDeathBegan) for each in events)
