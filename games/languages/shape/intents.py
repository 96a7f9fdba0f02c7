"""Its words for what is asked of the site in plain prose. Patterns meet folded text."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from games.languages.shape.fields import Pattern, Spellings, Words


@dataclass(frozen=True, kw_only=True)
class Tone:
    """What tells a wish from a remark."""

    clause_break: Pattern = ""  # besides commas and dashes
    harmless: Pattern = ""  # looks like one of the four below, and is not: "can't wait"
    denial: Pattern = ""
    hedge: Pattern = ""
    past: Pattern = ""
    others: Pattern = ""  # someone else is spoken to or of
    refused: Pattern = ""  # the unwanted half of "this, not that"
    request: Pattern = ""  # makes a question a polite wish
    calling: Pattern = ""  # after the name of someone who is spoken to
    no_name: Pattern = ""  # everyday words that sound like a name in another script
    flourish: Pattern = ""  # may stand round `join`, `decline` and `start`


@dataclass(frozen=True, kw_only=True)
class Wishes:
    commands: Mapping[str, Pattern] = field(default_factory=dict)  # by command, with its text
    assent: Pattern = ""  # These two are whole clauses, in answer to an invitation.
    dissent: Pattern = ""
    zone: tuple[Pattern, ...] = ()  # Each of these three has the group `value`.
    language: tuple[Pattern, ...] = ()
    hours: tuple[Pattern, ...] = ()
    absent: Pattern = ""
    returning: Pattern = ""  # beside a day, it tells of an absence too
    until: Pattern = ""
    wait_for_me: Pattern = ""
    stepping_out: Pattern = ""  # for hours rather than days


@dataclass(frozen=True, kw_only=True)
class PlainOrders:
    always: Pattern = ""
    intending: Pattern = ""  # "I'll"
    # By kind of order: the words that say when it is to fire.
    occasions: Mapping[str, Pattern] = field(default_factory=dict)
    # By what is then played: the words that ask for it. `for` and `against` take a side in a vote.
    answers: Mapping[str, Pattern] = field(default_factory=dict)
    fallback: Pattern = ""  # "if I have none"
    withdraw: Pattern = ""
    order: Pattern = ""  # what is withdrawn
    queued: Pattern = ""


@dataclass(frozen=True, kw_only=True)
class Questions:
    asking: Pattern = ""  # marks a question that has no question mark
    # By topic, as in replies/grammar/questions.py. The first that fits is answered.
    topics: Mapping[str, Pattern] = field(default_factory=dict)
    terms: Words = field(default_factory=dict)  # the things that can be explained
    after_short_term: Pattern = ""  # what may be joined to a term of one letter
    meaning: Pattern = ""  # asks what a term means
    ruling: Pattern = ""  # asks what is allowed, or what is wise
    may_i: Pattern = ""  # round a move, it is the move, politely
    gossip: Pattern = ""  # asks what the players did or think
    impersonal: Pattern = ""  # a "you" that means anyone
    lost: Pattern = ""  # asks about the mail's own question, and names nothing
    undo: Pattern = ""
    alone: Spellings = ""  # questions that ask what there is to do, and say no more


@dataclass(frozen=True, kw_only=True)
class Intents:
    tone: Tone = field(default_factory=Tone)
    wishes: Wishes = field(default_factory=Wishes)
    orders: PlainOrders = field(default_factory=PlainOrders)
    questions: Questions = field(default_factory=Questions)
