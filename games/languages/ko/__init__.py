"""Korean."""

from games.languages.ko.answers import ANSWERS
from games.languages.ko.claims import CLAIMS
from games.languages.ko.commands import COMMANDS, ORDERS, VALUES
from games.languages.ko.intents import INTENTS
from games.languages.ko.mail import MAIL
from games.languages.ko.moves import MOVES
from games.languages.ko.prose import PROSE
from games.languages.ko.script import SCRIPT
from games.languages.shape import Language

LANGUAGE = Language(
    code="ko",
    name="한국어",
    commands=COMMANDS,
    script=SCRIPT,
    moves=MOVES,
    orders=ORDERS,
    intents=INTENTS,
    prose=PROSE,
    values=VALUES,
    mail=MAIL,
    answers=ANSWERS,
    claims=CLAIMS,
)
