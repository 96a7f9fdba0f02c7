"""Weighs the words of a text against each legal move, in whatever order they come."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from games import languages
from games.replies.grammar import remarks
from games.replies.grammar.cards import VOTED_WITH, choose_cards
from games.replies.grammar.moves import read_move
from games.replies.grammar.positions import countings, pointed
from games.replies.grammar.situation import Choice, Situation
from games.replies.grammar.typos import Typos
from games.replies.grammar.vocabulary import Meaning, Sort
from games.replies.grammar.words import Word, fold

_PARTS = {part for parts in VOTED_WITH.values() for part in parts}
_WITH_A_PLAYER = ("force", "letter", "maroon", "shoot", "give", "swap", "inspect")
_HINTS = [
    (value, re.compile(rf"(?<![a-z]){re.escape(fold(spelling))}(?![a-z])"))
    for spelling, value in languages.meanings(lambda each: each.moves.hints)
]
_MOST_ARGUMENTS = 6


@dataclass(frozen=True)
class Evidence:
    """What some words say of a move."""

    verbs: frozenset[str] = frozenset()
    loose: frozenset[str] = frozenset()  # verbs that are only hinted at
    numbers: tuple[str, ...] = ()
    seats: tuple[str, ...] = ()
    values: tuple[str, ...] = ()  # places, nations and parts of cards
    unknown: int = 0  # how many words are none of these
    is_own: bool = False  # The writer says that they are doing it.
    is_hinted_denial: bool = False  # "No card" is a way to abstain.
    text: str = ""  # only the words that we know

    @classmethod
    def of(cls, parts: Sequence["Evidence"]) -> "Evidence":
        parts = [each for each in parts if not each.is_empty]
        return cls(
            frozenset(verb for each in parts for verb in each.verbs),
            frozenset(verb for each in parts for verb in each.loose),
            tuple(number for each in parts for number in each.numbers),
            tuple(seat for each in parts for seat in each.seats),
            tuple(value for each in parts for value in each.values),
            sum(each.unknown for each in parts),
            any(each.is_own for each in parts),
            text=" ".join(each.text for each in parts),
        )

    @property
    def has_arguments(self) -> bool:
        return bool(self.numbers or self.seats or self.values)

    @property
    def is_empty(self) -> bool:
        return not (self.verbs or self.loose or self.has_arguments)


class Matcher:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._used = {word for move in situation.legal for word in re.split("[ -]", move)}
        if self._used & set(VOTED_WITH):
            self._used |= {"vote", *_PARTS}
        self._typos = Typos(situation, self._used)
        self._hints = [each for each in _HINTS if each[0] in self._used]

    def evidence(self, folded: str) -> Evidence:
        situation = self._situation
        hinted = {value: found for value, hint in self._hints if (found := hint.search(folded))}
        denying = {value for value, found in hinted.items() if remarks.DENIAL.search(found[0])}
        text = remarks.HEDGE.sub(_blank, remarks.plainly(folded))
        for found in hinted.values():  # A hint is no typo of something else.
            if found[0].isascii() and not situation.lexicon.words(found[0])[0].meaning:
                text = text.replace(found[0], " ")
        for value, found in hinted.items():  # "torches" can then be counted, as "torch" is.
            if value in _PARTS and found[0].isascii() and found[0].startswith(value):
                text = f"{text} {value}"
        text = self._typos.mend(text)
        words = pointed(situation.lexicon.words(text), situation)
        values = _values(words, Sort.PLACE, Sort.NATION, Sort.PART)
        return Evidence(
            verbs=frozenset(() if denying else _values(words, Sort.VERB)),
            loose=frozenset(
                denying or {verb for word in words for verb in word.loose} | set(hinted) - _PARTS
            )
            - {""},
            numbers=tuple(number for word in words for number in self._numbers(word)),
            seats=tuple(seat for word in words for seat in self._seats(word)),
            values=tuple(values or [value for value in hinted if value in _PARTS]),
            unknown=sum(self._is_strange(each) for each in text.split()),
            is_own=bool(remarks.RESOLVE.search(folded)),
            is_hinted_denial=bool(denying),
            text=" ".join(word.text for word in words if word.sort is not Sort.UNKNOWN),
        )

    def best(self, units: Sequence[Evidence]) -> list[Choice]:
        """The moves that some unit speaks for most strongly."""
        scores: dict[Choice, int] = {}
        for unit in dict.fromkeys(units):
            if not unit.is_empty:
                for choice, score in self._scores(unit):
                    scores[choice] = max(score, scores.get(choice, 0))
        top = max(scores.values(), default=0)
        best = {choice.move: choice for choice, score in scores.items() if score == top > 0}
        return list(best.values())

    def _scores(self, unit: Evidence) -> list[tuple[Choice, int]]:
        situation = self._situation
        scored = [
            (Choice(move), self._score(move, unit))
            for move in situation.legal
            if not move.startswith(("vote ", "deal "))
        ]
        weight = self._weight(kind, unit) if (kind := situation.kind) in ("vote", "deal") else 0
        if kind and weight:
            scored += [(choice, weight + 4) for choice in self._cards(kind, unit)]
        # Where the order of the words matters, as between two holds, the grammar decides.
        read = read_move(unit.text, situation, situation.lexicon)
        move = read.move if isinstance(read, Choice) else ""
        nations = [each for each in unit.values if each in VOTED_WITH["brawl"]]
        if (
            move not in situation.legal and len(nations) == 2
        ):  # People say where it comes from first.
            is_steal = situation.kind == "steal"
            move = f"steal {' '.join(nations)}" if is_steal else f"shift {nations[1]}"
        if weight and isinstance(read, Choice) and move.startswith(f"{kind} "):
            scored += [(read, weight + 4)] if move in situation.legal else []
        return [(each, score + (score > 0 and each.move == move)) for each, score in scored]

    def _weight(self, verb: str, unit: Evidence) -> int:
        """How strongly the words speak for the verb. With none, there must be little else."""
        if verb in unit.verbs:
            return 5 if unit.is_own or unit.unknown <= 6 else 0
        if verb in unit.loose:
            return 3 if unit.unknown <= (6 if unit.has_arguments or unit.is_own else 2) else 0
        if self._situation.kind == "action":
            return int(not unit.verbs and unit.unknown <= 1 + unit.is_own)
        is_about_others = unit.seats and verb not in _WITH_A_PLAYER
        most = 6 if unit.is_own else 0 if is_about_others else 1 if unit.seats else 3
        return int(unit.unknown <= most)

    def _score(self, move: str, unit: Evidence) -> int:
        verb, *rest = move.split()
        weight = self._weight(verb, unit)
        if verb == "steal" and len(unit.values) == 2 and weight:
            weight = 6  # Both holds say more than the verb does.
        if verb == "force" and unit.seats and "reveal" in unit.verbs and len(unit.numbers) == 2:
            weight = max(weight, 4)
        numbers, values = list(dict.fromkeys(unit.numbers)), list(unit.values)
        hits = misses = 0
        if verb in _WITH_A_PLAYER:
            seat = rest.pop(0)
            if seat in unit.seats:
                hits += 1
            elif not unit.seats and len(numbers) > len(rest) and numbers[0] == seat:
                hits += bool(numbers.pop(0))
            elif not (verb == "letter" and seat == str(self._situation.seat)):
                if unit.seats:
                    return 0
                misses += 1
        if verb == "steal" and len(values) == 2 and sorted(values) != sorted(rest):
            return 0
        for argument in rest:
            said = numbers if argument.isdecimal() else values
            hit = self._fit(verb, argument, said)
            if hit < 0:
                return 0
            hits, misses = hits + hit, misses + (not hit)
        spare = len(set(numbers) - set(rest)) if rest else 0
        is_weak = weight == 1 or (weight == 3 and " " in move)
        if not weight or (is_weak and not hits) or (weight == 1 and misses and verb != "steal"):
            return 0
        if weight == 1 and self._situation.kind == "action" and verb in ("maroon", "letter"):
            return 0  # A name alone is talk.
        return max(1, weight + 3 * hits - 2 * misses - 2 * spare + (2 if not misses else 0))

    def _fit(self, verb: str, argument: str, said: Sequence[str]) -> int:
        """1 if the argument is named, -1 if another is named in its place, else 0."""
        if argument.isdecimal() or verb == "steal":
            return 1 if argument in said else -(len(said) > (verb != "reveal"))
        if argument in _PARTS:
            nations = [each for each in said if each in VOTED_WITH["brawl"]]
            return 1 if argument in nations else -bool(nations)
        place, _, boat = argument.partition("-")
        places = [each for each in said if each in ("roger", "dutchman", "tortuga")]
        if places and place not in places:
            return -1
        if "boat" in said and not places:
            return 1 if boat else 0
        if "ship" in said and not places:
            return int(not boat and place != "tortuga")
        return int(bool(places) and ("boat" in said) == bool(boat or "boat" in said)) or int(
            bool(places) and verb == "wreck"
        )

    def _cards(self, verb: str, unit: Evidence) -> list[Choice]:
        """The cards that are named together, or failing that each of them."""
        named: list[Meaning] = [(Sort.PART, each) for each in unit.values if each in _PARTS]
        counting = VOTED_WITH.get(self._situation.vote_kind or "", ())
        numbers: list[Meaning] = [(Sort.NUMBER, each) for each in unit.numbers]
        singles = [each for each in named if each[1] in counting] or named or numbers
        for groups in ([numbers + named], [named], [[each] for each in singles]):
            chosen = [
                choice
                for group in groups[:_MOST_ARGUMENTS]
                if isinstance(choice := choose_cards(verb, group, self._situation), Choice)
                and choice.move in self._situation.legal
            ]
            if chosen:
                return chosen
        return []

    def _numbers(self, word: Word) -> list[str]:
        if word.is_ordinal or word.sort is Sort.POSITION:
            return [number for way in countings(word, self._situation) for number in way]
        return [word.meaning[1]] if word.meaning and word.sort is Sort.NUMBER else []

    def _seats(self, word: Word) -> list[str]:
        situation = self._situation
        if word.sort is Sort.SELF and situation.kind == "inspect":
            return [str(situation.seat)]
        return [str(seat) for seat in word.seats if seat != situation.seat]

    def _is_strange(self, typed: str) -> bool:
        words = self._situation.lexicon.words(typed)
        return any(word.sort is Sort.UNKNOWN and word.text.isalpha() for word in words)


def _values(words: Sequence[Word], *sorts: Sort) -> list[str]:
    return [word.meaning[1] for word in words if word.meaning and word.sort in sorts]


def _blank(found: re.Match[str]) -> str:
    """A hedge that is only the ending of a word stays, so that the word does."""
    return " " if found[0].isascii() else found[0]
