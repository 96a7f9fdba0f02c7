"""Finds who is asked, by name, what they saw or which side they are on.

A clause counts only if it is nothing but such a question, with names before or after it.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from engine.bots import Topic
from games import languages
from games.languages import any_of
from games.presenters.text.claim_reading import fold, plain_words, seat_named
from games.presenters.text.terms import Names

_MOST_WORDS = 20  # in a clause
_AT_AN_END = range(5)  # how many words may stand on either side of the question
_SENTENCE = re.compile(r"[^.!?\n]++[.!?]*+")
_BREAK = re.compile(rf"[,;:—–]| - |\b{any_of(lambda each: each.claims.joiner)}\b")
_FILLER = any_of(lambda each: each.claims.filler)
_TITLE = re.compile(rf"{any_of(lambda each: each.claims.title)}$")
_FORMS = [
    (Topic(topic), re.compile(rf"(?:{_FILLER} )*(?:{loose})(?: {_FILLER})*\??"))
    for language in languages.ALL
    for topic, forms in language.claims.questions.items()
    for loose in ["|".join(forms).replace(" ", " ?")]
]


class Question(NamedTuple):
    seat: int
    topic: Topic


class _Clause(NamedTuple):
    seats: list[int]
    topic: Topic | None  # None: it is names alone.


def questions_in(text: str, names: Names) -> list[Question]:
    seat_of = cache(lambda word: _seat(word, names))
    found: list[Question] = []
    called: list[int] = []  # "Kraken! What did you see?"
    unaddressed: list[Topic] = []  # "What did you see? Kraken?"
    for sentence in _SENTENCE.findall(fold(text)):
        mark = "?" if "?" in sentence else ""
        read = [next(_read(each, mark, seat_of), None) for each in _BREAK.split(sentence)]
        clauses = [each for each in read if each]
        named = [seat for each in clauses if not each.topic for seat in each.seats]
        asked = [(each.seats, each.topic) for each in clauses if each.topic]
        if not asked and all(read):
            found += [Question(seat, topic) for seat in named for topic in unaddressed]
            called, unaddressed = named or called, []
            continue
        called, unaddressed = named or called if asked else [], []
        for seats, topic in asked:
            called = [*named, *seats] or called
            found += [Question(seat, topic) for seat in called]
            unaddressed += [] if called else [topic]
    return list(dict.fromkeys(found))


def _read(clause: str, mark: str, seat_of: Callable[[str], int | None]) -> Iterator[_Clause]:
    words = plain_words(clause).split()
    if len(words) > _MOST_WORDS:
        return
    for before, after in product(_AT_AN_END, repeat=2):
        if before + after > len(words):
            continue
        middle = " ".join(words[before : len(words) - after])
        topic = next((topic for topic, form in _FORMS if form.fullmatch(middle + mark)), None)
        if topic or not middle:
            ends = [*words[:before], *words[len(words) - after :]]
            others = [word for word in ends if not re.fullmatch(_FILLER, word)]
            if all(map(seat_of, others)):
                yield _Clause([*filter(None, map(seat_of, others))], topic)


def _seat(word: str, names: Names) -> int | None:
    numbers = {f"@{seat}": seat for seat in names}
    name = word.lstrip("@")
    found = numbers.get(word) or seat_named(name, names) or seat_named(_TITLE.sub("", name), names)
    return int(found) if found else None
