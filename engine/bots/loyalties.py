"""Who is probably on whose side, judged by what each player has done."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cache
from itertools import zip_longest
from math import fsum, prod
from typing import TypeAlias

from engine import events
from engine.board import Place, Seat
from engine.bots import ballots
from engine.bots.claims import Claim
from engine.bots.hearsay import Hearsay
from engine.cards import Nation, VoteKind, loyalties_for
from engine.events import Event
from engine.frames import Cause
from engine.state import without
from engine.views import View

Deal: TypeAlias = tuple[Nation, ...]  # a loyalty for each seat

# A lead is counted for the British, so a French one is negative.
SIDES = {Nation.BRITISH: 1, Nation.FRENCH: -1, Nation.DUTCH: 0}

# How much a deed tells, from 0 for nothing to 1 for proof.
FIRST_CHEST = 0.15  # captains bluff with it
CHEST = 0.88
VOTE = 0.9  # of what the cards would tell, if everyone voted their side
MAROONING = 0.6
GIFT = 0.6
OPINION = 0.25
# No record rules a loyalty out, so that a player who stops bluffing is soon found out.
DOUBT = 0.002

_TELL_NOTHING = {events.Voted, events.VoteCalled, events.Drew, events.Refilled, events.Forced}


def estimate(view: View, history: Sequence[Event]) -> dict[Deal, float]:
    """The chance of each deal of loyalties that agrees with the viewer's own."""
    return Evidence.of(len(view.players), history).weigh(view.seat, view.loyalty)


def chance_of(deals: dict[Deal, float], seat: Seat, nation: Nation) -> float:
    return sum(chance for deal, chance in deals.items() if deal[seat - 1] is nation)


class Clue(StrEnum):
    """Why a player is thought to have a loyalty."""

    CHESTS = "chests"  # they put chests in that nation's hold
    EVENS = "evens"  # they gave chests to whoever was behind, so they look Dutch
    VOTES = "votes"  # the cards shown in their votes
    MAROONED = "marooned"  # they marooned someone who looks like a rival of that nation
    GIFT = "gift"  # they gave a map to someone who looks loyal to it
    CABIN_FEVER = "cabin-fever"  # they were dealt the viewer's old loyalty
    LEFT_OVER = "left-over"  # what is known of the others leaves that


