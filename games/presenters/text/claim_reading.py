"""Finds the stock claims in typed talk. A sentence counts only if it is nothing but one."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from django.utils import translation

from engine.cards import EventCard
from games import languages
from games.common.spellings import Sounds, parts_of
from games.languages import any_of, meanings
from games.presenters.text.cards import card_name
from games.presenters.text.terms import Names

_LONGEST = 100  # of a sentence
_MOST = 3  # in one message
_SENTENCE = re.compile(r"[^.!?;,\n]++[.!?]*+")
_NOISE = re.compile(rf"{any_of(lambda each: each.script.laughter)}|[^\w\s'#@-]")
# Atomic groups, since Python 3.11.2 mismatches possessive ones.
_ADDRESSED = re.compile(r"^(?>(?:@\S++ )+)")
_AROUND = re.compile(
    rf"^(?>(?:{any_of(lambda each: each.claims.before)} )+)"
    rf"|(?>(?: {any_of(lambda each: each.claims.after)})+)$"
)
_TAKEN_BACK = re.compile(any_of(lambda each: each.prose.second_thoughts))
_CONDITION = re.compile(any_of(lambda each: each.claims.condition))


class Claim(NamedTuple):
    code: str
    language: str  # In which it was typed.


def claims_in(text: str, names: Names) -> list[Claim]:
    folded = fold(text)
    if _TAKEN_BACK.search(folded):
        return []
    found: dict[str, Claim] = {}
    for line in re.split(r"(?<=[.!?\n])(?![.!?])", folded):
        if "?" in line or _CONDITION.search(line):
            continue
        for sentence in _SENTENCE.findall(line):
            if len(sentence) <= _LONGEST and (claim := next(_read(sentence, names), None)):
                found.setdefault(claim.code, claim)
    return list(found.values())[:_MOST]


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def plain_words(sentence: str) -> str:
    return " ".join(_NOISE.sub(" ", sentence).split())


def _read(sentence: str, names: Names) -> Iterator[Claim]:
    plain = plain_words(sentence)
    trimmed = (_AROUND.sub("", each) for each in (plain, _ADDRESSED.sub("", plain)))
    for words in dict.fromkeys((plain, *trimmed)):
        for language, code, form in _forms():
            if found := form.fullmatch(words):
                parts = {key: _meaning(key, word, names) for key, word in found.groupdict().items()}
                if all(parts.values()):
                    yield Claim(code.format(**parts), language)


def _meaning(key: str, word: str, names: Names) -> str:
    if key == "seat":
        return seat_named(word.lstrip("@"), names)
    return word if key == "slot" else _words()[key][word.replace(" ", "")]


def seat_named(word: str, names: Names) -> str:
    folded = {seat: fold(name) for seat, name in names.items()}
    seats = [seat for seat, name in folded.items() if word == name]
    seats = seats or [seat for seat, name in folded.items() if word in parts_of(name)]
    seats = seats or list(Sounds(folded).seats(word))
    return str(seats[0]) if len(seats) == 1 else ""


@cache
def _words() -> dict[str, dict[str, str]]:
    """What each spelling means, without its spaces."""
    cards = meanings(lambda each: each.claims.cards)
    for language in languages.ALL:
        with translation.override(language.code):
            cards += [(card_name(card), str(card)) for card in EventCard]
    listed = {
        "nation": meanings(lambda e: e.moves.nations) + meanings(lambda e: e.claims.nations),
        "part": meanings(lambda each: each.moves.parts) + meanings(lambda e: e.moves.nations),
        "card": cards,
    }
    return {
        key: {fold(word).replace(" ", ""): meaning for word, meaning in pairs}
        for key, pairs in listed.items()
    }


@cache
def _forms() -> list[tuple[str, str, re.Pattern[str]]]:
    blanks = {"slot": "[1-5]", "seat": r"\S.{0,40}?"}
    for key, spellings in _words().items():
        longest_first = sorted(spellings, key=len, reverse=True)
        blanks[key] = "|".join(" ?".join(map(re.escape, word)) for word in longest_first)

    def compiled(form: str) -> re.Pattern[str]:
        loose = re.sub(r" \??", " ?", unicodedata.normalize("NFKC", form))
        return re.compile(re.sub(r"<(\w+)>", lambda at: f"(?P<{at[1]}>{blanks[at[1]]})", loose))

    return [
        (language.code, code.replace("<", "{").replace(">", "}"), compiled(form))
        for language in languages.ALL
        for code, forms in language.claims.forms.items()
        for form in forms
    ]
