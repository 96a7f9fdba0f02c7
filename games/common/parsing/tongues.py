"""Which of the site's languages a word names."""

import re
from contextlib import suppress
from functools import cache

from babel import Locale, UnknownLocaleError

from games import languages
from games.common.parsing.names import Players
from games.common.parsing.text import bare, fold


@cache
def locales() -> dict[str, Locale]:
    """Babel's data for each of the site's languages that it knows."""
    found = {}
    for each in languages.ALL:
        with suppress(UnknownLocaleError, ValueError):
            found[each.code] = Locale.parse(each.date_locale or each.code.replace("-", "_"))
    return found


def read_language(text: str) -> str | None:
    """The whole text is a code, or a language's name in any of the site's languages."""
    name = " ".join(fold(text).replace("_", "-").split())
    return _codes().get(name) or _codes().get(name.partition("-")[0])


@cache
def _codes() -> dict[str, str]:
    nicknames = languages.data("tongues")
    codes: dict[str, str] = {}
    for each in reversed(languages.ALL):
        # pt is enough for pt-br, while the site has no other kind of it.
        base = each.code.partition("-")[0]
        names = [base, each.name, each.name.split()[0]]
        names += [locale.languages.get(base, base) for locale in locales().values()]
        for listed in nicknames.values():
            names += languages.split(listed.get(each.code, ""))
        codes |= {fold(name): each.code for name in names}
    return codes | {each.code: each.code for each in languages.ALL}


def written_in(text: str, players: Players) -> str | None:
    """The language whose own syllables make up most of the words, apart from names."""
    said = [word for word in bare(text).split() if word.isalpha() and not players.seats(word)]
    for each in (each for each in languages.ALL if each.script.syllables):
        if 2 * sum(bool(re.search(f"[{each.script.syllables}]", word)) for word in said) > len(
            said
        ):
            return each.code
    return None
