"""How a language is written, and its words for moves."""

from collections.abc import Callable
from dataclasses import dataclass, field

from games.languages.shape.fields import Pattern, Spellings, Words


@dataclass(frozen=True, kw_only=True)
class Script:
    # Letters that are read one by one, since words are not set apart: the inside of a `[...]`.
    syllables: str = ""
    ordinal: Pattern = ""  # after a number, as in 1st
    laughter: Pattern = ""  # passed over
    full_name: Pattern = ""  # a name with no space in it, whose group is the given name
    # Endings that depend on the word before. The catalog writes `{who}[a/b]`, and
    # `choose_particle(word, "a/b")` gives the one that fits.
    particles: tuple[str, ...] = ()
    choose_particle: Callable[[str, str], str] = lambda word, forms: forms


@dataclass(frozen=True, kw_only=True)
class Moves:
    """English has them all. A space also stands for a hyphen, or between syllables for none."""

    verbs: Words = field(default_factory=dict)
    places: Words = field(default_factory=dict)
    nations: Words = field(default_factory=dict)
    parts: Words = field(default_factory=dict)  # of a vote card, apart from its flag
    numbers: Words = field(default_factory=dict)
    directions: Words = field(default_factory=dict)
    myself: Spellings = ""
    either: Spellings = ""  # "or", which may stand only between the two cards of a `force`
    # Words that change nothing. None of them can deny a move, doubt it or make it a question.
    fillers: Spellings = ""
