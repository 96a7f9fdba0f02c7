"""What the table takes a bot for."""

from collections.abc import Sequence

from engine.bots.loyalties import Evidence, chance_of
from engine.cards import RIVALS, Nation
from engine.events import Event
from engine.views import View

KNOWN = 0.85  # how sure the table is, once there is no cover left
LOOKS = 0.6  # how sure it is, once it takes a player for one of a nation


def onlooker(view: View, history: Sequence[Event]) -> Evidence:
    return Evidence.of(len(view.players), [event for event in history if event.audience is None])


def image(view: View, public: Evidence) -> dict[Nation, float]:
    """The chance of each loyalty for the viewer, as an onlooker has it."""
    assert view.seat
    deals = public.weigh()
    return {nation: chance_of(deals, view.seat, nation) for nation in Nation}


def guise(chances: dict[Nation, float]) -> Nation | None:
    return next((nation for nation in RIVALS if chances[nation] >= LOOKS), None)
