import pytest

from engine import events as e
from engine.board import Place
from engine.cards import EventCard
from engine.frames import Cause
from games.presenters.text.alerts import concerns


@pytest.mark.parametrize(
    ("event", "seats"),
    [
        (e.Marooned(2, Place.ROGER, Cause.PISTOL, 1), [2]),
        (e.Marooned(2, Place.ROGER, Cause.BLACK_SPOT, 2), []),
        (e.PlacesSwapped(1, 3, Place.ROGER, Place.TORTUGA), [3]),
        (e.LoyaltiesShuffled(1, 3), [3]),
        (e.Inspected(1, 2), [2]),
        (e.Inspected(1, 1), []),
        (e.MapGiven(1, 2, EventCard.ATLANTIS), [2]),
        (e.ArmadaSighted(), [1, 2, 3]),
        (e.Looked(1, (1, 2)), []),
    ],
)
def test_whom_an_event_concerns(event, seats):
    assert [seat for seat in (1, 2, 3) if concerns(event, seat)] == seats
