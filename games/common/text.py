"""Putting people's words into sentences."""

import re
import unicodedata
from importlib import import_module

from django.utils.functional import Promise

from games import languages

NAME_LIMIT = 40

_CHOOSERS = {
    forms: import_module(f"games.languages.{each.code}.particles").choose
    for each in languages.ALL
    for forms in each.script.particles
}
_FIELD_AND_PARTICLE = re.compile(r"(\{(\w+)\}”?)\[([^\[\]]+)\]")
_PRONOUN_FORMS = [form.split() for each in languages.ALL for form in each.script.pronoun_forms]


class WithReader(str):
    """The word "you", or a list of people that starts or ends with it. No name passes for it."""

    starts = True
    ends = True


def fill(sentence: str | Promise, **values: object) -> str:
    """Like `str.format`, but a translation may ask for one of its particles: `{who}[a/b]`."""

    def with_particle(found: re.Match[str]) -> str:
        choose = _CHOOSERS.get(found[3])
        return found[1] + choose(str(values[found[2]]), found[3]) if choose else found[0]

    text = str(sentence)
    for field, value in list(values.items()):
        if isinstance(value, WithReader):
            text, values[field] = _inflect(text, "{" + field + "}", value)
    return _FIELD_AND_PARTICLE.sub(with_particle, text).format(**values)


def _inflect(sentence: str, blank: str, people: WithReader) -> tuple[str, str]:
    """Gives "you" its capital, or the form that it takes where the blank first stands."""
    before, _, after = sentence.partition(blank)
    words = str(people)
    if people.starts and (not before or before.endswith(". ")):
        words = words[:1].upper() + words[1:]
    for pronoun, follower, form in _PRONOUN_FORMS:
        if people.ends and words.endswith(pronoun) and after.startswith(follower):
            return before + blank + after.removeprefix(follower), words.removesuffix(pronoun) + form
    return sentence, words


def one_line(text: str) -> str:
    """A name as it is stored: no line breaks, and nothing that hides or reorders text."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    hidden = ("Cc", "Cf", "Cs")
    kept = (c for c in spaced if c == "\u200d" or unicodedata.category(c) not in hidden)
    return " ".join("".join(kept).split()).strip("\u200d")
