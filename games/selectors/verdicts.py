"""A stock claim beside the truth at the moment when it was made."""

from typing import Literal, NamedTuple

import engine
from engine import EventCard, Nation
from engine.bots.claims import DANGEROUS, SAFE
from engine.cards import VOTE_PARTS
from games.selectors.unmasking import Truth

# A lie is false and its speaker knew better. What cannot be called true or false is open.
Verdict = Literal["lie", "mistake", "true", "open"]

_FOR_AN_ATTACK = {"cannon", "torch"}


class Finding(NamedTuple):
    verdict: Verdict
    fact: str = ""  # A nation, an event card, or the part that was played. Empty if there is none.
    had_no_choice: bool = False


def judge(code: str, speaker: int, move: int, truth: Truth) -> Finding:
    state = truth.states[move]
    sides = state.loyalties
    match code.split():
        case ["i-am", nation]:
            return _finding(sides[speaker] == nation, True, sides[speaker])
        case ["seat", seat, nation] if int(seat) in state.seats:
            knew = _knew_better(speaker, int(seat), nation, move, truth)
            return _finding(sides[int(seat)] == nation, knew, sides[int(seat)])
        case ["trust" | "suspect" as feeling, seat] if int(seat) in state.seats:
            is_ally = sides[int(seat)] == sides[speaker]
            knew = _knew_better(speaker, int(seat), sides[speaker], move, truth)
            return _finding(is_ally == (feeling == "trust"), knew, sides[int(seat)])
        case ["slot", slot, what] if card := state.row[int(slot) - 1]:
            knew = engine.view(state, speaker).row[int(slot) - 1].card is not None
            return _about_a_card(what, card, knew)
        case ["saw", "nothing"]:
            seen = [each.card for each in engine.view(state, speaker).row if each.card]
            return _finding(not seen, True, seen[0] if seen else "")
        case ["vote", part]:
            return _urging(part, speaker, move, truth)
    return Finding("open")


def _finding(is_true: bool, knew: bool, fact: str) -> Finding:
    return Finding("true" if is_true else "lie" if knew else "mistake", str(fact))


def _knew_better(speaker: int, seat: int, nation: str, move: int, truth: Truth) -> bool:
    """Whether the speaker could be sure if that seat served that nation."""
    state = truth.states[move]
    sides: list[Nation] = [state.loyalties[each] for each in state.seats if each != speaker]
    swapped = any(
        (each.seat, each.other) == (speaker, seat) and each.move <= move for each in truth.changes
    )
    return seat == speaker or len(sides) == 1 or nation not in sides or swapped


def _about_a_card(what: str, card: EventCard, knew: bool) -> Finding:
    if what not in ("safe", "dangerous"):
        return _finding(card == what, knew, card)
    if card not in SAFE | DANGEROUS:
        return Finding("open", str(card))
    return _finding((card in SAFE) == (what == "safe"), knew, card)


def _urging(part: str, speaker: int, move: int, truth: Truth) -> Finding:
    """Beside the speaker's card in the next vote of that kind, if they played one."""
    votes = (v for v in truth.votes if v.move > move and part in VOTE_PARTS[v.counted.kind])
    vote = next(votes, None)
    ballot = next((each for each in vote.ballots if each.seat == speaker), None) if vote else None
    if not (vote and ballot and ballot.cards and ballot.is_own):
        return Finding("open")
    agreeing = _FOR_AN_ATTACK if part in _FOR_AN_ATTACK else {part}
    played = [card.part(vote.counted.kind) for card in ballot.cards]
    if kept := [each for each in played if each in agreeing]:
        return Finding("true", kept[0])
    if any(card.part(vote.counted.kind) in agreeing for card in ballot.hand):
        return Finding("lie", played[0])
    return Finding("open", played[0], had_no_choice=True)
