"""Talk runs from `say` to the signature. It never plays a move, or publishes one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from games.replies.grammar import courtesy, prose
from games.replies.grammar.commands import WHISPER, Command, Commands
from games.replies.grammar.likely import likely_moves
from games.replies.grammar.lines import LONGEST_MOVE, Found, plain_move, sure_move
from games.replies.grammar.moves import has_verb
from games.replies.grammar.signatures import begins_signature
from games.replies.grammar.situation import Cause, Doubt, Situation
from games.replies.grammar.vocabulary import Sort
from games.replies.grammar.words import fold

_SENTENCE_BREAK = re.compile(r"(?<=[.!?;…~\u2600-\u27bf\ufe0f\U0001f000-\U0001faff])\s+")
_MOST_WORDS = 12  # of a move at the end of a sentence
_SECRET_VERBS = ("vote", "stow", "deal")


@dataclass(frozen=True)
class Suspect:
    """Words in the talk that may be the speaker's own move or command."""

    words: str
    meant: Found | Command | None  # None if it is an attempt that cannot be played
    rest: str  # the talk without them
    is_likelier: bool | None  # than their being talk; None if there is no telling
    is_secret: bool = False


@dataclass
class Talk:
    text: str
    end: int  # the first line that is not part of it
    below: list[Found | Command] = field(default_factory=list)  # likely, and not in `text`
    suspect: Suspect | None = None
    is_whisper: bool = False

    @property
    def doubt(self) -> Doubt | None:
        if not self.is_whisper and prose.asks_for_privacy(self.text):
            return Doubt(Cause.PRIVATE)
        return Doubt(Cause.MOVE_IN_TALK, self.suspect.words) if self.suspect else None

    @property
    def is_plain(self) -> bool:
        """One line and no more, since a second may be a signature or a change of mind."""
        is_one_line = "\n" not in self.text and not self.below
        if self.is_whisper and prose.speaks_of("", " " + fold(self.text).partition(" ")[2]):
            return False  # "whisper Ann is lying" may be for anyone but Ann.
        return is_one_line and not prose.may_not_be_for_the_table(self.text)


def paragraphs(lines: Sequence[str]) -> str:
    """As typed, less the breaks that a mail program put in."""
    pieces = [*lines[:1]]
    for above, line in pairwise(lines):
        pieces += [" " if line and prose.was_wrapped(above, line) else "\n", line]
    return re.sub(r"\n{3,}", "\n\n", "".join(pieces)).strip()


def addresses_a_player(text: str, situation: Situation) -> bool:
    if re.search(r"(?<!\w)@ ?\w", text) or prose.gives_advice(text):
        return True
    folded = fold(text)
    others = {
        word.text
        for word in situation.lexicon.words(text)
        if set(word.seats) - {situation.seat} and (not word.meaning or word.text.title() in text)
    }
    for name in others:
        spelled = re.escape(name).replace(r"\ ", r"\W?")
        for found in re.finditer(rf"(?<![a-z]){spelled}(?![a-z])", folded):
            before, after = folded[max(0, found.start() - 20) : found.start()], found.end()
            if not prose.speaks_of(before, folded[after : after + 30]):
                return True
    return False


