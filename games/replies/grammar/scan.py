"""Sorts the lines of a reply into moves, commands, talk, prose and signature."""

from dataclasses import dataclass, field

from games.replies.grammar import courtesy, early, prose
from games.replies.grammar.calls import is_card_or_hold, read_call
from games.replies.grammar.commands import WHISPER, Command, Commands
from games.replies.grammar.intents import likely_commands, sure_wish
from games.replies.grammar.lines import LONGEST_MOVE, Found, is_name, plain_move, sure_move
from games.replies.grammar.orders import ELSE, THEN
from games.replies.grammar.signatures import begins_signature
from games.replies.grammar.situation import Cause, Doubt, Situation, Stage
from games.replies.grammar.talk import Talk, TalkReader
from games.replies.grammar.vocabulary import Sort

MOST_COMMANDS = 10
_ARGUMENTS = (Sort.NUMBER, Sort.SEAT, Sort.PLACE, Sort.NATION, Sort.PART)


@dataclass
class Parts:
    moves: list[tuple[str, Found]] = field(default_factory=list)  # each with its line
    commands: list[Command] = field(default_factory=list)
    talk: list[tuple[str, Talk]] = field(default_factory=list)  # each with its command's name
    body: list[str] = field(default_factory=list)  # moves and prose, blank lines included
    remarks: list[str] = field(default_factory=list)  # prose that is more than courtesy
    doubts: list[Doubt] = field(default_factory=list)
    stray: list[str] = field(default_factory=list)  # every line that is not accounted for
    is_signed: bool = False
    is_taken_back: bool = False  # A line of prose has second thoughts.
    has_notice: bool = False  # A command is worded like an absence notice: "Away until May."


def scan(text: str, situation: Situation, known: Commands) -> Parts:
    return _Scanner([line.strip() for line in text.splitlines()], situation, known).run()


