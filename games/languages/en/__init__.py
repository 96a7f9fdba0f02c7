"""English. Its commands are spelled where they are declared, in replies/command_table.py."""

from games.languages.en.answers import ANSWERS
from games.languages.en.claims import CLAIMS
from games.languages.en.commands import ORDERS, VALUES
from games.languages.en.intents import INTENTS
from games.languages.en.moves import MOVES, SCRIPT
from games.languages.en.prose import PROSE
from games.languages.shape import Language

LANGUAGE = Language(
    code="en",
    name="English",
    date_locale="en_GB",  # Day before month, and no "AM".
    script=SCRIPT,
    moves=MOVES,
    orders=ORDERS,
    intents=INTENTS,
    prose=PROSE,
    values=VALUES,
    answers=ANSWERS,
    claims=CLAIMS,
)