class TalkReader:
    def __init__(self, situation: Situation, known: Commands, above: str) -> None:
        """`above` is the line of a sure move that came before the talk, if any."""
        self.situation, self.known, self.above = situation, known, above

    def read(self, opening: str, lines: Sequence[str], at: int) -> Talk:
        """`opening` is what follows `say` on the line before `at`."""
        end = next((n for n in range(at, len(lines)) if self._ends(lines, n)), len(lines))
        if not opening:  # "say:" with the words below it
            at = next((n for n in range(at, end) if lines[n]), end)
            opening, at = (lines[at], at + 1) if at < end else ("", at)
        typed = [lines[at - 1], *lines[at:end]]  # With `say`, which counts towards a wrapped line.
        below = self._take_from_below(typed, opening)
        said = paragraphs(typed)
        text = said[len(typed[0]) - len(opening) :] if typed[0].endswith(opening) else said
        return Talk(text.strip(), end, below, self._suspect(typed, opening))

    def _ends(self, lines: Sequence[str], at: int) -> bool:
        line, above = lines[at], lines[at - 1]
        command = self.known.read(line) if line else None
        if command and command.name == WHISPER:
            return True  # Even in mid-sentence, or the talk above would publish it.
        if not line or prose.was_wrapped(above, line):
            return False
        if command and self.known.syntax(command).is_talk:
            return not prose.introduces(above)
        return begins_signature(lines, at, self.situation)

    def _take_from_below(self, typed: list[str], opening: str) -> list[Found | Command]:
        """Last lines that seem to be the speaker's own move or commands."""
        below: list[Found | Command] = []
        end = len(typed)
        while end > 1:
            line = typed[end - 1]
            is_polite = courtesy.is_courtesy(line, self.situation)
            if line and not (is_polite and self._meant(_last(typed[1 : end - 1]))):
                if not (meant := self._meant(line)):
                    break
                below.insert(0, meant)
            end -= 1
        if not below:
            return []
        first = next(n for n in range(end, len(typed)) if typed[n])
        said = "\n".join([opening, *typed[1:end]])
        is_movable = any(isinstance(each, Found) or self._is_grave(each) for each in below)
        if self._leads_in(typed, first) or (
            is_movable and addresses_a_player(said, self.situation)
        ):
            return []
        if any(isinstance(each, Found) and (each.is_bare or self.above) for each in below):
            return []
        del typed[end:]
        return below

    def _meant(self, line: str) -> Found | Command | None:
        if command := self.known.read(line):
            return command
        move = sure_move(line, self.situation)
        is_tried = isinstance(move, Found) and not move.aside and self._is_legal(move)
        return move if isinstance(move, Found) and is_tried else None

    def _is_grave(self, command: Command) -> bool:
        """A word that one player may well shout at another, or an order."""
        syntax = self.known.syntax(command)
        return syntax.is_secret or not syntax.most_words

    def _leads_in(self, typed: Sequence[str], at: int) -> bool:
        return prose.was_wrapped(typed[at - 1], typed[at]) or prose.introduces(_last(typed[:at]))

    def _is_legal(self, move: Found) -> bool:
        return move.choice.move in self.situation.legal

    def _suspect(self, typed: Sequence[str], opening: str) -> Suspect | None:
        lines = [opening, *typed[1:]]
        last = max((n for n, line in enumerate(lines) if line), default=0)
        for at in range(last, -1 if last else 0, -1):
            if lines[at] and (found := self._on_its_own_line(typed, lines, at, at == last)):
                return found
        text = paragraphs(lines)
        return self._as_a_sentence(text) or self._at_the_end(text)

    def _on_its_own_line(
        self, typed: Sequence[str], lines: Sequence[str], at: int, is_last: bool
    ) -> Suspect | None:
        line = lines[at]
        meant: Found | Command | None = self.known.read(line) if at else None
        if meant is None:
            move = (sure_move if at else plain_move)(line, self.situation)
            is_near = is_last or (self.situation.is_secret and at > 0)
            meant = move if isinstance(move, Found) else self._likely(line) if is_near else None
            meant = (self._follow_up(line) if is_last else None) or meant
            if meant is None and not (isinstance(move, Cause) and self._names_a_secret(line)):
                return None
            if isinstance(meant, Found) and not self._is_legal(meant):
                if not (is_last or self._names_a_secret(line)):
                    return None
                meant = None
        rest = paragraphs([*lines[:at], *lines[at + 1 :]])
        is_secret = self._is_secret(meant) or self._names_a_secret(line)
        if prose.introduces(_last(typed[:at])):
            return Suspect(line, meant, rest, False, is_secret)
        is_advice = addresses_a_player(rest, self.situation)
        is_likelier = True if is_secret else (None if is_advice else True) if is_last else False
        return Suspect(line, meant, rest, is_likelier, is_secret)

    def _as_a_sentence(self, text: str) -> Suspect | None:
        """As in "Torch from me! vote water". Only a secret matters before the last sentence."""
        sentences = list(_sentences(text))
        for start, end in reversed(sentences):
            words, is_last = text[start:end], end == sentences[-1][1]
            if not (is_last or self.situation.is_secret or self.situation.is_stale):
                break
            rest = f"{text[:start].rstrip()} {text[end:].lstrip()}".strip()
            move = plain_move(words, self.situation)
            meant: Found | Command | None = move if isinstance(move, Found) else None
            if isinstance(meant, Found) and not self._is_legal(meant):
                meant = None
            if meant is None and start and (order := self.known.read(words)):
                meant = order if self.known.syntax(order).is_secret else None
            is_unanswered = self.situation.is_secret and not self.above
            if meant is None and start and is_unanswered and (is_last or len(words.split()) <= 2):
                meant = next(iter(likely_moves(words[:LONGEST_MOVE], self.situation)), None)
            if meant:
                is_own = bool(rest) and not addresses_a_player(rest, self.situation)
                is_secret = self._is_secret(meant)
                return Suspect(words, meant, rest, is_own or (is_secret and bool(rest)), is_secret)
            if start and move and self.situation.is_stale and self._names_a_secret(words):
                return Suspect(words, None, rest, True, is_secret=True)
        return None

    def _at_the_end(self, text: str) -> Suspect | None:
        """As in "trust me vote water". Below a move, "everyone attack" is no second one."""
        if self.above:
            return None
        tail = max(0, len(text) - LONGEST_MOVE)
        starts = [found.start() + tail for found in re.finditer(r"(?<![^\s,:])\S", text[tail:])]
        for start in starts[-_MOST_WORDS:]:
            move = plain_move(text[start:], self.situation)
            if isinstance(move, Found) and not move.is_bare and self._is_legal(move):
                rest = text[:start].rstrip(" ,:\n")
                return Suspect(text[start:], move, rest, False, self._is_secret(move))
        return None

    def _likely(self, line: str) -> Found | None:
        """A mistyped move, or one in other words. A longer line needs a verb."""
        if len(line) > LONGEST_MOVE:
            return None
        if len(line.split()) > 3 and not has_verb(self.situation.lexicon.words(line)):
            return None
        return next(iter(likely_moves(line, self.situation)), None)

    def _follow_up(self, line: str) -> Found | None:
        """A card named below the talk, for the vote that was called above it."""
        if not self.above or not self._names_a_secret(line):
            return None
        found = likely_moves(f"{self.above}\n{line}", self.situation)
        return next((each for each in found if each.follow_ups), None)

    def _names_a_secret(self, line: str) -> bool:
        words = self.situation.lexicon.words(line[:LONGEST_MOVE])
        verbs = [word.meaning[1] for word in words if word.meaning and word.sort is Sort.VERB]
        return any(verb in _SECRET_VERBS for verb in verbs)

    def _is_secret(self, meant: Found | Command | None) -> bool:
        if isinstance(meant, Command):
            return self.known.syntax(meant).is_secret
        return meant is not None and (self.situation.is_secret or bool(meant.follow_ups))


def _last(lines: Sequence[str]) -> str:
    return next(filter(None, reversed(lines)), "")


def _sentences(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for gap in _SENTENCE_BREAK.finditer(text):
        yield start, gap.start()
        start = gap.end()
    yield start, len(text)
