"""Cuts text into words, and marks those that name a thing: a slot, a player, a card, a day."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import fuzz, process

from games.common.parsing import days, zones
from games.common.parsing.text import SYLLABLE, SYLLABLES, bare, fold
from games.reader import words
from games.reader.situation import Situation

MOST_TERMS = 3
_THINGS = {
    fold(word): (kind, value)
    for word, kind, value in [*words.meanings("hints"), *words.meanings("things")]
    if kind != "seat"
}
_TERMS = {
    word: value for word, (kind, value) in _THINGS.items() if kind in ("card", "role", "part")
}
_TERMS |= dict(words.terms("terms"))
_VAGUE_TERMS = dict(words.terms("vague terms"))
_ENDING = re.compile(rf"{words.either(words.listed('endings'))}|(?!\w)")
_EVERYDAY = frozenset(words.listed("everyday"))
_LETTER = rf"[^\W\d_{SYLLABLES}]"
_WORD = re.compile(rf"\d+|{_LETTER}+(?:['-]{_LETTER}+)?|[^\W\d_]+|\.\.+|\n|\S")


class Token(NamedTuple):
    word: str
    kind: str = ""  # Of the thing that it names, if any.
    value: str = ""


def _finder(spellings: list[str]) -> re.Pattern[str]:
    """A word in letters stands apart. Syllables need not, but one alone is too easily found."""
    syllables = [each for each in spellings if SYLLABLE.search(each)]
    apart = words.either(set(spellings) - set(syllables))
    long = words.either(each for each in syllables if len(each) > 1)
    short = words.either(each for each in syllables if len(each) == 1)
    return re.compile(
        rf"(?<!{_LETTER}){apart}(?!{_LETTER})|{long}|(?<!{SYLLABLE.pattern}){short}(?={_ENDING.pattern})"
    )


def _key(word: str) -> str:
    return re.sub("[ -]", "", word)


_THING, _TERM = _finder(list(_THINGS)), _finder([*_TERMS, *_VAGUE_TERMS])
_BY_KEY = {_key(word): thing for word, thing in _THINGS.items()}
_TERM_BY_KEY = {_key(word): term for word, term in (_VAGUE_TERMS | _TERMS).items()}
# A syllable comes apart, so that one wrong key is one wrong letter.
_LONG = {
    letters: thing
    for word, thing in _BY_KEY.items()
    if len(letters := unicodedata.normalize("NFD", word)) > 4
    and thing[0] not in ("number", "ordinal")
}


def tag(text: str, situation: Situation) -> list[Token]:
    """`text` is folded."""
    spans = [(each.start(), each.end(), *_BY_KEY[_key(each[0])]) for each in _THING.finditer(text)]
    spans += [(start, end, "day", "") for start, end in days.spans(text)]
    spans += [(start, end, "zone", zone) for start, end, zone in zones.zones_in(text)]
    tokens: list[Token] = []
    at = 0
    for start, end, kind, value in sorted(spans, key=lambda each: (each[0], -each[1])):
        if start >= at and not (kind != "day" and situation.players.seats(bare(text[start:end]))):
            tokens += [*_words(text[at:start], situation), Token(text[start:end], kind, value)]
            at = end
    tokens += _words(text[at:], situation)
    later = (each for before, each in pairwise(tokens) if not _is_one_name(before, each))
    return [*tokens[:1], *later]


def _is_one_name(first: Token, second: Token) -> bool:
    return first.kind == "seat" and first[1:] == second[1:] and not is_everyday(first)


def is_everyday(token: Token) -> bool:
    """Whether a name may be just a word, as Will's is."""
    return token.kind == "seat" and token.word in _EVERYDAY


def _words(text: str, situation: Situation) -> Iterator[Token]:
    for word in _WORD.findall(text):
        if word.isdecimal():
            yield Token(word, "number" if len(word) < 3 else "", word)
        elif name := _name(word, situation):
            spelled, seats, rest = name
            yield Token(spelled, "seat", " ".join(map(str, seats)))
            yield from [Token(rest)] * bool(rest)
        else:
            yield Token(word, *_misspelt(word))


def _name(word: str, situation: Situation) -> tuple[str, tuple[int, ...], str] | None:
    players, (stem, mark, possessive) = situation.players, word.partition("'")
    if not SYLLABLE.match(stem):
        seats = players.seats(bare(stem))
        if not seats and len(stem) > 3 and not _misspelt(stem)[0]:
            near = process.extractOne(stem, players.spellings, scorer=fuzz.ratio, score_cutoff=85)
            seats = players.seats(near[0]) if near else ()
        return (stem, seats, mark + possessive) if seats else None
    name = players.opening(word)
    rest = word[len(name) :]
    is_a_name = len(name) > 1 or (name and _ENDING.match(rest))
    return (name, players.seats(name), rest) if is_a_name else None


@lru_cache(2048)
def _misspelt(word: str) -> tuple[str, str]:
    letters = unicodedata.normalize("NFD", word)
    alike = [each for each in _LONG if each[0] == letters[0]] if len(letters) > 3 else []
    near = process.extractOne(letters, alike, scorer=fuzz.ratio, score_cutoff=83)
    return _LONG[near[0]] if near else ("", "")


def terms_in(text: str) -> list[str]:
    """The words of the game that folded text asks about."""
    found = [_TERM_BY_KEY[_key(each)] for each in _TERM.findall(text)]
    misspelt = (_misspelt(each) for each in _WORD.findall(text))
    exact = [each for each in found if each not in _VAGUE_TERMS.values()]
    exact = exact or [value for kind, value in misspelt if kind in ("card", "role", "part")]
    return list(dict.fromkeys(exact or found))[:MOST_TERMS]
