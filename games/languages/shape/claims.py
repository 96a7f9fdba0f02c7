"""Its ways to make a stock claim in talk, and to ask a bot for one."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from games.languages.shape.fields import Pattern, Words


@dataclass(frozen=True, kw_only=True)
class Claims:
    # By claim, each a whole sentence. `<nation>`, `<part>`, `<slot>`, `<card>` and `<seat>` stand
    # for those words, in any language. A space also stands for none.
    forms: Mapping[str, tuple[Pattern, ...]] = field(default_factory=dict)
    before: Pattern = ""  # These two change nothing.
    after: Pattern = ""
    condition: Pattern = ""  # in a sentence that claims nothing outright
    nations: Words = field(default_factory=dict)  # beyond those of `Moves`
    cards: Words = field(default_factory=dict)  # beyond their names in the catalog
    # By topic, `saw` or `side`: each a whole question, without the name of whoever is asked.
    # A space also stands for none. End one with `\?` if only that mark makes it a question.
    questions: Mapping[str, tuple[Pattern, ...]] = field(default_factory=dict)
    filler: Pattern = ""  # around a question or a name
    joiner: Pattern = ""  # a word between two questions or names
    title: Pattern = ""  # glued to the end of a name
