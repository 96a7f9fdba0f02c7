"""The site's languages. Each module here that defines `LANGUAGE` is one; shape/ has the form.

Replies are read in all of them at once, so readers ask for a field of every language together.
"""

from collections.abc import Callable
from importlib import import_module
from importlib.resources import files
from pkgutil import iter_modules
from typing import Any

import yaml

from games.languages.shape import Language, Pattern, Spellings, Words

SOURCE = "en"  # The language of the sentences in the code, which needs no catalog.


def _discover() -> tuple[Language, ...]:
    modules = [import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__)]
    found: list[Language] = [each.LANGUAGE for each in modules if hasattr(each, "LANGUAGE")]
    return tuple(sorted(found, key=lambda each: (each.code != SOURCE, each.code)))


ALL = _discover()
BY_CODE = {each.code: each for each in ALL}
TRANSLATED = ALL[1:]
NAMES = ", ".join(each.name for each in ALL)
CODES_AND_NAMES = ", ".join(f"{each.code} ({each.name})" for each in ALL)


def data(name: str) -> dict[str, Any]:
    """Each language's `name`.yaml, by its code. Every value in it is text, even `no` and `1`."""
    paths = {each.code: files(__name__) / each.code / f"{name}.yaml" for each in ALL}
    found = {code: path.read_bytes() for code, path in paths.items() if path.is_file()}
    return {code: yaml.load(text, yaml.CBaseLoader) for code, text in found.items()}


def split(spellings: Spellings) -> list[str]:
    return [each.strip() for each in spellings.split(",") if each.strip()]


def any_of(field: Callable[[Language], Pattern]) -> Pattern:
    """One group that matches the field of any language, and nothing if none has it."""
    return f"(?:{'|'.join(filter(None, map(field, ALL))) or '(?!)'})"


def spellings(field: Callable[[Language], Spellings]) -> list[str]:
    return [spelling for each in ALL for spelling in split(field(each))]


def meanings(field: Callable[[Language], Words]) -> list[tuple[str, str]]:
    """Each spelling, with what it means."""
    return [
        (spelling, meaning)
        for each in ALL
        for meaning, listed in field(each).items()
        for spelling in split(listed)
    ]
