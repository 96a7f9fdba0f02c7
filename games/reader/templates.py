"""Matches bare text against the sentences in each language's templates.yaml."""

import string
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from hassil import Intents, Sentence, SlotList, TextSlotList, parse_sentence, recognize_all

from games import languages
from games.common.parsing.names import Players
from games.common.parsing.text import bare, fold, squeezed
from games.reader import words

FILES = languages.data("templates")
_MOST_WORDS = 24
_WORDS = [
    *((bare(word), kind, value) for word, kind, value in words.meanings("things")),
    *((bare(word), kind, value) for word, kind, value in words.meanings("values")),
    *((str(number), "number", str(number)) for number in range(13)),
    *((letter, "letter", letter.upper()) for letter in string.ascii_lowercase[:5]),
]


class Match(NamedTuple):
    """`look slot=1 slot=2`, of which the template's key gives some, and its lists the rest."""

    name: str
    things: tuple[tuple[str, str], ...]
    language: str

    def all(self, *kinds: str) -> list[str]:
        return [value for kind, value in self.things if kind in kinds]


def matches(text: str, section: str, players: Players) -> list[Match]:
    """Every way in which a template of that section accounts for all of the text."""
    if not text or text.count(" ") >= _MOST_WORDS:
        return []
    found = []
    for code in FILES:
        has_syllables = bool(languages.BY_CODE[code].script.syllables)
        if (intents := _intents(code, section)) and (not has_syllables or not text.isascii()):
            typed = text.replace(" ", "") if has_syllables else text
            for each in recognize_all(typed, intents, _lists(text, players, has_syllables)):
                key = each.intent.name.split()
                pairs = (word.partition("=") for word in key)
                fixed = [(kind, value) for kind, _, value in pairs if value]
                things = [(entity.name, str(entity.value)) for entity in each.entities_list]
                name = " ".join(word for word in key if "=" not in word)
                found.append(Match(name, (*fixed, *things), code))
    return list(dict.fromkeys(found))


@cache
def _intents(code: str, section: str) -> Intents | None:
    intents: dict[str, dict[str, list[object]]] = {}
    for title, keys in FILES[code].items():
        for key, sentences in keys.items() if section in languages.split(title) else ():
            data = intents.setdefault(key, {"data": []})["data"]
            data.append({"sentences": [_prepared(each, code) for each in sentences]})
    if not intents:
        return None
    parsed = Intents.from_dict({"language": code, "intents": intents})
    parsed.expansion_rules = _rules(code)
    return parsed


@cache
def _rules(code: str) -> dict[str, Sentence]:
    rules = FILES[code].get("rules", {})
    return {name: parse_sentence(_prepared(rule, code)) for name, rule in rules.items()}


def _prepared(template: str, code: str) -> str:
    folded = fold(template).replace("'", "")
    return folded.replace(" ", "") if languages.BY_CODE[code].script.syllables else folded


def _lists(text: str, players: Players, has_syllables: bool) -> dict[str, SlotList]:
    """Only what stands in this text, since hassil tries each word of a list in turn."""
    haystack = squeezed(text)
    found: dict[str, list[tuple[str, str]]] = {kind: [] for _, kind, _ in _WORDS}
    for word, kind, value in [*_WORDS, *_names(text, players)]:
        if word and (joined := word.replace(" ", "")) in haystack:
            for spelling in {joined} if has_syllables else {word, joined}:
                found[kind].append((spelling, value))
    return {
        kind: TextSlotList.from_tuples(pairs, allow_template=False) for kind, pairs in found.items()
    }


def _names(text: str, players: Players) -> Iterator[tuple[str, str, str]]:
    pieces = text.split()
    for at, piece in enumerate(pieces):
        spellings = {" ".join(pieces[at:end]) for end in range(at + 1, at + 4)}
        spellings |= {piece[:end] for end in range(1, len(piece)) if not piece.isascii()}
        for spelling in spellings | {piece[:-1]}:  # The last may be a possessive.
            yield from ((spelling, "seat", str(seat)) for seat in players.seats(spelling))
