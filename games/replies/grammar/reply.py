"""What the typed text of a reply asks for. It never guesses: in doubt, there is no move."""

import re
from dataclasses import dataclass

from games.replies.grammar import prose
from games.replies.grammar.commands import Command, Commands
from games.replies.grammar.lines import Found, plain_move, sure_move
from games.replies.grammar.moves import has_verb
from games.replies.grammar.orders import ELSE, THEN
from games.replies.grammar.plans import Reply
from games.replies.grammar.situation import Cause, Choice, Doubt, Situation
from games.replies.grammar.vocabulary import Sort
from games.replies.grammar.words import Lexicon

MAX_TYPED = 10_000
_LONGEST_MOVE = 300
_MOST_COMMANDS = 10


@dataclass(frozen=True)
class _Move:
    choice: Choice
    follow_ups: tuple[str, ...]
    line: str
    bare: bool  # no verb: just a name, a number or a card


def read_reply(text: str, situation: Situation, known: Commands) -> Reply:
    if len(text) > MAX_TYPED:
        return Reply(doubt=Doubt(Cause.TOO_LONG))
    reader = _Reader(situation, known)
    for paragraph in re.split(r"\n\s*\n", text):
        reader.read([line.strip() for line in paragraph.splitlines() if line.strip()])
    return reader.conclude(text)


