"""What a language's module can say. Only `code` and `name` are needed.

Every language's words are read from every player, so a word must not mean two things.
"""

from dataclasses import dataclass, field

from games.languages.shape.answers import Answers
from games.languages.shape.claims import Claims
from games.languages.shape.commands import Orders, Values
from games.languages.shape.fields import Pattern, Spellings, Words
from games.languages.shape.intents import Intents
from games.languages.shape.mail import Mail
from games.languages.shape.moves import Moves, Remarks, Script
from games.languages.shape.prose import Prose

__all__ = [
    "Answers",
    "Claims",
    "Intents",
    "Language",
    "Mail",
    "Moves",
    "Orders",
    "Pattern",
    "Prose",
    "Remarks",
    "Script",
    "Spellings",
    "Values",
    "Words",
]


@dataclass(frozen=True, kw_only=True)
class Language:
    code: str  # as Django writes it, in at most 8 characters: de, pt-br, zh-hans
    name: str  # in the language itself
    date_locale: str = ""  # Babel's name for how dates are written, if not that of `code`
    commands: Words = field(default_factory=dict)  # by name, as in replies/command_table.py
    script: Script = field(default_factory=Script)
    moves: Moves = field(default_factory=Moves)
    orders: Orders = field(default_factory=Orders)
    intents: Intents = field(default_factory=Intents)
    prose: Prose = field(default_factory=Prose)
    values: Values = field(default_factory=Values)
    mail: Mail = field(default_factory=Mail)
    answers: Answers = field(default_factory=Answers)
    claims: Claims = field(default_factory=Claims)