class Evidence:
    """`fits` says how well each seat's deeds fit each loyalty."""

    def __init__(self, players: int) -> None:
        seats = range(1, players + 1)
        self.deals = dict.fromkeys(_deals(players), 1.0)
        self.fits = {seat: dict.fromkeys(Nation, 1.0) for seat in seats}
        self.leads = dict.fromkeys(Place, 0)
        self.hearsay = Hearsay(players)
        self.votes: Counter[tuple[Seat, VoteKind]] = Counter()
        # How far each kind of deed points to the British, and the chests put in each hold.
        self.clues: dict[Seat, dict[Clue, float]] = {seat: {} for seat in seats}
        self.chests: dict[Seat, list[Nation]] = {seat: [] for seat in seats}

    @classmethod
    def of(cls, players: int, history: Sequence[Event]) -> "Evidence":
        evidence = cls(players)
        for event, following in zip_longest(history, history[1:]):
            evidence.note(event, following)
        return evidence

    def weigh(self, seat: Seat | None = None, loyalty: Nation | None = None) -> dict[Deal, float]:
        """The chance of each deal, to `seat` if it has that loyalty, or else to an onlooker."""
        weights = {
            deal: weight * prod(map(dict.__getitem__, self.fits.values(), deal))
            for deal, weight in self.deals.items()
            if not seat or not loyalty or deal[seat - 1] is loyalty
        }
        if not any(weights.values()):  # a history with a hole in it can rule out the truth
            weights = dict.fromkeys(weights, 1.0)
        if seat and loyalty:
            for (speaker, subject), what in self.hearsay.opinions.items():
                if len({seat, speaker, subject}) == 3:
                    self.heed(weights, loyalty, speaker, subject, what)
        total = sum(weights.values())
        return {deal: weight / total for deal, weight in weights.items()}

    def heed(
        self, weights: dict[Deal, float], ours: Nation, speaker: Seat, subject: Seat, what: str
    ) -> None:
        """An opinion counts in the deals where an ally gave it, and makes them no likelier."""
        sway = OPINION * self.hearsay.credit(speaker)
        nation, sign = {"trust": (ours, 1), "suspect": (ours, -1)}.get(what, (what, 1))
        swayed = {
            deal: weight * (1 + sign * sway * (1 if deal[subject - 1] == nation else -1))
            for deal, weight in weights.items()
            if weight and deal[speaker - 1] is ours
        }
        if swayed:
            scale = fsum(weights[deal] for deal in swayed) / fsum(swayed.values())
            weights.update({deal: weight * scale for deal, weight in swayed.items()})

    def worn(self, seat: Seat, kind: VoteKind) -> int:
        return min(self.votes[seat, kind], ballots.MOST_WORN)

    def note(self, event: Event, following: Event | None = None) -> None:
        if type(event) in _TELL_NOTHING:
            return
        self.hearsay.note(event, sum(self.leads.values()))
        match event:
            case events.TurnBegan() | events.Revealed() | Claim():
                pass
            case events.VoteCounted(kind, _, place, nation=winner):
                self.voted(event, following if isinstance(following, events.Drew) else None)
                if kind is VoteKind.BRAWL:
                    self.leads[place] = 2 * SIDES[winner] if winner else 0
            case events.Stowed(seat, ship, nation):
                self.helped(seat, FIRST_CHEST * SIDES[nation], clue=Clue.CHESTS)
                self.chests[seat].append(nation)
                self.leads[ship] += SIDES[nation]
            case events.Plundered(seat, ship, nation):
                self.moved_chest(seat, ship, SIDES[nation])
            case events.Shifted(seat, ship, nation):
                self.moved_chest(seat, ship, 2 * SIDES[nation])
            case events.Stole(seat, ship, nation, origin, taken_from):
                self.leads[origin] -= SIDES[taken_from]
                self.moved_chest(seat, ship, SIDES[nation])
            case events.StormHit(place=place):
                self.leads[place] = 0
            case events.Marooned(seat, _, Cause.CAPTAIN | Cause.PISTOL | Cause.MUTINY, int(by)):
                self.helped(by, -MAROONING * self.leaning(seat), clue=Clue.MAROONED)
            case events.MapGiven(seat, target):
                self.helped(seat, GIFT * self.leaning(target), clue=Clue.GIFT)
            case events.Dealt(seat, loyalty) | events.LoyaltyDealt(seat, loyalty):
                for deal in self.deals:
                    self.deals[deal] *= deal[seat - 1] is loyalty
            case events.LoyaltiesShuffled(seat, target):
                self.shuffle(seat, target)

    def leaning(self, seat: Seat) -> float:
        british, french, dutch = self.fits[seat].values()
        return (british - french) / (british + french + dutch)

    def helped(self, seat: Seat, side: float, dutch: float = 1.0, clue: Clue = Clue.CHESTS) -> None:
        old = self.fits[seat].values()
        fits = [fit * more for fit, more in zip(old, (1 + side, 1 - side, dutch), strict=True)]
        best = max(fits)
        self.fits[seat] = {
            nation: max(fit / best, DOUBT) for nation, fit in zip(SIDES, fits, strict=True)
        }
        self.clues[seat][clue] = self.clues[seat].get(clue, 0.0) + side

    def moved_chest(self, seat: Seat, ship: Place, swing: int) -> None:
        """The Dutch help whoever is behind."""
        lead = sum(self.leads.values())
        dutch = 1.0 if not lead else 1 + CHEST if lead * swing < 0 else 1 - CHEST
        self.helped(seat, CHEST if swing > 0 else -CHEST, dutch)
        self.chests[seat].append(Nation.BRITISH if swing > 0 else Nation.FRENCH)
        self.leads[ship] += swing

    def voted(self, vote: events.VoteCounted, own: events.Drew | None) -> None:
        """In a brawl the ayes are the British, and in another vote the caller's friends."""
        cause = 1.0 if vote.kind is VoteKind.BRAWL else self.leaning(vote.seat)
        players = [seat for seat in vote.voters if seat not in vote.abstained]
        if cause:
            others = {
                seat: ((1 + cause * self.leaning(seat)) / 2, self.worn(seat, vote.kind))
                for seat in players
                if not own or seat != own.seat
            }
            for seat, tell in ballots.tells(vote, own.played if own else (), others).items():
                self.helped(seat, VOTE * cause * tell, clue=Clue.VOTES)
        self.votes.update((seat, vote.kind) for seat in players)

    def shuffle(self, seat: Seat, other: Seat) -> None:
        """Cabin Fever. The deeds so far tell of the old deal, which stands as often as not."""
        old = {
            deal: weight * self.fits[seat][deal[seat - 1]] * self.fits[other][deal[other - 1]]
            for deal, weight in self.deals.items()
        }
        self.deals = {deal: old[deal] + old[_swapped(deal, seat, other)] for deal in old}
        for player in (seat, other):
            self.fits[player] = dict.fromkeys(Nation, 1.0)
            self.clues[player], self.chests[player] = {}, []


def _swapped(deal: Deal, seat: Seat, other: Seat) -> Deal:
    nations = list(deal)
    nations[seat - 1], nations[other - 1] = deal[other - 1], deal[seat - 1]
    return tuple(nations)


@cache
def _deals(players: int) -> tuple[Deal, ...]:
    return tuple(_orders(loyalties_for(players)))


def _orders(nations: Deal) -> Iterator[Deal]:
    if not nations:
        yield ()
    for first in dict.fromkeys(nations):
        yield from ((first, *rest) for rest in _orders(without(nations, first)))
