"""Putting people's words into sentences."""

import re
import unicodedata

from django.utils.functional import Promise

from games import languages

NAME_LIMIT = 40

_CHOOSERS = {
    forms: each.script.choose_particle for each in languages.ALL for forms in each.script.particles
}
_FIELD_AND_PARTICLE = re.compile(r"(\{(\w+)\})\[([^\[\]]+)\]")


def fill(sentence: str | Promise, **values: object) -> str:
    """Like `str.format`, but a translation may ask for one of its particles: `{who}[a/b]`."""

    def with_particle(found: re.Match[str]) -> str:
        choose = _CHOOSERS.get(found[3])
        return found[1] + choose(str(values[found[2]]), found[3]) if choose else found[0]

    return _FIELD_AND_PARTICLE.sub(with_particle, str(sentence)).format(**values)


def one_line(text: str) -> str:
    """A name as it is stored: no line breaks, and nothing that hides or reorders text."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    hidden = ("Cc", "Cf", "Cs")
    kept = (c for c in spaced if c == "\u200d" or unicodedata.category(c) not in hidden)
    return " ".join("".join(kept).split()).strip("\u200d")
