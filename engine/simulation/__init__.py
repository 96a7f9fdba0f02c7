"""Games of bots alone, and what they add up to."""

from engine.simulation.figures import Estimate, mean, share
from engine.simulation.matches import PLAYERS, Player, Talker, play
from engine.simulation.tally import Summary, Tally

__all__ = ["PLAYERS", "Estimate", "Player", "Summary", "Talker", "Tally", "mean", "play", "share"]
