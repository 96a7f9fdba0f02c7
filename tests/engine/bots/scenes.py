"""Tables and pasts for the bots' tests. Odd seats are British."""

import engine
from engine import events

SIX = {"roger": [1, 3], "dutchman": [2, 4], "tortuga": [5, 6]}


def shown(**nations):
    """Deeds that leave little doubt of these seats' loyalties."""
    return [
        events.Shifted(seat, engine.Place.ROGER, engine.Nation(nation))
        for nation, seats in nations.items()
        for seat in seats * 3
    ]


def known_to(game, seat):
    return [event for event in game.history if event.seen_by(seat)]
