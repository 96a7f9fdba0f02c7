"""The odds of a vote from what each voter wants, and what they wanted from the cards shown."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from engine.board import Seat
from engine.cards import HAND_SIZE, VOTE_DECKS, Nation, VoteCard, VoteKind
from engine.events import VoteCounted
from engine.rules import votes

Result: TypeAlias = tuple[bool, Nation | None]  # whether it is won, and a brawl's winner
Parts: TypeAlias = tuple[str, ...]

DECK = VOTE_DECKS[1]
MOST_WORN = 3

# The parts that a voter would play, the best first.
CANNON_FIRST, TORCH_FIRST = ("cannon", "torch", "water"), ("torch", "cannon", "water")
AYE = {
    VoteKind.ATTACK: TORCH_FIRST,
    VoteKind.MUTINY: ("skull", "wheel"),
    VoteKind.BRAWL: ("british", "french"),
}
NAY = {kind: parts[::-1] for kind, parts in AYE.items()}


class Voter(NamedTuple):
    """With one part, that part is sure. With none, it is the deck's card."""

    wishes: Parts = ()
    worn: int = 0  # earlier votes of this kind, which used up the best cards


@cache
def plays(kind: VoteKind, voter: Voter) -> dict[str, float]:
    """The chance of each part."""
    if len(voter.wishes) == 1:
        return {voter.wishes[0]: 1.0}
    deck = {part: n / len(DECK) for part, n in Counter(card.part(kind) for card in DECK).items()}
    if not voter.wishes:
        return deck
    hands = _drawn({(): 1.0}, [deck] * HAND_SIZE)
    for _ in range(voter.worn):
        kept: dict[Parts, float] = defaultdict(float)
        for hand, chance in hands.items():
            kept[tuple(sorted(hand, key=voter.wishes.index)[1:])] += chance
        hands = _drawn(kept, [deck])
    chances = dict.fromkeys(deck, 0.0)
    for hand, chance in hands.items():
        chances[min(hand, key=voter.wishes.index)] += chance
    return chances


@lru_cache(maxsize=8192)
def odds(kind: VoteKind, voters: tuple[Voter, ...]) -> dict[Result, float]:
    """The chance of each result, the deck's card included."""
    card_of = {card.part(kind): card for card in VoteCard}
    chances: dict[Result, float] = defaultdict(float)
    for parts, chance in _drawn({(): 1.0}, [plays(kind, v) for v in (*voters, Voter())]).items():
        chances[votes.result_of(kind, [card_of[part] for part in parts])] += chance
    return dict(chances)


def tells(
    vote: VoteCounted, known: tuple[VoteCard, ...], voters: dict[Seat, tuple[float, int]]
) -> dict[Seat, float]:
    """How far the cards on show make each voter an aye (to 1) or a nay (to -1).

    `known` are one's own cards. Each other voter comes with their chance of being an aye, and
    how worn their hand is.
    """
    kind, nay = vote.kind, NAY[vote.kind][0]
    caller = None if kind is VoteKind.BRAWL else vote.seat
    unknown = (Counter(vote.cards) - Counter(known)).elements()
    parts = [card.part(kind) for card in unknown]
    nays, if_aye, if_nay, likely = parts.count(nay), {}, {}, {}
    for seat, (aye, worn) in voters.items():
        if_aye[seat] = plays(kind, Voter(AYE[kind], worn))[nay]
        if_nay[seat] = if_aye[seat] if seat == caller else plays(kind, Voter(NAY[kind], worn))[nay]
        likely[seat] = aye * if_aye[seat] + (1 - aye) * if_nay[seat]
    blind = [plays(kind, Voter())[nay]] * (len(parts) - len(voters))
    told = {}
    for seat in voters:
        if seat != caller:
            rest = blind + [chance for other, chance in likely.items() if other != seat]
            did, did_not = _chance_of_count(nays - 1, rest), _chance_of_count(nays, rest)
            a, b = (p * did + (1 - p) * did_not for p in (if_aye[seat], if_nay[seat]))
            told[seat] = (a - b) / (a + b) if a + b else 0.0
    return told


def _chance_of_count(count: int, chances: Iterable[float]) -> float:
    """That just `count` of these things happen."""
    if count < 0:
        return 0.0
    counts = [1.0] + [0.0] * count
    for chance in chances:
        for n in range(count, 0, -1):
            counts[n] += chance * (counts[n - 1] - counts[n])
        counts[0] *= 1 - chance
    return counts[count]


def _drawn(piles: dict[Parts, float], cards: Iterable[dict[str, float]]) -> dict[Parts, float]:
    """Each pile with one more part from each of `cards`."""
    for card in cards:
        grown: dict[Parts, float] = defaultdict(float)
        for pile, chance in piles.items():
            for part, share in card.items():
                grown[tuple(sorted((*pile, part)))] += chance * share
        piles = grown
    return piles
