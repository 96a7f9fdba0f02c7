"""What the ranker sees of a reply: bags of features, and which weights each candidate takes."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from games.common.parsing.text import fold
from games.reader import words
from games.reader.candidates import ELSE, Candidate, candidates
from games.reader.situation import Situation
from games.reader.tagger import Token, is_everyday, tag

TALK_MARK = "§"  # It stands for `say`.
_LONGEST, _MOST_MENTIONS, _REACH = 600, 12, 6
_STOPS = {".", ",", "!", "?", ";", ":", "...", "-", "—", "\n", "(", ")", TALK_MARK}
_AS_TYPED = ("", "verb", "role", "language")  # Any other thing is seen only as its kind.
# Which kinds of mention can point at each handle of a candidate.
_POINTERS = {
    **dict.fromkeys(("slot", "card"), ("number", "ordinal")),
    **dict.fromkeys(("nation", "source"), ("nation",)),
    **dict.fromkeys(("seat", "passenger", "crew"), ("seat",)),
    **{each: (each,) for each in ("role", "place", "verb", "zone", "language")},
    "seat": ("seat", "number"),
    "option": ("ordinal",),
    "part": ("part", "nation"),
    "repeated": ("part", "number"),
}


class Problem(NamedTuple):
    """A candidate's score is the sum, over its pairs, of that bag's weights for that class."""

    candidates: list[Candidate]
    bags: list[set[str]]
    pairs: list[list[tuple[int, str]]]


def problem(text: str, situation: Situation) -> Problem:
    folded = fold(text if len(text) <= _LONGEST else f"{text[: _LONGEST - 200]} {text[-200:]}")
    tokens = tag(folded[: 2 * _LONGEST], situation)
    reply = _Words(tokens, situation)
    mentions = [at for at, each in enumerate(tokens) if each.kind][-_MOST_MENTIONS:]
    bags = [reply.whole(), _context(situation), *map(reply.around, mentions)]
    found = list(candidates(folded, tokens, situation))
    things = [(tokens[at].kind, set(tokens[at].value.split())) for at in mentions]
    shapes: dict[tuple[str, ...], int] = {}
    pairs = []
    for _, group, classes, handles, _ in found:
        own = [(bag, each) for each in classes for bag in (0, 1)]
        hits, misses = set[tuple[str, str]](), set[tuple[str, str]]()
        for bag, (kind, values) in enumerate(things, 2):
            pointed = [each for each in handles if kind in _POINTERS.get(each, ())]
            for handle in pointed:
                is_hit = not values.isdisjoint(handles[handle])
                (hits if is_hit else misses).add((handle, min(values)))
                names = (ELSE if group == ELSE else "any", handle, f"{classes[0]} {handle}")
                own += [(bag, f"{each} {is_hit}") for each in names]
            if not pointed:
                own.append((bag, f"{classes[0] if handles else group} aside"))
        if handles:
            if (shape := _shape(hits, misses)) not in shapes:
                shapes[shape] = len(bags)
                bags.append(set(shape))
            own += [(shapes[shape], "shape"), (shapes[shape], f"shape {classes[0]}")]
        pairs.append(own)
    return Problem(found, bags, pairs)


def scale(bag: set[str]) -> float:
    """So that a long reply does not count for more than a short one."""
    return 1.0 if len(bag) <= 4 else float(2 / len(bag) ** 0.4)


def _shape(hits: set[tuple[str, str]], misses: set[tuple[str, str]]) -> tuple[str, ...]:
    """Which of its handles the reply names, and for which it names something else."""
    hit, missed = sorted(each for each, _ in hits), sorted({each for each, _ in misses})
    return f"{hit}", f"{hit}/{missed}", f"{len(hits)}", f"{len(hits)}/{len(misses)}"


def _context(situation: Situation) -> set[str]:
    unasked = "vote" if situation.votes else situation.stage
    asked = situation.vote_kind or situation.kind or unasked
    flags = {"ahead": situation.ahead is not None, "stale": situation.is_stale}
    flags |= {"chat": situation.is_chat, "whispered": bool(situation.whisperers)}
    return {"always", f"asked {asked}", *(name for name, is_so in flags.items() if is_so)}


@lru_cache(4096)
def _grams(word: str) -> tuple[str, ...]:
    """The word and its pieces, so that a new form or a typo is like a known one."""
    if word.isupper():
        return (word,)
    letters = f"<{unicodedata.normalize('NFD', word)}>"
    sizes = (4,) if word.isascii() else (3, 4, 6)
    length = min(len(letters), 30)
    return (word, *(letters[at : at + n] for n in sizes for at in range(length - n + 1)))


class _Words:
    def __init__(self, tokens: Sequence[Token], situation: Situation) -> None:
        self.tokens = tokens
        self.words = [_seen_as(each, situation) for each in tokens]
        self.padded = ["^", "^", *self.words, "$", "$", "$"]
        is_break = words.pattern("break").fullmatch
        breaks = (word in _STOPS or bool(is_break(word)) for word in self.words)
        self.clauses = list(accumulate(breaks, initial=0))[:-1]
        placed = list(zip(self.clauses, self.words, strict=True))
        self.denied = {n for n, word in placed if words.pattern("denial").fullmatch(word)}
        self.asked = {n for n, word in placed if word == "?"}
        self.last = max((n for n, word in placed if word.isalpha()), default=0)
        self.talk = TALK_MARK * (TALK_MARK in self.words)

    def _mood(self, at: int) -> str:
        clause = self.clauses[at]
        return "!" * (clause in self.denied) + "?" * (clause in self.asked) + self.talk

    def whole(self) -> set[str]:
        bag = {f"length {min(len(self.words) // 3, 6)}"}
        bag |= {f"{a} {b}" for a, b in zip(self.padded[1:], self.padded[2:-2], strict=False)}
        for at, (word, token) in enumerate(zip(self.words, self.tokens, strict=True)):
            mood = self._mood(at)
            bag |= {f"word {word}", *(mood + each for each in _grams(word))}
            if self.clauses[at] == self.last:
                bag.add(f"last {mood}{word}")
            if token.kind:
                bag.add(f"{mood}{token.kind}={token.value if token.kind in _AS_TYPED else ''}")
        return bag

    def around(self, at: int) -> set[str]:
        token, (far_left, left, _, right, far_right, _) = self.tokens[at], self.padded[at : at + 6]
        kind, clause = token.kind, self.clauses[at]
        is_last = not any(each.kind == kind for each in self.tokens[at + 1 :])
        is_first = not any(each.kind == kind for each in self.tokens[:at])
        bag = {
            *("mention", f"is {kind}", f"mood {self._mood(at)}", f"{kind} {is_first} {is_last}"),
            *(f"< {left}", f"> {right}", f"<< {far_left}", f">> {far_right}", f"{left} _ {right}"),
            *(f"< {far_left} {left}", f"> {right} {far_right}"),
            *(f"{left} {kind}", f"{kind} {right}", f"in the last clause {clause == self.last}"),
        }
        is_spelled = kind in ("number", "ordinal", "verb") and not token.word.isdecimal()
        if is_spelled or is_everyday(token):
            bag |= {f"spelled {token.word}", f"{left} {token.word}", f"{token.word} {right}"}
        for other in range(max(0, at - _REACH), min(len(self.words), at + 2 * _REACH)):
            word, apart = self.words[other], self.clauses[other] - clause
            if other != at and not apart and other <= at + _REACH:
                bag |= {"<>"[other > at] + each for each in _grams(word)}
                if self.tokens[other].kind == "verb":
                    bag.add(f"with {self.tokens[other].value}")
            elif 0 < apart < 3:
                bag.add(f"then {word}")
            elif apart == -1:
                bag.add(f"after {word}")
        return bag


def _seen_as(token: Token, situation: Situation) -> str:
    if token.kind in _AS_TYPED or is_everyday(token):
        return token.word
    is_writer = token.kind == "seat" and token.value == str(situation.seat)
    return "WRITER" if is_writer else "EVENT" if token.kind == "card" else token.kind.upper()
