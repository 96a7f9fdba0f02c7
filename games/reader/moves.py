"""The one move, with its follow-ups, that bare text surely is."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from engine import DecisionKind, Move, Verb, VoteKind
from engine.cards import RIVALS, VOTE_PARTS
from engine.moves import ANSWERS
from games.orders.choosing import plannable
from games.reader import words
from games.reader.courtesy import trimmed
from games.reader.handles import card_handles, conceivable, handles
from games.reader.plans import Cause, Choice, Plan
from games.reader.situation import Situation
from games.reader.templates import Match, matches

PICK = "pick"  # A template with no verb, which answers whatever is asked.
_SEALED = ("ballot", "hold")  # What a call says of the questions that follow it.


def read_move(text: str, situation: Situation, *, may_pick: bool = True) -> Plan | Cause | None:
    """A `Cause` if it is surely a move, but none that we can name."""
    if found := _one_move(text, situation, situation.kind if may_pick else None):
        return found
    first, *later = (each.strip() for each in words.any_word("then").split(text))
    plan = _one_move(first, situation, situation.kind if may_pick else None) if later else None
    if not (isinstance(plan, Plan) and plan.choice):
        return None
    steps = [read_steps(each, situation) for each in later]
    if not all(steps):
        return None
    return Plan(plan.choice, plan.follow_ups + tuple(step for each in steps for step in each))


def read_steps(text: str, situation: Situation) -> tuple[str, ...]:
    """A move that is not yet asked for. Its vote names parts, since the hand may change."""
    found: set[tuple[str, ...]] = set()
    for match in _matches(text, ["moves"], situation):
        if match.name == Verb.VOTE and not match.all("card"):
            cards = ["-".join(value for _, value in each) for each in _descriptions(match)]
            found.add((" ".join([Verb.VOTE, *cards]),))
        elif (sealed := _sealed(match)) is not None:
            planned = plannable(situation.view) if situation.view and situation.seat else []
            fitting = _fitting(match, planned, situation)
            fitting = fitting or _fitting(match, _all(situation), situation)
            found |= {(str(move), *sealed) for move in fitting}
    return found.pop() if len(found) == 1 else ()


def _all(situation: Situation) -> Sequence[Move]:
    return conceivable(len(situation.names))


def _matches(text: str, sections: Sequence[str], situation: Situation) -> list[Match]:
    for each in trimmed(text, "flourishes", "courtesies"):
        # "Thanks, Tom" shoots nobody.
        is_greeted = each not in trimmed(text, "flourishes")
        found = [m for section in sections for m in matches(each, section, situation.players)]
        if found := [m for m in found if not (is_greeted and m.name == PICK and m.all("seat"))]:
            return found
    return []


def _one_move(text: str, situation: Situation, asked: str | None) -> Plan | Cause | None:
    found = _matches(text, ["moves", *filter(None, [asked])], situation)
    found = [each for each in found if _sealed(each) is not None]
    if found and any(each.name == "i-am" for each in matches(text, "claims", situation.players)):
        return None  # "I am French" names no hold.
    if legal := {plan for each in found for plan in _plans(each, situation.legal, situation)}:
        return legal.pop() if len(legal) == 1 else None
    # So that a refusal can say why. But "go to the Dutchman" may mean its boat.
    verbs = ANSWERS[DecisionKind(situation.kind)] if situation.kind else list(Verb)
    spoken = [each for each in found if each.name in verbs and not each.all("place")]
    if other := {plan for each in spoken for plan in _plans(each, _all(situation), situation)}:
        return other.pop() if len(other) == 1 else None
    if any(each.all("part", "card") for each in found):
        return Cause.NO_SUCH_CARD
    return None


def _plans(match: Match, moves: Sequence[Move], situation: Situation) -> Iterator[Plan]:
    fitting = _fitting(match, moves, situation)
    if len(fitting) > 1 and all(len(each.cards) == 1 for each in fitting):
        counted = {each.cards[0].part(VoteKind(situation.vote_kind)) for each in fitting}
        if match.name == Verb.VOTE or len(counted) == 1:
            first = min(fitting, key=lambda each: situation.cards.index(each.cards[0]))
            yield Plan(Choice(str(first), first_of_several=True), _sealed(match) or ())
            return
    for move in fitting:
        yield Plan(Choice(str(move)), _sealed(match) or ())


def _sealed(match: Match) -> tuple[str, ...] | None:
    """None if its card or hold does not go with its call."""
    ballots, holds = match.all("ballot"), match.all("hold")
    if ballots and set(ballots).isdisjoint(VOTE_PARTS[VoteKind(match.name)]):
        return None
    if any(each not in RIVALS for each in holds):
        return None
    votes = [f"{Verb.VOTE} {'-'.join(ballots)}"] if ballots else []
    return (*votes, *(f"{Verb.STOW} {each}" for each in holds))


def _fitting(match: Match, moves: Sequence[Move], situation: Situation) -> list[Move]:
    like = (each for each in moves if match.name in (each.verb, PICK))
    return [each for each in like if _fits(match, each, situation)]


def _fits(match: Match, move: Move, situation: Situation) -> bool:
    if move.cards:
        described = _descriptions(match)
        return len(described) == len(move.cards) and any(
            all(
                value in card_handles(card, situation).get(kind, ())
                for card, things in zip(cards, described, strict=True)
                for kind, value in things
            )
            for cards in set(permutations(move.cards))
        )
    own = handles(move, situation)
    return all(value in own.get(kind, ()) for kind, value in match.things if kind not in _SEALED)


def _descriptions(match: Match) -> list[list[tuple[str, str]]]:
    """One for each card that is named. A count goes with the card after it, or else before it."""
    cards: list[list[tuple[str, str]]] = [[]]
    counts = [1]
    counts_first = bool(match.things) and match.things[0][0] == "times"
    for kind, value in (each for each in match.things if each[0] not in _SEALED):
        axis = next((set(each) for each in VOTE_PARTS.values() if value in each), set())
        is_next = kind in ("and", "card") or any(each in axis for _, each in cards[-1])
        if cards[-1] and (is_next or (kind == "times" and counts_first)):
            cards.append([])
            counts.append(1)
        if kind == "times":
            counts[-1] = int(value)
        elif kind != "and":
            cards[-1].append((kind, value))
    return [card for card, count in zip(cards, counts, strict=True) for _ in range(count)]
