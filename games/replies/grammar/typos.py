"""The word of a legal move that a mistyped one was probably meant to be."""

import re
import unicodedata
from collections.abc import Collection

from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.replies.grammar.situation import Situation
from games.replies.grammar.vocabulary import Sort
from games.replies.grammar.words import spellings

_WORD = re.compile(r"[^\W\d_]++(?:'[a-z]++)?")
_STRETCHED = re.compile(r"(\w)\1{2,}+")
_SHORTEST, _LONGEST = 3, 16  # in letters, of which a syllable has two or three
_MENDED = (Sort.VERB, Sort.PLACE, Sort.NATION, Sort.PART)


def _letters(word: str) -> str:
    return unicodedata.normalize("NFD", word)


_BY_VALUE: dict[str, dict[str, str]] = {}
for _atoms, (_sort, _value) in spellings().items():
    _word = "".join(_atoms)
    if _sort in _MENDED and (len(_atoms) == 1 or (len(_atoms) <= 4 and not _word.isascii())):
        _BY_VALUE.setdefault(_value, {})[_letters(_word)] = _word


class Typos:
    def __init__(self, situation: Situation, values: Collection[str]) -> None:
        """`values` are the words of the notation that the legal moves use."""
        self._lexicon = situation.lexicon
        self._meant = {
            k: v for value in sorted(values) for k, v in _BY_VALUE.get(value, {}).items()
        }
        for name in self._lexicon.names:
            word = "".join(name)
            self._meant[_letters(word)] = " ".join(name) if word.isascii() else word
        self._choices = [each for each in self._meant if len(each) >= _SHORTEST]

    def mend(self, folded: str) -> str:
        return _WORD.sub(lambda found: self._mend(found[0]), folded)

    def _mend(self, word: str) -> str:
        if len(word) > _LONGEST or self._is_known(word):
            return word
        if word.isascii():
            return self._nearest(_STRETCHED.sub(r"\1", word)) or word
        # An ending may be glued on, so each beginning is tried whose rest is known.
        for end in range(len(word), 1, -1):
            if self._is_known(word[end:]) and (near := self._nearest(word[:end])):
                return near + word[end:]
        return word

    def _is_known(self, word: str) -> bool:
        return all(each.sort is not Sort.UNKNOWN for each in self._lexicon.words(word))

    def _nearest(self, word: str) -> str | None:
        letters = _letters(word)
        if len(letters) < _SHORTEST:
            return None
        allowed = 2 if len(letters) >= (6 if word.isascii() else 9) else 1
        near = process.extract(letters, self._choices, scorer=OSA.distance, score_cutoff=allowed)
        # People seldom miss the first letter, and many everyday words differ only by it.
        return next((self._meant[each] for each, _, _ in near if each[0] == letters[0]), None)
