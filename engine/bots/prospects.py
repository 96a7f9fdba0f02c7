"""What a move leads to at one imagined table, with the luck of cards and votes worked out."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from engine.board import Seat, Slot
from engine.bots import answers, ballots
from engine.bots.ballots import Result, Voter
from engine.bots.loyalties import Evidence
from engine.bots.outlook import Chances, Network, worth
from engine.bots.row_odds import Odds
from engine.cards import MAPS, STARRED, EventCard, Nation, VoteCard, VoteKind
from engine.frames import Vote
from engine.game import apply, legal_moves
from engine.moves import DecisionKind, Move, Verb
from engine.rules import turns, votes
from engine.state import State

# To save work, one card stands for others that do about as much.
ALIKE = {
    **dict.fromkeys(MAPS, EventCard.FOUNTAIN_OF_YOUTH),
    **dict.fromkeys(STARRED, EventCard.PIRATE_CODE),
    EventCard.SCURVY: EventCard.SCURVY,
    EventCard.STORMY_SEAS: EventCard.STORMY_SEAS,
}
UNLIKELY = 0.01  # a card with less chance is left out
CALLS = (Verb.ATTACK, Verb.MUTINY, Verb.BRAWL)
AIMED = (DecisionKind.SHOOT, DecisionKind.GIVE, DecisionKind.SWAP)

Guess: TypeAlias = Callable[[Seat, Nation], dict[Seat, Nation]]


class Prospects:
    """`work` counts the tables that have been judged.

    With `guess`, a player aims a card by the loyalties that they take for likeliest. Without it,
    they know everyone's.
    """

    def __init__(
        self,
        world: State,
        seat: Seat,
        row: dict[Slot, Odds],
        past: Evidence,
        network: Network,
        guess: Guess | None = None,
    ) -> None:
        self.guess = guess
        self.world, self.seat, self.past, self.network = world, seat, past, network
        self.row = {slot: _pooled(odds) for slot, odds in row.items()}
        self.nation = world.loyalties[seat]
        self.work = 0
        self._moves: dict[Move, Chances] = {}
        self._cards: dict[tuple[Seat, EventCard, tuple[Seat, ...]], Chances] = {}
        self._results: dict[tuple[VoteKind, Result], Chances] = {}

    def after(self, move: Move) -> Chances:
        if move not in self._moves:
            self._moves[move] = self._after(move)
        return self._moves[move]

    def _after(self, move: Move) -> Chances:
        if move.verb is Verb.REVEAL:
            return self._turned_up(self.seat, move.slots[0])
        if move.verb is Verb.FORCE and move.target:
            return self._forced(move.target, *move.slots)
        if move.verb in (Verb.VOTE, Verb.ABSTAIN):
            return self._counted(self.world.top(Vote), move.cards)
        table = apply(self.world, self.seat, move)[0]
        if move.verb in CALLS and table.frames and isinstance(vote := table.frames[-1], Vote):
            hand = self.world.hands[self.seat] if self.seat in vote.voters else ()
            choices = [self._counted(vote, (card,)) for card in hand] or [self._counted(vote, ())]
            return max(choices, key=lambda chances: worth(chances, self.nation))
        return self._judged(table)

    def _judged(self, table: State) -> Chances:
        """Questions are answered by habit, up to the next action."""
        while table.asked and (decision := table.asked[0]).kind != "action":
            seat = decision.seat
            if decision.kind in ("stow", "steal") and table.loyalties[seat] is Nation.DUTCH:
                tables = (apply(table, seat, move)[0] for move in legal_moves(table, seat))
                return max(map(self._judged, tables), key=lambda chances: chances[2])
            believed = table
            if self.guess and decision.kind in AIMED:
                believed = table.copy()
                believed.loyalties = self.guess(seat, table.loyalties[seat])
            table = apply(table, seat, answers.by_habit(believed, decision))[0]
        self.work += 1
        return self.network.chances(table)

    # The row

    def _turned_up(self, seat: Seat, slot: Slot) -> Chances:
        return _mixed((p, self._card(seat, slot, card)) for card, p in self.row[slot].items())

    def _card(self, seat: Seat, slot: Slot, card: EventCard) -> Chances:
        key = (seat, card, self.world.lookers[slot - 1])
        if key not in self._cards:
            table = _at_rest(self.world)
            table.set_slot(slot, card)
            table.ask(seat, DecisionKind.ACTION)
            self._cards[key] = self._judged(apply(table, seat, Move(Verb.REVEAL, None, (slot,)))[0])
        return self._cards[key]

    def _forced(self, target: Seat, *slots: Slot) -> Chances:
        """The target picks the better card, as far as they know them."""
        nation, known = self.world.loyalties[target], [self._knows(target, slot) for slot in slots]
        first, second = (
            [(p, self._card(target, slot, card)) for card, p in self.row[slot].items()]
            if is_known
            else [(1.0, self._turned_up(target, slot))]
            for slot, is_known in zip(slots, known, strict=True)
        )
        if not any(known):
            return _mixed(first + second)
        return _mixed(
            (p * q, a if worth(a, nation) >= worth(b, nation) else b)
            for p, a in first
            for q, b in second
        )

    def _knows(self, seat: Seat, slot: Slot) -> bool:
        """By their own look, or by the word of an ally whom they take for one."""
        sides, lookers = self.world.loyalties, self.world.lookers[slot - 1]
        allies = [each for each in lookers if sides[each] is sides[seat]]
        if not allies or not self.guess or seat in allies:
            return bool(allies)
        told, believed = self.past.hearsay.cards[slot], self.guess(seat, sides[seat])
        return any(each in told and believed[each] is sides[seat] for each in allies)

    # Votes

    def _counted(self, vote: Vote, cards: tuple[VoteCard, ...]) -> Chances:
        voters = [Voter((card.part(vote.kind),)) for card in cards]
        for seat in vote.voters:
            if seat != self.seat:
                voters.append(Voter(self._wishes(vote, seat), self.past.worn(seat, vote.kind)))
        odds = ballots.odds(vote.kind, tuple(sorted(voters)))
        return _mixed((p, self._settled(vote, result)) for result, p in odds.items())

    def _wishes(self, vote: Vote, seat: Seat) -> tuple[str, ...]:
        """Each votes for the result that suits their nation. A captain's allies heed the call."""
        sides, kind = self.world.loyalties, vote.kind
        aye, nay = (
            ((True, Nation.BRITISH), (True, Nation.FRENCH))
            if kind is VoteKind.BRAWL
            else ((True, None), (False, None))
        )
        if seat != vote.seat or kind is VoteKind.BRAWL:
            gain = worth(self._settled(vote, aye), sides[seat])
            if gain < worth(self._settled(vote, nay), sides[seat]):
                return ballots.NAY[kind]
        if kind is not VoteKind.ATTACK:
            return ballots.AYE[kind]
        is_ours = sides[vote.seat] is self.nation
        if vote.seat == self.seat:
            call = part_needed(self.world.hands[self.seat])
        else:
            call = self.past.hearsay.calls.get(vote.seat, "") if is_ours else ""
        if seat == vote.seat:
            return {"torch": ("cannon",), "cannon": ("torch",)}.get(call, ballots.CANNON_FIRST)
        heeds = call == "cannon" and sides[seat] is self.nation
        return ballots.CANNON_FIRST if heeds else ballots.TORCH_FIRST

    def _settled(self, vote: Vote, result: Result) -> Chances:
        if (vote.kind, result) not in self._results:
            table = _at_rest(self.world)
            votes.settle(table, vote, *result)
            if not table.asked:
                turns.finish_action(table)
            self._results[vote.kind, result] = self._judged(table)
        return self._results[vote.kind, result]


def part_needed(hand: tuple[VoteCard, ...]) -> str:
    """What a captain asks of the crew, since an attack takes a cannon and a torch."""
    return "torch" if any(card.attack == "cannon" for card in hand) else "cannon"


def _at_rest(world: State) -> State:
    table = world.copy()
    table.frames, table.asked = (), ()
    return table


def _pooled(odds: Odds) -> Odds:
    if len(odds) == 1 and EventCard.CROWS_NEST not in odds:  # its deals are slow to list
        return odds
    pooled: Odds = {}
    for card, chance in odds.items():
        alike = ALIKE.get(card, card)
        pooled[alike] = pooled.get(alike, 0.0) + chance
    return {card: chance for card, chance in pooled.items() if chance >= UNLIKELY}


def _mixed(outcomes: Iterable[tuple[float, Chances]]) -> Chances:
    british = french = tie = 0.0
    for weight, chances in outcomes:
        british += weight * chances[0]
        french += weight * chances[1]
        tie += weight * chances[2]
    total = british + french + tie
    return british / total, french / total, tie / total
