"""The clauses of a line, and what each of them does to a move that stands beside it."""

import re
from collections.abc import Callable
from itertools import pairwise

from games import languages
from games.languages.shape import Remarks
from games.replies.grammar.situation import Situation
from games.replies.grammar.vocabulary import Sort
from games.replies.grammar.words import Word, any_folded, atoms, fold


def _folded(field: Callable[[Remarks], str]) -> re.Pattern[str]:
    return re.compile(any_folded(lambda each: field(each.moves.remarks)))


def _typed(field: Callable[[Remarks], str]) -> str:
    return languages.any_of(lambda each: field(each.moves.remarks))


FLOURISH = _folded(lambda each: each.flourish)
POLITE = _folded(lambda each: each.polite)
POLITE_TO = _folded(lambda each: each.polite_to)
COMPANY = _folded(lambda each: each.company)
REASON = _folded(lambda each: each.reason)
BACKGROUND = _folded(lambda each: each.background)
RESOLVE = _folded(lambda each: each.resolve)
DENIAL = _folded(lambda each: each.denial)
HARMLESS = _folded(lambda each: each.harmless)
HEDGE = _folded(lambda each: each.hedge)
CONDITION = _folded(lambda each: each.condition)
LATER = _folded(lambda each: each.later)
CORRECTION = _folded(lambda each: each.correction)
LISTENER = _folded(lambda each: each.listener)
ADVICE = _folded(lambda each: each.advice)
REPORT = _folded(lambda each: each.report)
CLAIM = _folded(lambda each: each.claim)
QUESTION = _folded(lambda each: each.question)
GRATITUDE = _folded(lambda each: each.gratitude)
CHEER = _folded(lambda each: each.cheer)
THE_OTHER = _folded(lambda each: each.the_other)
IN_FAVOUR = _folded(lambda each: each.in_favour)
AGAINST = _folded(lambda each: each.against)
AND_VOTE = re.compile(_typed(lambda each: each.and_vote), re.IGNORECASE)
REFUSING_MARK = re.compile("[❌🚫👎🙅⛔]")
DOUBTING_MARK = re.compile("[?¿🤔🙄🤷]")

_BREAK = re.compile(
    r"(?<=[.!?;:,…~)])(?![.!?;:,…~)\d])|(?<=\D[.!?;:,…])(?=\d)|(?<=\s)(?=[-–—]\s)|(?=[(—])"
    r"|(?<=[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff])(?=\s?\w)|"
    + _typed(lambda each: each.breaks),
    re.IGNORECASE,
)


def clauses(line: str) -> list[str]:
    """As typed, so that together they are the line. Each has a word, if the line has one."""
    cuts = sorted({0, len(line), *(found.start() for found in _BREAK.finditer(line))})
    found: list[str] = []
    for start, end in pairwise(cuts):
        piece = line[start:end]
        if found and not (atoms(piece) and atoms(found[-1])):
            found[-1] += piece
        else:
            found.append(piece)
    return found


def plainly(clause: str) -> str:
    """Folded, and without its flourishes."""
    return FLOURISH.sub(" ", fold(clause).strip())


def is_polite(clause: str, situation: Situation) -> bool:
    """Nothing but greetings, apologies, cheers and the writer's own name."""
    text, apologies = POLITE_TO.subn(" ", fold(clause).strip())
    text, greetings = POLITE.subn(" ", text)
    text = FLOURISH.sub(" ", text)
    names = situation.lexicon.words(text)
    if all(situation.seat in word.seats or (apologies and word.seats) for word in names):
        return True
    if not (apologies or greetings):
        return False
    rest = [word for word in names if not (apologies and word.seats)]
    return not atoms(COMPANY.sub(" ", " ".join(_joined(word) for word in rest))) or not atoms(
        COMPANY.sub(" ", text)
    )


def is_only_names(clause: str, situation: Situation) -> bool:
    """Of players, or such as "captain"."""
    return all(word.seats for word in situation.lexicon.words(COMPANY.sub(" ", fold(clause))))


def calls_someone(clause: str, situation: Situation) -> bool:
    """As "Tom," and "Hey Tom!" do, or a clause that opens with a name and a calling word."""
    text = fold(clause).strip()
    words = situation.lexicon.words(POLITE.sub(" ", text))
    if not words:
        return False
    if not is_other(words[0], situation):
        return not atoms(COMPANY.sub(" ", text))
    rest = [word for word in words if not word.seats]
    return not rest or text.startswith("@") or _is_calling(words[1], text)


def is_other(word: Word, situation: Situation) -> bool:
    return word.sort is Sort.SEAT and situation.seat not in word.seats


def _is_calling(word: Word, text: str) -> bool:
    return bool(COMPANY.fullmatch(word.text) and re.search(rf"{re.escape(word.text)}\b", text))


def _joined(word: Word) -> str:
    return word.text if word.text.isascii() else word.text.replace(" ", "")
