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
    # Where "you" and what follows it in a sentence make one word: (you, what follows, the word).
    pronoun_forms: tuple[tuple[str, str, str], ...] = ()
    # Whether some of its syllables, and a word in lower-case Latin letters, are the same name.
    sounds_like: Callable[[str, str], bool] = lambda syllables, latin: False
    web_addresses: tuple[str, ...] = ()  # patterns for a site's name as this script spells it
    never_names: Spellings = ""  # everyday words, however like a name in another script they sound


@dataclass(frozen=True, kw_only=True)
class Remarks:
    """What people write round a move. Each is sought within one clause."""

    breaks: Pattern = ""  # takes no letters: where a clause ends without punctuation
    flourish: Pattern = ""  # may stand inside a move, and changes nothing: "obviously"
    polite: Pattern = ""  # a greeting, an apology or a cheer, which takes no name
    polite_to: Pattern = ""  # one that may take a name, without handing that player the move
    company: Pattern = ""  # "all", "captain": whom a polite word may be said to
    reason: Pattern = ""  # marks a clause as the reason for the move
    background: Pattern = ""  # marks it so only if the move follows
    resolve: Pattern = ""  # the writer is the one who acts: "I'll"
    and_vote: Pattern = ""  # between calling a vote and the card for it
    denial: Pattern = ""
    harmless: Pattern = ""  # looks like a denial or a doubt, and is none: "no hard feelings"
    hedge: Pattern = ""
    condition: Pattern = ""
    later: Pattern = ""
    correction: Pattern = ""  # what came before it no longer counts
    listener: Pattern = ""  # the clause speaks to someone: "you"
    advice: Pattern = ""  # it tells someone else what to do
    report: Pattern = ""  # it tells of a move, or judges one
    claim: Pattern = ""  # "I am French"
    question: Pattern = ""  # one that asks for facts
    gratitude: Pattern = ""  # a name beside it is no answer
    cheer: Pattern = ""  # the whole line, for a nation: "Go France"
    the_other: Pattern = ""  # of two answers, the one that was not refused
    in_favour: Pattern = ""  # of the vote
    against: Pattern = ""


@dataclass(frozen=True, kw_only=True)
class Moves:
    """English has them all. A space also stands for a hyphen, or between syllables for none."""

    verbs: Words = field(default_factory=dict)
    # Words that mean a verb only where it makes a legal move. One may be listed under several,
    # and among `verbs` too. Under "" it adds nothing, as in "go with water".
    loose: Words = field(default_factory=dict)
    hints: Words = field(default_factory=dict)  # for any word of the notation, but never surely
    places: Words = field(default_factory=dict)
    nations: Words = field(default_factory=dict)
    parts: Words = field(default_factory=dict)  # of a vote card, apart from its flag
    numbers: Words = field(default_factory=dict)
    ordinals: Words = field(default_factory=dict)
    positions: Words = field(default_factory=dict)  # last, middle, and so on
    directions: Words = field(default_factory=dict)
    myself: Spellings = ""
    either: Spellings = ""  # "or", which may stand only between the two cards of a `force`
    # Words that change nothing. None of them can deny a move, doubt it or make it a question.
    fillers: Spellings = ""
    picks: Spellings = ""  # fillers that leave a name by itself an answer, as "thanks" does not
    chests: Spellings = ""  # fillers too, but "the French chest" says where it comes from
    # Fillers that matter to some moves: twice, thrice, both cards, ours, theirs, mate, cabin boy.
    particulars: Words = field(default_factory=dict)
    remarks: Remarks = field(default_factory=Remarks)
