"""The word lists of every language, as one. languages/en/words.yaml explains them."""

import re
from collections.abc import Iterable
from functools import cache

from games import languages
from games.common.parsing.text import SYLLABLE, bare, fold, squeezed

_FILES = list(languages.data("words").values())


@cache
def meanings(section: str) -> list[tuple[str, str, str]]:
    """Each spelling, with the kind of thing that it names, and which."""
    return [
        (spelling, kind, value)
        for each in _FILES
        for kind, values in each.get(section, {}).items()
        for value, spellings in values.items()
        for spelling in languages.split(spellings)
    ]


def terms(section: str) -> list[tuple[str, str]]:
    listed = (pair for each in _FILES for pair in each.get(section, {}).items())
    return [(word, term) for term, spellings in listed for word in languages.split(spellings)]


def value_of(kind: str, text: str) -> str | None:
    """What the whole text names."""
    wanted = squeezed(text) or fold(text).strip()
    listed = (each for each in meanings("values") if each[1] == kind)
    return next((value for word, _, value in listed if (squeezed(word) or word) == wanted), None)


def listed(*names: str) -> list[str]:
    lists = (each.get("lists", {}).get(name, "") for each in _FILES for name in names)
    return [word for spellings in lists for word in languages.split(spellings)]


def openings() -> dict[str, str]:
    """The command that each spelling begins."""
    files = [each.get("openings", {}) for each in languages.data("templates").values()]
    return {
        fold(word): name for each in files for name in each for word in languages.split(each[name])
    }


def either(spellings: Iterable[str]) -> str:
    """A pattern that tries the longest first. Between syllables, a space may be left out."""
    patterns = (
        re.escape(each).replace(r"\ ", " ?" if SYLLABLE.search(each) else "[ -]")
        for each in sorted(set(spellings), key=lambda each: (-len(each), each))
    )
    return f"(?:{'|'.join(patterns) or '(?!)'})"


@cache
def any_word(*names: str) -> re.Pattern[str]:
    """Finds a word of these lists in bare text."""
    return re.compile(rf"(?<!\S){either(map(bare, listed(*names)))}(?!\S)")


@cache
def pattern(name: str) -> re.Pattern[str]:
    """For folded text."""
    patterns = (each.get("patterns", {}).get(name) for each in _FILES)
    return re.compile("|".join(f"(?:{each})" for each in patterns if each) or "(?!)")
