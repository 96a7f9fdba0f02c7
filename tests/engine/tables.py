"""Set up a table in a line, and play on it."""

import pytest

import engine
from engine.cards import COMMON, VOTE_DECKS, loyalties_for

ARMADA = "spanish-armada"
CANNON, TORCH, WATER = "cannon-british-skull", "torch-british-skull", "water-french-wheel"


def words(cards):
    return cards.split() if isinstance(cards, str) else list(cards)


def position(
    *, roger=(), dutchman=(), tortuga=(), roger_boat=(), dutchman_boat=(), turn=1,
    holds=None, hands=None, top="", row="", deck=None, chests=None, loyalties=None,
    code_votes=None, sick=(), options=None, **rest,
):  # fmt: skip
    """A position with what is named, and the other cards wherever they fit.

    Odd seats are British and even ones French, but the last of an odd number is Dutch. `row` and
    `top` (of the vote deck) are the first cards. With `deck`, the row and the deck are exactly as
    given ("-" is a gap), and the other event cards are discarded.
    """
    lines = {
        "roger": list(roger),
        "dutchman": list(dutchman),
        "tortuga": list(tortuga),
        "roger-boat": list(roger_boat),
        "dutchman-boat": list(dutchman_boat),
    }
    seats = range(1, sum(map(len, lines.values())) + 1)
    holds = {seat: sorted(words((holds or {}).get(seat, ""))) for seat in seats}
    hands = {seat: words((hands or {}).get(seat, "")) for seat in seats}
    loyalties = words(loyalties or map(str, loyalties_for(len(seats))))

    votes = [str(card) for card in VOTE_DECKS[1]]
    for card in [*words(top), *(card for hand in hands.values() for card in hand)]:
        votes.remove(card)
    for seat, hand in hands.items():
        while len(hand) < 3 + ("el-dorado" in holds[seat]):
            hand.append(votes.pop())

    row = [None if card == "-" else card for card in words(row)]
    spare = [*map(str, COMMON), ARMADA]
    for card in [*row, *words(deck or ""), *(card for held in holds.values() for card in held)]:
        if card in spare:
            spare.remove(card)
    if deck is None:
        pile, discards = row + spare, []
    else:
        pile, discards = [*row, *[None] * (5 - len(row)), *words(deck)], spare

    chests = {"roger": (1, 0), "dutchman": (0, 1), "tortuga": (1, 1), **(chests or {})}
    return {
        "options": {
            "edition": 1,
            "letter_moves_anyone": False,
            "pirate_code_binding": False,
            **(options or {}),
        },
        "turn": turn,
        "actions_left": 2 if len(seats) == 2 else 1,
        "lines": lines,
        "wrecked": [],
        "chests": {
            "galleon": 8 - sum(map(sum, chests.values())),
            **{place: {"british": b, "french": f} for place, (b, f) in chests.items()},
        },
        "players": [
            {
                "loyalty": loyalties[seat - 1],
                "hand": sorted(hands[seat]),
                "holds": holds[seat],
                "code_votes": (code_votes or {}).get(seat, 0),
                "sick": seat in sick,
            }
            for seat in seats
        ],
        "scurvy": None,
        "row": pile[:5],
        "event_deck": pile[5:],
        "discards": discards,
        "vote_deck": words(top) + votes,
        "sudden_death": False,
        "winner": None,
        **rest,
    }


def table(seed=0, **facts):
    return Game(engine.from_position(position(**facts), seed))


class Game:
    def __init__(self, state):
        self.state, self.history = state, []

    def play(self, seat, *moves):
        for move in moves:
            self.state, news = engine.apply(self.state, seat, move)
            self.history += news
        return self

    def vote(self, cards=None):
        """Everyone awaited votes: the card named for them, or else their first."""
        for _, seat, _ in engine.pending(self.state):
            self.play(seat, f"vote {(cards or {}).get(seat, self.view(seat).hand[0])}")
        return self

    def wait(self, turns=1):
        """Spend actions on looks, which change nothing on the board."""
        for _ in range(turns):
            self.play(self.view().turn, "look 1 2")
        return self

    def refusal(self, seat, move):
        with pytest.raises(engine.IllegalMove) as refused:
            engine.apply(self.state, seat, move)
        return refused.value.reason

    def view(self, seat=None):
        return engine.view(self.state, seat)

    def moves(self, seat, verb=None):
        moves = engine.legal_moves(self.state, seat)
        return [str(move) for move in moves if verb in (None, move.verb)]

    def line(self, place):
        return list(self.view().lines[place])

    def chests(self, place):
        return self.view().chests[place]

    def holds(self, seat):
        return list(self.view().player(seat).holds)

    def told(self, kind):
        return [event for event in self.history if isinstance(event, kind)]

    @property
    def awaited(self):
        return [(seat, kind) for _, seat, kind in engine.pending(self.state)]

    @property
    def sick(self):
        return [player.seat for player in self.view().players if player.sick]
