"""Finds the commands in a reply. Which there are is handed in, from replies/command_table.py."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from games import languages
from games.replies.grammar.words import any_folded, atoms, fold

ANY_NUMBER = 1000  # of words
WHISPER = "whisper"  # The command for talk that is not for the whole table.
_QUOTES = "`*\"'“‘"
COURTESY = re.compile(
    rf"^(?>(?:{languages.any_of(lambda each: each.prose.before_command)}\b[\s,.!]*+)+)"
    rf"|[\s,.!]*+{languages.any_of(lambda each: each.prose.after_command)}[\s.!]*+$",
    re.IGNORECASE,
)
_FLOURISH = re.compile(any_folded(lambda each: each.intents.tone.flourish))
_CALLED_OFF = languages.spellings(lambda each: each.orders.called_off)


@dataclass(frozen=True, kw_only=True)
class Syntax:
    """How a command is written."""

    name: str
    english: str  # Spellings, separated by commas. Other languages list theirs by `name`.
    # How many words may follow, so that a sentence which merely begins alike is no command.
    # With none it makes up a whole line: "stop him!" and "I need help with this" are prose.
    most_words: int = 0
    accepts: Callable[[str], object] | None = None  # If this refuses the text, the line is prose.
    is_talk: bool = False  # Its text is kept as typed, and runs to the signature.
    takes_steps: bool = False  # Lines that begin with "then" or "else" belong to it.
    called_off_by: str = ""  # The command that is meant when its text is `Orders.called_off`.
    is_always_done: bool = False  # Even if the rest of the reply is in doubt.
    is_secret: bool = False  # An order, which the table must not hear.
    is_absence: bool = False  # Amid prose it may be an absence notice, so it is read back.
    may_take_back: bool = False  # Beside a move or an order, it may mean "not that after all".
    takes_flourish: bool = False  # As in "Sure, I'll join".
    in_signatures: bool = False  # Signatures hold such lines, so below one it is prose.

    @property
    def spellings(self) -> list[list[str]]:
        """For each language that has any."""
        others = (each.commands.get(self.name, "") for each in languages.ALL)
        return [languages.split(listed) for listed in (self.english, *others) if listed]


@dataclass(frozen=True)
class Command:
    name: str
    text: str = ""


class Commands:
    """The commands that a reply may hold, in every language."""

    def __init__(self, declared: Iterable[Syntax]) -> None:
        self._syntax = {each.name: each for each in declared}
        spelled = [
            (unicodedata.normalize("NFKC", spelling).lower(), each)
            for each in self._syntax.values()
            for listed in each.spellings
            for spelling in listed
        ]
        self._alone = {atoms(word): each for word, each in spelled if not each.most_words}
        self._with_text = {word: each for word, each in spelled if each.most_words}
        self._opening = re.compile(
            rf"({_either(self._with_text)})(?:\s*+[:=]\s*+|\s++|$)", re.IGNORECASE
        )
        talk = (listed[0] for _, each in spelled if each.is_talk for listed in each.spellings)
        joiner = languages.any_of(lambda each: each.prose.before_talk)
        self._and_talk = re.compile(
            rf"(?:[.,;!]|{joiner}|(?<=\S)) ++(?=(?:{_either(talk)})[ :])", re.IGNORECASE
        )

    @property
    def talk(self) -> str | None:
        """The name of the command that speaks to the table."""
        return next((name for name, each in self._syntax.items() if each.is_talk), None)

    def mentions_a_secret(self, line: str) -> bool:
        """Whether the line opens as an order does, however it goes on."""
        opening = self._opening.match(unicodedata.normalize("NFKC", line[:40]).lstrip(_QUOTES))
        syntax = self._with_text.get(opening[1].lower()) if opening else None
        return bool(syntax and syntax.is_secret)

    def syntax(self, command: Command) -> Syntax:
        return self._syntax[command.name]

    def split_off_talk(self, line: str) -> list[str]:
        """As in "attack, say trust me". Only a language's first spelling counts in mid-line."""
        first, *rest = self._and_talk.split(line, maxsplit=1)
        return [first, *rest[-1:]]

    def read(self, line: str) -> Command | None:
        head = unicodedata.normalize("NFKC", line[:40]).lstrip(_QUOTES)
        opening = self._opening.match(head)
        if opening and (syntax := self._with_text.get(opening[1].lower())):
            if syntax.is_talk:
                typed = line[_typed_length(line, head[opening.end() :]) :]
                return Command(syntax.name, typed.strip())
            whole = unicodedata.normalize("NFKC", line).lstrip(_QUOTES)
            text = self._opening.sub("", whole, count=1)
            text = COURTESY.sub("", text[:1000]).strip(" .!`*\"'”’")
            if syntax.called_off_by and text in _CALLED_OFF:
                return Command(syntax.called_off_by, syntax.name)
            # If not, it may be a longer command that begins alike.
            is_accepted = not syntax.accepts or syntax.accepts(text)
            if is_accepted and len(text.split()) <= syntax.most_words:
                return Command(syntax.name, text)
        if len(line) > 60:
            return None
        syntax = self._alone.get(atoms(COURTESY.sub("", line)))
        if not syntax:
            syntax = self._alone.get(atoms(_FLOURISH.sub(" ", fold(line))))
            syntax = syntax if syntax and syntax.takes_flourish else None
        return Command(syntax.name) if syntax else None


def _either(spellings: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(set(spellings), key=len, reverse=True))) or "(?!)"


def _typed_length(line: str, rest_of_head: str) -> int:
    """How much of the line as typed comes before what is left of its normalised head."""
    head = line[:40]
    return next(
        (at for at in range(len(head)) if unicodedata.normalize("NFKC", head[at:]) == rest_of_head),
        len(head),
    )
