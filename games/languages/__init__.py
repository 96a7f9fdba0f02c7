"""The site's languages. Each folder here is one, named by its code, and holds its data files."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from games.languages.shape import Language, Mail, Pattern, Script, Spellings

SOURCE = "en"  # The language of the sentences in the code, which needs no catalog.


@cache
def data(name: str) -> dict[str, Any]:
    """Each language's `name`.yaml, by its code. Every value in it is text, even `no` and `1`."""
    folders = sorted(files(__name__).iterdir(), key=lambda each: (each.name != SOURCE, each.name))
    paths = {each.name: each / f"{name}.yaml" for each in folders}
    found = {code: path.read_bytes() for code, path in paths.items() if path.is_file()}
    return {code: yaml.load(text, yaml.CBaseLoader) for code, text in found.items()}


def _language(code: str, said: dict[str, Any]) -> Language:
    script, mail = Script(**said.get("script", {})), Mail(**said.get("mail", {}))
    return Language(**{**said, "code": code, "script": script, "mail": mail})


ALL = tuple(_language(code, said) for code, said in data("language").items())
BY_CODE = {each.code: each for each in ALL}
TRANSLATED = ALL[1:]
NAMES = ", ".join(each.name for each in ALL)
CODES_AND_NAMES = ", ".join(f"{each.code} ({each.name})" for each in ALL)


def split(spellings: Spellings) -> list[str]:
    return [each.strip() for each in spellings.split(",") if each.strip()]


def any_of(field: Callable[[Language], Pattern]) -> Pattern:
    """One group that matches the field of any language, and nothing if none has it."""
    return f"(?:{'|'.join(filter(None, map(field, ALL))) or '(?!)'})"


def spellings(field: Callable[[Language], Spellings]) -> list[str]:
    return [spelling for each in ALL for spelling in split(field(each))]
