"""Cuts prose into sentences and clauses, and tells a wish from a remark."""

import re
from collections.abc import Callable, Mapping

from games import languages
from games.languages.shape import Language, Pattern
from games.replies.grammar.situation import Situation
from games.replies.grammar.words import any_folded, fold


def pattern(field: Callable[[Language], Pattern]) -> re.Pattern[str]:
    return re.compile(any_folded(field))


def patterns(field: Callable[[Language], Mapping[str, Pattern]]) -> dict[str, re.Pattern[str]]:
    """By key, in the order of the first language that has each."""

    def of(key: str) -> re.Pattern[str]:
        return pattern(lambda each: field(each).get(key, ""))

    return {key: of(key) for key in dict.fromkeys(k for each in languages.ALL for k in field(each))}


HARMLESS = pattern(lambda each: each.intents.tone.harmless)
DENIAL = pattern(lambda each: each.intents.tone.denial)
HEDGE = pattern(lambda each: each.intents.tone.hedge)
PAST = pattern(lambda each: each.intents.tone.past)
OTHERS = pattern(lambda each: each.intents.tone.others)
_REQUEST = pattern(lambda each: each.intents.tone.request)
_CALLING = pattern(lambda each: each.intents.tone.calling)
_NO_NAME = pattern(lambda each: each.intents.tone.no_name)
_LAUGHTER = pattern(lambda each: each.script.laughter)
_MONTH = any_folded(lambda each: "|".join(each.values.months))
_ABBREVIATED = re.compile(rf"\b({_MONTH})\. (?=\d)")
_SENTENCE_END = re.compile(r"(?<=[.!?;~]) (?!\d+\.)|\n")
_BREAK = re.compile(r",|[–—()]| - |" + any_folded(lambda each: each.intents.tone.clause_break))


def sentences(text: str) -> list[str]:
    """Folded, with single spaces."""
    lines = (" ".join(line.split()) for line in _LAUGHTER.sub(" ", fold(text)).splitlines())
    found = _SENTENCE_END.split(_ABBREVIATED.sub(r"\1 ", "\n".join(lines)))
    return [each.strip() for each in found if each.strip()]


def clauses(sentence: str) -> list[str]:
    return [each.strip() for each in _BREAK.split(sentence) if each and each.strip()]


def is_asked(sentence: str) -> bool:
    """A question, unless it is a polite request."""
    return "?" in sentence and not _REQUEST.search(sentence)


def is_unmeant(words: str) -> bool:
    """Denied, doubted, past or somebody else's."""
    words = HARMLESS.sub(" ", words)
    return any(each.search(words) for each in (DENIAL, HEDGE, PAST, OTHERS))


def names_another(words: str, situation: Situation) -> bool:
    """A name counts only where a word begins, since syllables within one can sound like it."""
    openings = (situation.lexicon.words(each)[:1] for each in _NO_NAME.sub(" ", words).split())
    return any(
        word.seats and not word.meaning and situation.seat not in word.seats
        for opening in openings
        for word in opening
        if not _is_also_a_word(word.text, words, situation)
    )


def _is_also_a_word(name: str, words: str, situation: Situation) -> bool:
    """As "will" is in "I will"."""
    return all(word.text != name for word in situation.lexicon.words(words))


def calls_another(sentence: str, situation: Situation) -> bool:
    """Whether it opens or ends by calling a player, as in "Tom, …"."""
    parts = [part.strip() for part in sentence.split(",")]
    called = [parts[0], parts[-1]] if len(parts) > 1 else []
    if found := _CALLING.search(sentence, 1, 24):
        called.append(sentence[: found.start()])
    for part in called:
        words = situation.lexicon.words(part)
        if 0 < len(words) <= 3 and names_another(part, situation) and _only_names(part, situation):
            return True
    return bool(re.search(r"(?<!\w)@\w", sentence))


def _only_names(part: str, situation: Situation) -> bool:
    words = situation.lexicon.words(part)
    return all(word.seats or (word.meaning and not word.meaning[1]) for word in words)
