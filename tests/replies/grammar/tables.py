"""A question of every kind, at one table."""

from itertools import combinations, combinations_with_replacement

from engine import parse_move
from games.replies.grammar.situation import Situation
from games.replies.situations import labels_of

NAMES = {1: "Ann", 2: "김민수", 3: "Tom", 4: "Hanna", 5: "박지영", 6: "Bob Lee", 7: "Bob Day"}
NATIONS = ("british", "french")
OTHERS = range(2, 8)
PAIRS = [f"{a} {b}" for a, b in combinations(range(1, 6), 2)]
CANNON, TORCH, WATER = HAND = ("cannon-british-skull", "torch-french-wheel", "water-french-skull")
VOTES = [f"vote {card}" for card in HAND]
ACTIONS = [
    *("attack", "mutiny", "brawl", "move roger-boat", "shift french", "shift british"),
    *("letter 1 dutchman", "atlantis"),
    *(f"look {pair}" for pair in PAIRS),
    *(f"reveal {slot}" for slot in range(1, 6)),
    *(f"maroon {seat}" for seat in OTHERS),
    *(f"force {seat} {pair}" for seat in OTHERS for pair in PAIRS),
]
DEALS = [f"deal {' '.join(cards)}" for cards in combinations_with_replacement(HAND, 3)]
_ASKED = {
    "action": ("action", ACTIONS),
    "boat": ("action", ["move roger", "move tortuga", "reveal 1"]),
    "attack": ("vote", [*VOTES, "abstain"]),
    "mutiny": ("vote", VOTES),
    "brawl": ("vote", [*VOTES, f"vote {CANNON} {TORCH}"]),
    "forced": ("forced", ["reveal 2", "reveal 4"]),
    "stow": ("stow", ["stow british", "stow french"]),
    "steal": (
        "steal",
        [f"steal {a} {b}" for a in NATIONS for b in NATIONS],
    ),
    "letter": ("letter", ["keep", "letter 1 roger", "letter 1 dutchman"]),
    "fountain": ("fountain", ["fountain", "accept"]),
    **{kind: (kind, [f"{kind} {seat}" for seat in OTHERS]) for kind in ("shoot", "give", "swap")},
    "inspect": ("inspect", [f"inspect {seat}" for seat in NAMES]),
    "wreck": ("wreck", ["wreck roger-boat", "wreck dutchman-boat"]),
    "deal": ("deal", DEALS),
}
QUESTIONS = tuple(_ASKED)


def asked(question):
    kind, legal = _ASKED[question]
    return Situation(
        kind,
        tuple(legal),
        HAND if kind in ("vote", "deal") else (),
        NAMES,
        1,
        vote_kind=question if kind == "vote" else None,
        ship="roger",
        crew=(1, 2, 3),
        labels=labels_of([parse_move(move) for move in legal], NAMES),
    )


def rows(table):
    """Lines of `question: what is meant: one text|another`."""
    for line in filter(None, table.splitlines()):
        question, meant, texts = (each.strip() for each in line.split(":", 2))
        for text in texts.split("|"):
            yield question, text.replace("//", "\n"), meant


def written(found):
    """With a vote card called by its first part."""
    moves = " then ".join([found.choice.move, *found.follow_ups])
    for card in HAND:
        moves = moves.replace(card, card.partition("-")[0])
    return moves
