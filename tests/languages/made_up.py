"""A language that nobody speaks. test_adding.py puts this file into a copy of the site."""

from games.languages.shape import Language, Mail, Moves, Prose, Script, Values

LANGUAGE = Language(
    code="qx-zz",
    name="Zorbish",
    date_locale="pt_BR",
    script=Script(syllables="ꀀ-ꒌ"),
    commands={"say": "blörp", "away": "wegzo", "help": "zelp"},
    moves=Moves(verbs={"look": "ꀊꀋ"}, fillers="ꀌ"),
    prose=Prose(second_thoughts="nözo"),
    values=Values(tomorrow="mörgo"),
    mail=Mail(away_subject="zorbaway"),
)
