"""Vote cards, named by their number in the mail or by any of their parts."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from games.replies.grammar.situation import Cause, Choice, Situation
from games.replies.grammar.vocabulary import Meaning, Sort

_POSITION = {
    "cannon": 0,
    "torch": 0,
    "water": 0,
    "british": 1,
    "french": 1,
    "skull": 2,
    "wheel": 2,
}
_TIMES = {"once": 1, "twice": 2, "thrice": 3}
# The parts that count in each kind of vote.
VOTED_WITH = {
    "attack": ("cannon", "torch", "water"),
    "mutiny": ("skull", "wheel"),
    "brawl": ("british", "french"),
}


def describe_cards(arguments: Sequence[Meaning]) -> list[list[str]] | None:
    """Group the words by card: a number is one card, and a repeated sort of part begins one."""
    cards: list[list[str]] = []
    for sort, value in arguments:
        if sort not in (Sort.NUMBER, Sort.PART, Sort.NATION):
            return None
        last = cards[-1] if cards else None
        if (
            last is None
            or sort is Sort.NUMBER
            or any(_POSITION.get(part) in (None, _POSITION[value]) for part in last)
        ):
            cards.append([value])
        else:
            last.append(value)
    return cards


def repeated(reading: Sequence[Meaning]) -> list[Meaning] | None:
    """The cards' words, with "both torches" written out. None if a count fits no card."""
    done: list[Meaning] = []
    waiting: list[Meaning] = []
    ahead = 1
    for sort, value in reading:
        times = _TIMES.get(value) if sort is Sort.FILLER else None
        if times and waiting:
            cards = describe_cards(waiting)
            if not cards or ahead > 1:
                return None
            done += waiting + waiting[-len(cards[-1]) :] * (times - 1)
            waiting = []
        elif times:
            ahead = times
        elif sort not in (Sort.FILLER, Sort.VERB, Sort.DIRECTION):
            waiting.append((sort, value))
    if ahead > 1 and len(describe_cards(waiting) or ()) == ahead:
        ahead = 1  # "both 1 and 3"
    if ahead > 1 and (done or len(describe_cards(waiting) or ()) != 1):
        return None
    return done + waiting * ahead


def choose_cards(verb: str, arguments: Sequence[Meaning], situation: Situation) -> Choice | Cause:
    wanted = describe_cards(arguments)
    if not wanted or len(wanted) > 5:
        return Cause.INCOMPLETE
    if all(len(parts) == 3 for parts in wanted):
        return Choice(_move(verb, ["-".join(sorted(p, key=_POSITION.__getitem__)) for p in wanted]))
    if verb != situation.kind:
        return Cause.NO_SUCH_CARD
    moves = list(dict.fromkeys(_fitting(verb, wanted, situation)))
    if not moves and len(wanted) == 2:  # "vote 3: water" may name one card twice
        number, parts = sorted(wanted, key=lambda parts: not parts[0].isdecimal())
        if number[0].isdecimal() and not parts[0].isdecimal():
            moves = list(
                set(_fitting(verb, [number], situation)) & set(_fitting(verb, [parts], situation))
            )
    if not moves:
        by_number = all(parts[0].isdecimal() for parts in wanted)
        numbers = [int(parts[0]) for parts in wanted] if by_number else []
        if numbers and all(1 <= number <= len(situation.cards) for number in numbers):
            return Choice(_move(verb, [situation.cards[number - 1] for number in numbers]))
        return Cause.NO_SUCH_CARD
    return Choice(moves[0], first_of_several=len(moves) > 1)


def _fitting(verb: str, wanted: list[list[str]], situation: Situation) -> Iterator[str]:
    """The legal moves that fit, those with the earliest cards of the mail's list first."""
    order = {card: index for index, card in reversed(list(enumerate(situation.cards)))}
    plays = [move.split()[1:] for move in situation.legal if move.startswith(f"{verb} ")]
    plays.sort(key=lambda cards: sorted(order.get(card, len(order)) for card in cards))
    for cards in plays:
        if len(cards) == len(wanted) and any(
            all(_fits(card, parts, situation) for card, parts in zip(turned, wanted, strict=True))
            for turned in permutations(cards)
        ):
            yield _move(verb, cards)


def _fits(card: str, parts: list[str], situation: Situation) -> bool:
    if parts[0].isdecimal():
        number = int(parts[0])
        return number >= 1 and situation.cards[number - 1 : number] == (card,)
    return set(parts) <= set(card.split("-"))


def _move(verb: str, cards: Sequence[str]) -> str:
    return " ".join([verb, *sorted(cards)])