class _Scanner:
    def __init__(self, lines: list[str], situation: Situation, known: Commands) -> None:
        self.lines, self.situation, self.known = lines, situation, known
        self.parts = Parts()
        self.opening = True  # nothing but a greeting has been written yet
        self.is_small_print = False
        self.unread: list[str] = []  # the lines that are no move, command or talk

    def run(self) -> Parts:
        lines, parts = self.lines, self.parts
        before = ""  # the line above, if it was prose
        at = 0
        while at < len(lines):
            if not lines[at]:
                parts.body.append("")
                self.unread.append("")
                before, at = "", at + 1
                continue
            if at == 0 or not lines[at - 1]:
                self.is_small_print = prose.is_small_print(self._paragraph(at))
            line, at = self._whole_line(at)
            if self.situation.ahead is not None and not (line := self._take_early(line)):
                before = ""
                continue
            after = lines[at] if at < len(lines) else ""
            in_sentence = bool(before) and prose.leads_into(before, line)
            command = None if in_sentence else self._command(line, before)
            before = ""
            if command and self.known.syntax(command).is_talk:
                at = self._talk(command, at)
            elif command and not prose.carries_on(after):
                self._check_marks(line)
                if "?" in command.text:
                    parts.stray.append(line)
                parts.commands.append(command)
                is_sentence = line[0].isupper() and line.endswith(".")
                parts.has_notice |= is_sentence and self.known.syntax(command).is_absence
            elif in_sentence or prose.carries_on(after) or not self._take_move(line):
                self._prose(line, at - 1)
                before = line
        parts.stray += courtesy.stray_lines(self.unread, self.situation)
        return parts

    def _take_early(self, line: str) -> str:
        """What is left of the line without a fallback, or a wish to drop the choice."""
        parts, command = self.parts, self.known.read(line)
        if parts.is_signed or self.is_small_print or (command and command.name != early.FALLBACK):
            return line
        if early.drops_it(line) and not any(parts.body):  # Below a move, it takes that back.
            parts.commands.append(Command(early.DROP))
            return ""
        first, fallback, is_sure = early.split(line, self.situation)
        if fallback:
            parts.commands.append(Command(early.FALLBACK, fallback))
        if not is_sure:
            parts.doubts.append(Doubt(Cause.SENTENCE, line))
        return first

    def _paragraph(self, at: int) -> str:
        end = next((n for n in range(at, len(self.lines)) if not self.lines[n]), None)
        return " ".join(self.lines[at:end])

    def _whole_line(self, at: int) -> tuple[str, int]:
        """With its follow-ups from the lines below, and without talk that is tacked on."""
        lines = self.lines
        line, at = lines[at], at + 1
        while at < len(lines) and self._goes_on(line, lines[at]):
            line, at = f"{line} {lines[at]}", at + 1
        while at < len(lines) and self._adds_to_a_call(line, lines[at]):
            line, at = f"{line}, {lines[at]}", at + 1
        first, *talk = self.known.split_off_talk(line)
        if talk and not self.known.read(line) and self._stands_before_talk(first, talk[0]):
            lines.insert(at, talk[0])
            self.parts.stray.append(talk[0])  # "Attack, say my friends" may be one sentence.
            return first, at
        return line, at

    def _adds_to_a_call(self, line: str, following: str) -> bool:
        both = f"{line}, {following}"
        is_card = len(both) <= LONGEST_MOVE and is_card_or_hold(following, self.situation)
        return is_card and bool(read_call(both, self.situation))

    def _stands_before_talk(self, first: str, talk: str) -> bool:
        """In "attack, I say go" the word is part of a sentence."""
        is_open = prose.leads_into(first, talk)
        is_invited = self.situation.stage is Stage.INVITED  # "Count me in! say hello"
        return not is_open and (is_invited or bool(sure_move(first, self.situation)))

    def _goes_on(self, line: str, following: str) -> bool:
        if len(line) > LONGEST_MOVE or not (THEN.match(following) or ELSE.match(following)):
            return False
        if command := self.known.read(line):
            return self.known.syntax(command).takes_steps
        return isinstance(plain_move(line, self.situation), Found)

    def _command(self, line: str, before: str) -> Command | None:
        command = self.known.read(line) or sure_wish(line, self.situation)
        if command and self.known.syntax(command).in_signatures:
            is_in_a_block = bool(before) and prose.is_contact_line(before)
            if self.parts.is_signed or is_in_a_block:
                return None
        return command

    def _talk(self, command: Command, at: int) -> int:
        parts = self.parts
        if len(parts.talk) >= MOST_COMMANDS:
            parts.doubts.append(Doubt(Cause.TOO_MANY))
            return len(self.lines)
        above = parts.moves[-1][0] if parts.moves else ""
        talk = TalkReader(self.situation, self.known, above).read(command.text, self.lines, at)
        talk.is_whisper = command.name == WHISPER
        parts.talk.append((command.name, talk))
        for each in talk.below:
            if isinstance(each, Found):
                parts.moves.append(("", each))
            else:
                parts.commands.append(each)
        following = self.known.read(self.lines[talk.end]) if talk.end < len(self.lines) else None
        parts.is_signed = talk.end < len(self.lines) and not following
        return talk.end

    def _take_move(self, line: str) -> bool:
        parts = self.parts
        move = sure_move(line, self.situation)
        if isinstance(move, Found):
            is_loose = move.is_bare or bool(move.aside)
            if is_loose and (parts.is_signed or self.is_small_print):
                return False
            # Further down, a bare name, number or "France" is likely part of a signature.
            if move.is_bare and (self._is_signature(line) or not self._may_be_bare(line)):
                return False
            parts.moves.append((line, move))
            self._check_marks(line)
            if move.is_bare and (line.endswith((",", ":")) or line.startswith("@")):
                parts.stray.append(line)  # "Tom," opens a letter.
        elif move and parts.is_signed:
            self.unread.append(line)
        elif move:
            parts.doubts.append(Doubt(move, line))
        if move and not parts.is_signed:
            parts.body.append(line)
        return move is not None

    def _check_marks(self, line: str) -> None:
        if courtesy.has_odd_marks(line):
            self.parts.stray.append(line)

    def _may_be_bare(self, line: str) -> bool:
        sorts = {word.sort for word in self.situation.lexicon.words(line)}
        return self.opening or (Sort.PART in sorts and not self.parts.moves)

    def _prose(self, line: str, at: int) -> None:
        parts = self.parts
        self.unread.append(line)
        self.opening = self.opening and (prose.is_greeting(line) or self.is_small_print)
        is_closing = prose.is_sign_off(line) or prose.is_rule(line) or self._is_signature(line)
        if prose.is_postscript(line):
            parts.is_signed = False
        elif parts.moves or parts.commands or parts.talk:
            parts.is_signed |= is_closing or is_name(line, self.situation)
        elif any(parts.body):
            parts.is_signed |= begins_signature(self.lines, at, self.situation)
        if self.is_small_print:
            return
        parts.is_taken_back |= prose.has_second_thoughts(line)
        if parts.is_signed:
            return
        parts.body.append(line)
        # To an invitation, "Yes!" is more than a courtesy.
        if not courtesy.is_courtesy(line, self.situation) or likely_commands(line, self.situation):
            parts.remarks.append(line)
        if self._mentions_a_move(line):
            parts.doubts.append(Doubt(Cause.SENTENCE, line))

    def _mentions_a_move(self, line: str) -> bool:
        """Whether some stretch of the line would be a legal move if it stood alone."""
        legal = self.situation.legal
        words = self.situation.lexicon.words(prose.without_links(line))
        verbs = {move.partition(" ")[0] for move in legal}
        for at, word in enumerate(words):
            if word.meaning and word.sort is Sort.VERB and word.meaning[1] in verbs:
                if word.meaning[1] in legal:
                    return True
                near = [each for each in words[max(0, at - 3) : at + 4] if each is not word]
                if any(each.sort in _ARGUMENTS for each in near):
                    return True
        return False

    def _is_signature(self, line: str) -> bool:
        is_dashed = is_name(line, self.situation) and prose.is_sign_off(line)
        return is_dashed or courtesy.is_own_name(line, self.situation)