class _Reader:
    def __init__(self, situation: Situation, known: Commands) -> None:
        self.known = known
        self.situation = situation
        self.lexicon = Lexicon(situation.names)
        self.moves: list[_Move] = []
        self.commands: list[Command] = []
        self.doubts: list[Doubt] = []
        self.retractions: list[Doubt] = []
        self.signed = False
        self.opening = True  # nothing but a greeting has been written yet

    def read(self, lines: list[str]) -> None:
        small_print = prose.is_small_print(" ".join(lines))
        before = ""  # the line above, if it was prose
        at = 0
        while at < len(lines):
            line = lines[at]
            at += 1
            while at < len(lines) and self._goes_on(line, lines[at]):
                line, at = f"{line} {lines[at]}", at + 1
            after = lines[at] if at < len(lines) else ""
            in_sentence = bool(before) and prose.leads_into(before, line)
            first, *talk = self.known.split_off_talk(line)
            if talk and not self.known.read(line) and self._move(first):
                line = first
                lines.insert(at, talk[0])
            command = None if in_sentence else self.known.read(line)
            if command and self.signed and self.known.syntax(command).in_signatures:
                command = None
            if command and self.known.syntax(command).is_talk:
                at = self._talk(command, lines, at)
            elif command and not prose.carries_on(after):
                self.commands.append(command)
            elif in_sentence or prose.carries_on(after) or not self._take_move(line):
                self._prose(line, small_print)
                before = line
                continue
            before = ""

    def _goes_on(self, line: str, following: str) -> bool:
        """Follow-ups and fallbacks may each have a line of their own."""
        if len(line) > _LONGEST_MOVE or not (THEN.match(following) or ELSE.match(following)):
            return False
        command = self.known.read(line)
        if command:
            return self.known.syntax(command).takes_steps
        return isinstance(self._move(line), _Move)

    def conclude(self, text: str) -> Reply:
        commands = tuple(dict.fromkeys(self.commands))[:_MOST_COMMANDS]
        moves = [move for move in self.moves if not move.bare] or self.moves
        others = [move for move in self.moves if move not in moves and not self._is_name(move.line)]
        if len({(move.choice.move, move.follow_ups) for move in moves + others}) > 1:
            return Reply(commands=commands, doubt=Doubt(Cause.TWO_MOVES))
        weighty = [each for each in commands if self.known.syntax(each).is_weighty]
        is_held_back = bool(self.retractions and weighty)
        if is_held_back:  # whatever was taken back, nothing that cannot be undone is done
            commands = tuple(each for each in commands if each not in weighty)
        if doubts := self.doubts or (self.retractions if moves or is_held_back else []):
            return Reply(commands=commands, doubt=doubts[0])
        if moves:
            return Reply(moves[0].choice, moves[0].follow_ups, commands)
        if commands:
            return Reply(commands=commands)
        first_line = text.strip().partition("\n")[0]
        return Reply(doubt=Doubt(Cause.NOT_UNDERSTOOD if first_line else Cause.EMPTY, first_line))

    def _move(self, line: str, *, is_plain: bool = True) -> _Move | Cause | None:
        move = (plain_move if is_plain else sure_move)(line, self.situation)
        if isinstance(move, Found):
            return _Move(move.choice, move.follow_ups, line, move.is_bare)
        return move

    def _take_move(self, line: str) -> bool:
        move = self._move(line, is_plain=False)
        if isinstance(move, _Move):
            # Further down, a bare name, number or "France" is likely part of a signature.
            if move.bare and (self.signed or not self.opening or self._is_signature(line)):
                return False
            self.moves.append(move)
        elif move and not self.signed:
            self.doubts.append(Doubt(move, line))
        return move is not None

    def _talk(self, command: Command, lines: list[str], at: int) -> int:
        """Talk runs to the end of its paragraph, but never takes in what may be a secret move."""
        said = [command.text]
        while at < len(lines):
            line, words = lines[at], self.lexicon.words(lines[at][:_LONGEST_MOVE])
            stands_alone = self.known.read(line) or self._move(line)
            if prose.was_wrapped(lines[at - 1], line):
                is_doubtful = stands_alone or (len(words) <= 3 and has_verb(words))
            elif stands_alone or prose.is_sign_off(line) or self._is_name(line):
                break
            else:
                is_doubtful = any(word.sort in (Sort.VERB, Sort.PART) for word in words)
            at += 1
            if is_doubtful:  # It may end the sentence or be a move, so it is taken as neither.
                self.doubts.append(Doubt(Cause.SENTENCE, line))
                break
            said.append(line)
        self.commands.append(Command(command.name, " ".join(said).strip()))
        return at

    def _prose(self, line: str, small_print: bool) -> None:
        self.opening = self.opening and prose.is_greeting(line)
        if prose.is_postscript(line):
            self.signed = False
        elif (self.moves or self.commands) and (prose.is_sign_off(line) or self._is_name(line)):
            self.signed = True
        if small_print:
            return
        is_unsure = not self.signed and (
            prose.is_question(line)
            # A name or a card by itself is a move only if nothing more is said.
            or (self.moves and self.moves[-1].bare and not prose.is_courtesy(line))
        )
        if is_unsure or prose.has_second_thoughts(line):
            self.retractions.append(Doubt(Cause.SENTENCE, line))
        if not self.signed and self._mentions_a_move(line):
            self.doubts.append(Doubt(Cause.SENTENCE, line))

    def _mentions_a_move(self, line: str) -> bool:
        """Whether some stretch of the line would be a legal move if it stood alone."""
        words = self.lexicon.words(prose.without_links(line))
        verbs = {move.partition(" ")[0] for move in self.situation.legal}
        for at, word in enumerate(words):
            if word.meaning and word.sort is Sort.VERB and word.meaning[1] in verbs:
                if word.meaning[1] in self.situation.legal:
                    return True
                near = [each for each in words[max(0, at - 3) : at + 4] if each is not word]
                if any(each.sort in _ARGUMENTS for each in near):
                    return True
        return False

    def _is_name(self, line: str) -> bool:
        words = self.lexicon.words(line[:_LONGEST_MOVE])
        return bool(words) and all(word.seats for word in words)

    def _is_signature(self, line: str) -> bool:
        own = Lexicon({0: self.situation.names.get(self.situation.seat or 0, "")})
        mine = all(word.seats for word in own.words(line))
        return mine or (self._is_name(line) and prose.is_sign_off(line))


_ARGUMENTS = (Sort.NUMBER, Sort.SEAT, Sort.PLACE, Sort.NATION, Sort.PART)
