"""Reads the answer to a read-back: a yes, a no or a number, and whatever else was written."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from games import languages
from games.languages.shape import Answers
from games.replies.grammar import courtesy, remarks
from games.replies.grammar.commands import Commands
from games.replies.grammar.situation import Situation
from games.replies.grammar.words import fold

_LONGEST_ANSWER = 80


class Says(Enum):
    YES = auto()
    NO = auto()
    NUMBER = auto()
    LETTER = auto()  # With its reading's number.
    YES_BUT = auto()  # It only begins as a yes.


@dataclass(frozen=True)
class Answer:
    says: Says
    number: int | None = None
    rest: str = ""  # What follows, unless that is only a signature.


def _words(field: Callable[[Answers], str]) -> str:
    """Spaces are optional, and a word in Latin letters ends where its letters do."""
    spellings = sorted(map(fold, languages.spellings(lambda each: field(each.answers))), key=len)
    patterns = (
        " ?".join(map(re.escape, each.split())) + ("(?![a-z'])" if "a" <= each[-1] <= "z" else "")
        for each in reversed(spellings)
    )
    return "|".join(patterns) or "(?!)"


_SORTS = {
    "yes": _words(lambda each: each.yes),
    "no": _words(lambda each: each.no),
    "polite": _words(lambda each: each.polite),
    "label": _words(lambda each: each.number),
    "number": r"[0-9]{1,2}(?![0-9])",
    # With smileys, and what joins and colours emoji. A question mark is doubt, and is not here.
    "gap": r"[:;]-?\)|[\s.,!~^*\"()\-–—。、\ufe0f\u200d\U0001f3fb-\U0001f3ff]",
}
_PATTERNS = {sort: re.compile(pattern) for sort, pattern in _SORTS.items()}
_INSTEAD = re.compile(rf"(?:{_words(lambda each: each.instead)})[\s,:]*+", re.IGNORECASE)
_PAUSE = re.compile(r"[,.!;:。、]++|\s[-–—]\s")
_PIECE = re.compile(r"[\s,.!]++")


def read_answer(text: str, known: Commands, situation: Situation) -> Answer | None:
    """None if the text does not open with an answer."""
    lines = [line.strip() for line in text.strip().splitlines()]
    while len(lines) > 1 and _is_opening(lines[0], situation):
        lines.pop(0)
    if not lines:
        return None
    first, *talk = known.split_off_talk(lines[0])
    below = [*talk, *lines[1:]]
    if answer := _whole_line(first):
        says_more = courtesy.stray_lines(below, situation)
        rest = "\n".join(below).strip() if says_more else ""
        return Answer(answer.says, answer.number, rest)
    head, *tail = _PAUSE.split(lines[0], maxsplit=1)
    opening = _whole_line(head)
    if opening and opening.says is Says.NO and tail:  # "no attack", with no pause, is no correction
        correction = tail[0].strip()
        if lead_in := _INSTEAD.match(correction):
            correction = correction[lead_in.end() :]
        return Answer(Says.NO, rest="\n".join([correction, *lines[1:]]).strip())
    opening = opening or _whole_line(_PIECE.split(first, maxsplit=1)[0])
    return Answer(Says.YES_BUT) if opening and opening.says is Says.YES else None


def _tokens(line: str) -> list[tuple[str, str]] | None:
    """Each word with its sort, longest first. None if any is not a word of an answer."""
    if len(line) > _LONGEST_ANSWER:
        return None
    text, at, found = fold(line), 0, []
    while at < len(text):
        matches = [(each[0], s) for s, p in _PATTERNS.items() if (each := p.match(text, at))]
        if not matches:
            return None
        word, sort = max(matches, key=lambda each: len(each[0]))
        found.append((sort, word))
        at += len(word)
    return found


def _whole_line(line: str) -> Answer | None:
    if letter := re.fullmatch(r"([a-e])[.!]?", fold(line).strip()):
        return Answer(Says.LETTER, "abcde".index(letter[1]) + 1)
    tokens = _tokens(line) or []
    sorts = {sort for sort, _word in tokens} - {"polite", "gap"}
    numbers = [int(word) for sort, word in tokens if sort == "number"]
    if numbers and "yes" in sorts:
        return Answer(Says.YES_BUT)  # The number may be a slot or a card, and not a reading.
    if len(numbers) == 1 and "no" not in sorts:
        return Answer(Says.NUMBER, numbers[0])
    if sorts == {"yes"} and not remarks.CORRECTION.search(fold(line)):
        return Answer(Says.YES)
    return Answer(Says.NO) if sorts == {"no"} else None


def _is_polite(line: str) -> bool:
    tokens = _tokens(line)
    return tokens is not None and all(sort in ("polite", "gap") for sort, _word in tokens)


def _is_opening(line: str, situation: Situation) -> bool:
    return not _whole_line(line) and (_is_polite(line) or courtesy.is_courtesy(line, situation))
