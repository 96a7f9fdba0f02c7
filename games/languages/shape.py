"""What a language's module can say. Only `code` and `name` are needed.

`Spellings` are words separated by commas. `Pattern` is a regular expression in lower case.
Every language's words are read from every player, so a word must not mean two things.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

Spellings = str
Pattern = str
Words = Mapping[str, Spellings]  # by what they mean, which is a word of the notation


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
    """en.py has every meaning. A space also stands for a hyphen, or between syllables for none."""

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


@dataclass(frozen=True, kw_only=True)
class Orders:
    then: Pattern = ""
    otherwise: Pattern = ""
    unless_spoken_to: Pattern = ""
    reveal: Pattern = ""  # marks a standing order about forced cards
    around_cards: Pattern = ""  # passed over in that order
    cards: Words = field(default_factory=dict)  # event cards, and safest, seen and unseen
    kinds: Words = field(default_factory=dict)  # what `cancel` can name
    my: Pattern = ""  # before a kind
    mine: Pattern = ""  # "atlantis before mine"
    called_off: Spellings = ""  # after `queue`, in place of a move


@dataclass(frozen=True, kw_only=True)
class Prose:
    """The lines around a move. Without the words of doubt, a hedged move may be played."""

    greeting: Pattern = ""  # begins a line
    courtesy: Pattern = ""  # a whole sentence
    pleasantry: Pattern = ""  # a question that is not about the move
    sign_off: Pattern = ""  # a whole line
    postscript: Pattern = ""
    small_print: Pattern = ""
    second_thoughts: Pattern = ""
    open_end: Pattern = ""  # ends a line whose sentence runs on into the next
    carries_on: Pattern = ""  # begins a line that continues the one above
    before_command: Pattern = ""  # politeness
    after_command: Pattern = ""
    before_talk: Pattern = ""  # joins talk to a move: "attack and say hello"


@dataclass(frozen=True, kw_only=True)
class Values:
    """What follows a command."""

    on: Spellings = ""
    off: Spellings = ""
    languages: Words = field(default_factory=dict)  # by code; a language's own name is known
    zones: Words = field(default_factory=dict)  # by IANA name
    tomorrow: Pattern = ""
    weekdays: tuple[Pattern, ...] = ()  # from Monday
    months: tuple[Pattern, ...] = ()
    dates: tuple[Pattern, ...] = ()  # each with the groups `year`, `month` and `day`, in digits
    around_dates: Pattern = ""  # passed over
    stop_clock: Pattern = ""
    am: Pattern = ""  # These three follow an hour.
    pm: Pattern = ""
    oclock: Pattern = ""
    before_hours: Pattern = ""
    between_hours: Pattern = ""
    after_hours: Pattern = ""


@dataclass(frozen=True, kw_only=True)
class Mail:
    """What mail programs and servers write, beyond what channels/email/mime knows of them."""

    wrote: Pattern = ""  # "On Monday, Ann wrote:"
    original: Pattern = ""  # "--- Original message ---"
    header_field: Pattern = ""  # From, To and Subject above a quote
    device_signature: Pattern = ""  # a whole line
    bounce_subject: Pattern = ""
    away_subject: Pattern = ""
    no_such_address: Pattern = ""
    mailbox_full: Pattern = ""
    sending_limit: Pattern = ""  # the sender's, as in "You have reached a limit for sending mail"
    sent_folders: Spellings = ""
    junk_folders: Spellings = ""
    trash_folders: Spellings = ""


@dataclass(frozen=True, kw_only=True)
class Language:
    code: str  # as Django writes it, in at most 8 characters: de, pt-br, zh-hans
    name: str  # in the language itself
    date_locale: str = ""  # Babel's name for how dates are written, if not that of `code`
    commands: Words = field(default_factory=dict)  # by name, as in replies/command_table.py
    script: Script = Script()
    moves: Moves = field(default_factory=Moves)
    orders: Orders = field(default_factory=Orders)
    prose: Prose = Prose()
    values: Values = field(default_factory=Values)
    mail: Mail = Mail()
