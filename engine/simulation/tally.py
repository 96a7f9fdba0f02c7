"""Counting the results of many games of one size."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine import events
from engine.board import SHIPS, roles
from engine.cards import VoteKind, Winner
from engine.events import Event
from engine.simulation.figures import Estimate, mean, share

K = TypeVar("K")

NO_ROLE = "crew"


@dataclass(frozen=True, slots=True)
class Summary:
    players: int
    games: int
    wins: dict[Winner, Estimate]
    wins_by_role: dict[str, Estimate]  # of those who started in it, by their last loyalty
    turns: Estimate
    longest: int
    votes_won: dict[VoteKind, Estimate]  # a brawl is won when it is not a tie
    votes_won_by_voters: dict[tuple[VoteKind, int], Estimate]


class Shares(Generic[K]):
    """Hits and tries under each key, game by game."""

    def __init__(self) -> None:
        self.games: dict[K, list[tuple[int, int]]] = defaultdict(list)

    def add_game(self, outcomes: Iterable[tuple[K, bool]]) -> None:
        by_key = defaultdict(list)
        for key, hit in outcomes:
            by_key[key].append(hit)
        for key, hits in by_key.items():
            self.games[key].append((sum(hits), len(hits)))

    def estimates(self) -> dict[K, Estimate]:
        return {key: share(self.games[key]) for key in sorted(self.games, key=str)}


class Tally:
    def __init__(self, players: int) -> None:
        self.players = players
        self.turns: list[int] = []
        self.wins: Shares[Winner] = Shares()
        self.roles: Shares[str] = Shares()
        self.votes: Shares[VoteKind] = Shares()
        self.votes_by_voters: Shares[tuple[VoteKind, int]] = Shares()

    def add(self, history: Sequence[Event]) -> None:
        start, end = history[0], history[-1]
        assert isinstance(start, events.GameBegan)
        assert isinstance(end, events.GameEnded)
        self.turns.append(sum(isinstance(event, events.TurnBegan) for event in history))
        tie = Winner.DUTCH if self.players % 2 else Winner.DRAW
        self.wins.add_game(
            (winner, winner is end.winner) for winner in (Winner.BRITISH, Winner.FRENCH, tie)
        )
        self.roles.add_game(
            (str(role), end.loyalties[seat - 1].value == end.winner.value)
            for ship, crew in zip(SHIPS, (start.roger, start.dutchman), strict=True)
            for seat in crew
            for role in roles(seat, ship, crew) or (NO_ROLE,)
        )
        counts = [event for event in history if isinstance(event, events.VoteCounted)]
        self.votes.add_game((vote.kind, vote.won) for vote in counts)
        self.votes_by_voters.add_game(((vote.kind, len(vote.voters)), vote.won) for vote in counts)

    def summary(self) -> Summary:
        return Summary(
            players=self.players,
            games=len(self.turns),
            wins=self.wins.estimates(),
            wins_by_role=self.roles.estimates(),
            turns=mean(self.turns),
            longest=max(self.turns),
            votes_won=self.votes.estimates(),
            votes_won_by_voters=self.votes_by_voters.estimates(),
        )
