"""Which of the site's languages a word names."""

from contextlib import suppress
from functools import cache

from babel import Locale, UnknownLocaleError

from games import languages
from games.reader.text import fold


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
