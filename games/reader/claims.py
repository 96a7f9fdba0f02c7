"""Finds the claims in talk, and its questions to bots. Each must be the whole of a clause."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from games.common.parsing.names import Players
from games.common.parsing.text import bare, fold
from games.reader import words
from games.reader.courtesy import trimmed
from games.reader.templates import Match, matches

_MOST_CLAUSES = 16  # That are read in one message.
_MOST_CLAIMS = 8
_SENTENCE = re.compile(r"[^.!?\n]++[.!?]*+")
_PAUSE = re.compile(r"[,;:—–]| - ")
_CALLED = re.compile(r"^(?>(?:\s*+@\S++)+)")
_ENDINGS = re.compile(rf"{words.either(words.listed('endings'))}{{0,3}}")
_AROUND = ("asides", "flourishes", "courtesies")


class Claim(NamedTuple):
    code: str
    language: str  # In which it was typed.


def claims_in(text: str, names: Mapping[int, str]) -> tuple[Claim, ...]:
    return _claims_in(text, tuple(names.items()))


@lru_cache(2048)  # Each page shows the same talk again.
def _claims_in(text: str, names: tuple[tuple[int, str], ...]) -> tuple[Claim, ...]:
    if words.any_word("jokes").search(bare(text)):
        return ()
    players = Players(dict(names))
    told = [each for each in _SENTENCE.findall(fold(text)) if not _is_in_doubt(each)]
    clauses = [clause for each in told for clause in _PAUSE.split(each)][:_MOST_CLAUSES]
    found = {claim.code: claim for each in clauses for claim in _claims(each, players)}
    return tuple(found.values())[:_MOST_CLAIMS]


def _is_in_doubt(sentence: str) -> bool:
    is_conditional = words.any_word("conditions").search(bare(sentence))
    return bool("?" in sentence or is_conditional or words.pattern("condition").search(sentence))


def _claims(clause: str, players: Players) -> Iterator[Claim]:
    found = _match(clause, "claims", players) or _match(_CALLED.sub("", clause), "claims", players)
    if found:
        ends = found.all("nation", "part", "card", "risk")
        for subject in found.all("slot", "seat") or [""]:
            if found.name != "slot" or subject in list("12345"):
                yield Claim(" ".join(filter(None, [found.name, subject, *ends])), found.language)
        return
    joined = words.any_word("joiners").split(clause)
    pieces = [piece for each in joined for piece in words.pattern("joint").split(each)]
    for piece in pieces if 1 < len(pieces) <= _MOST_CLAIMS else ():
        yield from _claims(piece, players)


def _match(clause: str, section: str, players: Players) -> Match | None:
    for text in trimmed(bare(words.pattern("laughter").sub(" ", clause)), *_AROUND):
        if found := [m for m in matches(text, section, players) if "me" not in m.all("seat")]:
            return found[0] if len({each[:2] for each in found}) == 1 else None
    return None


def questions_in(text: str, names: Mapping[int, str]) -> list[tuple[int, str]]:
    """Who is asked by name, and about what. Being spoken to at all is the topic `other`."""
    players = Players(names)
    found: list[tuple[int, str]] = []
    called: list[int] = []  # "Kraken! What did you see?"
    unaddressed: list[str] = []  # "What did you see? Kraken?"
    for sentence in _SENTENCE.findall(fold(text))[:_MOST_CLAUSES]:
        sections = ["questions", *["questions with a mark"] * ("?" in sentence)]
        named: list[int] = []
        topics: list[str] = []
        is_whole = True
        for piece in _PAUSE.split(words.any_word("joiners").sub(",", sentence))[:_MOST_CLAUSES]:
            seats, rest = _addressed(piece, players, names)
            asked = next(filter(None, (_match(rest, each, players) for each in sections)), None)
            named += seats if asked or not rest else []
            topics += [asked.name] if asked else []
            is_whole &= bool(asked or not rest)
        first, rest = _addressed(_PAUSE.split(sentence)[0], players, names)
        found += [(seat, "other") for seat in first + named if "?" in sentence or not rest]
        called = named or called if topics or is_whole else []
        topics = topics or (unaddressed if is_whole else [])
        found += [(seat, topic) for seat in called for topic in topics]
        unaddressed = [] if called else topics
    return list(dict.fromkeys(found))


def _addressed(clause: str, players: Players, names: Mapping[int, str]) -> tuple[list[int], str]:
    """The players whom it names at either end, and the rest of it."""
    rest = words.pattern("laughter").sub(" ", clause).split()[:24]
    seats: list[int] = []
    for end in (0, -1):
        while rest and not _match(" ".join(rest), "questions", players):  # "Do you trust Ann?"
            word = bare(rest[end])
            name = players.opening(word)
            if rest[end].startswith("@") and word.isdecimal() and int(word[:2]) in names:
                seats.append(int(word[:2]))
            elif len(players.seats(name)) == 1 and _ENDINGS.fullmatch(word[len(name) :]):
                seats += players.seats(name)
            elif word and not words.any_word(*_AROUND).fullmatch(word):
                break
            rest.pop(end)
    return seats, " ".join(rest)
