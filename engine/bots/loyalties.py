"""Who is probably on whose side, judged by what each player has done."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import prod
from typing import TypeAlias

from engine import events
from engine.board import Place, Seat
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
CHEST = 0.8
BRAWL = 0.6
MAROONING = 0.45
GIFT = 0.45
# No record rules a loyalty out, so that a player who stops bluffing is soon found out.
DOUBT = 0.002


def estimate(view: View, history: Sequence[Event]) -> dict[Deal, float]:
    """The chance of each deal of loyalties that agrees with the viewer's own."""
    assert view.seat
    evidence = Evidence(len(view.players))
    for event in history:
        evidence.note(event)
    weights = {
        deal: weight * prod(map(dict.__getitem__, evidence.fits.values(), deal))
        for deal, weight in evidence.deals.items()
        if deal[view.seat - 1] is view.loyalty
    }
    if not any(weights.values()):  # a history with a hole in it can rule out the truth
        weights = dict.fromkeys(weights, 1.0)
    total = sum(weights.values())
    return {deal: weight / total for deal, weight in weights.items()}


def chance_of(deals: dict[Deal, float], seat: Seat, nation: Nation) -> float:
    return sum(chance for deal, chance in deals.items() if deal[seat - 1] is nation)


class Evidence:
    """`fits` says how well each seat's deeds fit each loyalty."""

    def __init__(self, players: int) -> None:
        self.deals = dict.fromkeys(_deals(players), 1.0)
        self.fits = {seat: dict.fromkeys(Nation, 1.0) for seat in range(1, players + 1)}
        self.leads = dict.fromkeys(Place, 0)

    def note(self, event: Event) -> None:
        match event:
            case events.TurnBegan() | events.Voted() | events.Revealed() | events.Refilled():
                pass  # most of any history
            case events.Stowed(seat, ship, nation):
                self.helped(seat, FIRST_CHEST * SIDES[nation])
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
            case events.VoteCounted(VoteKind.BRAWL, _, place, voters, cards, nation=winner):
                flags = sum(SIDES[Nation(card.flag)] for card in cards)
                for seat in voters:
                    self.helped(seat, BRAWL * flags / len(cards))
                self.leads[place] = 2 * SIDES[winner] if winner else 0
            case events.Marooned(seat, _, Cause.CAPTAIN | Cause.PISTOL | Cause.MUTINY, int(by)):
                self.helped(by, -MAROONING * self.leaning(seat))
            case events.MapGiven(seat, target):
                self.helped(seat, GIFT * self.leaning(target))
            case events.Dealt(seat, loyalty) | events.LoyaltyDealt(seat, loyalty):
                for deal in self.deals:
                    self.deals[deal] *= deal[seat - 1] is loyalty
            case events.LoyaltiesShuffled(seat, target):
                self.shuffle(seat, target)

    def leaning(self, seat: Seat) -> float:
        fits = self.fits[seat]
        return (fits[Nation.BRITISH] - fits[Nation.FRENCH]) / sum(fits.values())

    def helped(self, seat: Seat, side: float, dutch: float = 1.0) -> None:
        likely = (1 + side, 1 - side, dutch)
        fits = [fit * more for fit, more in zip(self.fits[seat].values(), likely, strict=True)]
        best = max(fits)
        self.fits[seat] = {
            nation: max(fit / best, DOUBT) for nation, fit in zip(Nation, fits, strict=True)
        }

    def moved_chest(self, seat: Seat, ship: Place, swing: int) -> None:
        """The Dutch help whoever is behind."""
        lead = sum(self.leads.values())
        dutch = 1.0 if not lead else 1 + CHEST if lead * swing < 0 else 1 - CHEST
        self.helped(seat, CHEST if swing > 0 else -CHEST, dutch)
        self.leads[ship] += swing

    def shuffle(self, seat: Seat, other: Seat) -> None:
        """Cabin Fever. The deeds so far tell of the old deal, which stands as often as not."""
        old = {
            deal: weight * self.fits[seat][deal[seat - 1]] * self.fits[other][deal[other - 1]]
            for deal, weight in self.deals.items()
        }
        self.deals = {deal: old[deal] + old[_swapped(deal, seat, other)] for deal in old}
        for player in (seat, other):
            self.fits[player] = dict.fromkeys(Nation, 1.0)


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
