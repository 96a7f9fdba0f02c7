"""What the typed text of a reply asks for. It never guesses: what is only likely is read back."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from games.replies.grammar import prose
from games.replies.grammar.commands import WHISPER, Command, Commands
from games.replies.grammar.intents import likely_commands
from games.replies.grammar.likely import likely_moves
from games.replies.grammar.lines import Found, plain_move
from games.replies.grammar.plans import Plan, Reply
from games.replies.grammar.questions import read_question
from games.replies.grammar.scan import MOST_COMMANDS, scan
from games.replies.grammar.signatures import may_be_a_signature
from games.replies.grammar.situation import Cause, Doubt, Situation, Stage
from games.replies.grammar.talk import Suspect, addresses_a_player, paragraphs
from games.replies.grammar.vocabulary import Sort
from games.replies.grammar.whispers import meant_as_whisper, read_listener, whisper_to

MAX_TYPED = 10_000
MOST_READINGS = 5
_LONGEST_GUESS = 1_000  # Nothing is looked for in prose beyond this many characters.
_VAGUE = (Cause.SENTENCE, Cause.NOT_UNDERSTOOD)  # A reading says more than these do.
_CARD_WORDS = (Sort.PART, Sort.NATION, Sort.NUMBER)
_LONGEST_RETORT = 6  # Words.
_NO_SLOT_OR_SEAT = re.compile(r"\d\d|[@$€£₩]\W?\d|https?:")  # A time, a sum, a code or a link.
_CALLS_SOMEONE = re.compile(r"\w{3,}[,:] ")


def read_reply(text: str, situation: Situation, known: Commands) -> Reply:
    if len(text) > MAX_TYPED:
        return Reply(doubt=Doubt(Cause.TOO_LONG))
    reply = _Reading(text, situation, known).reply()
    if situation.has_whispers and reply.doubt and reply.doubt.cause is Cause.PRIVATE:
        return _as_whispers(reply, situation, known)
    return reply


def ask_first(reply: Reply, warning: Doubt | None, known: Commands) -> Reply:
    """The same reply, with what it would do at once read back instead."""
    always = tuple(each for each in reply.commands if known.syntax(each).is_always_done)
    rest = tuple(each for each in reply.commands if each not in always)
    if not (reply.choice or rest):
        return reply
    return Reply(
        commands=always, doubt=warning, likely=(Plan(reply.choice, reply.follow_ups, rest),)
    )


def _as_whispers(reply: Reply, situation: Situation, known: Commands) -> Reply:
    """Talk that asks not to be overheard is read back as a whisper, if it says to whom."""

    def hushed(each: Command) -> Command:
        is_private = each.name == known.talk and prose.asks_for_privacy(each.text)
        return (meant_as_whisper(each.text, situation) if is_private else None) or each

    plans = [replace(plan, commands=tuple(map(hushed, plan.commands))) for plan in reply.likely]
    names = {each.name for plan in plans for each in plan.commands}
    is_clear = WHISPER in names and known.talk not in names
    doubt = None if is_clear else Doubt(Cause.NOT_A_WHISPER)
    return replace(reply, likely=tuple(plans), doubt=doubt)


class _Reading:
    def __init__(self, text: str, situation: Situation, known: Commands) -> None:
        self.text, self.situation, self.known = text, situation, known
        self.parts = parts = scan(text, situation, known)
        self.body = paragraphs(parts.body)
        self.remarks = "\n".join(parts.remarks)[:_LONGEST_GUESS]
        self.moves = self._distinct_moves()
        self.questions = _once(
            question
            for line in parts.remarks[:MOST_COMMANDS]
            if (question := read_question(line, situation))
        )
        typed = _once(parts.commands)
        self.always = _once([*filter(self._is_always_done, typed), *self.questions])
        self.said = tuple(Command(name, talk.text) for name, talk in parts.talk)
        self.others = tuple(each for each in typed if each not in self.always)
        self.intents = likely_commands(self.remarks, situation) if self.remarks else []
        is_early = situation.kind is None and not situation.is_stale and len(self.moves) == 1
        if is_early and self.moves[0].choice.move != "atlantis" and not self.intents:
            self.intents = likely_commands(self.body[:_LONGEST_GUESS], situation)
            self.moves = [] if self.intents else self.moves  # Offered for their next turn.

    def reply(self) -> Reply:
        if len(self.others) > MOST_COMMANDS:
            return self._unsure([], Doubt(Cause.TOO_MANY))
        if not self.situation.has_whispers and any(each.name == WHISPER for each in self.said):
            return self._unsure([], Doubt(Cause.PRIVATE))
        if prose.asks_for_privacy(self.body) and addresses_a_player(self.body, self.situation):
            # It may be meant for that player, or be a vote with "don't tell Will".
            is_own = self.situation.is_secret or (self.moves and not self.moves[0].aside)
            moves = self._likely_moves(False) if is_own else []
            plans = [_plan(move, self.others) for move in moves if not self.said]
            return self._unsure(plans + self._whispers(plans), Doubt(Cause.PRIVATE))
        if doubt := self._doubt():
            return self._read_back_prose(doubt)
        if warning := next(filter(None, (talk.doubt for _, talk in self.parts.talk)), None):
            return self._unsure(self._readings_of_talk(), warning)
        sure = _plan(next(iter(self.moves), None), self.said + self.others)
        if sure == Plan() and not (self.always and not self.intents):
            first_line = self.text.strip().partition("\n")[0]
            cause = Cause.NOT_UNDERSTOOD if first_line else Cause.EMPTY
            return self._read_back_prose(Doubt(cause, first_line))
        if added := [each for each in self.intents if not self._repeats(each)]:
            plans = [replace(sure, commands=sure.commands + each) for each in added]
            return self._unsure([*plans, replace(sure, is_extra=True)])
        if self._may_be_a_notice():
            return self._unsure([sure])
        has_aside = bool(self.moves and self.moves[0].aside)
        commands = _once([*sure.commands, *self.always])
        reply = Reply(sure.choice, sure.follow_ups, commands, has_aside=has_aside)
        if self.parts.stray:
            return ask_first(reply, Doubt(Cause.STRAY, self.parts.stray[0]), self.known)
        if self.situation.whisperers and any(each.name != WHISPER for each in self.said):
            return ask_first(reply, Doubt(Cause.AFTER_WHISPER), self.known)
        if self._whispers_to_another():
            return ask_first(reply, None, self.known)
        if self._may_be_taken_back() or not all(talk.is_plain for _, talk in self.parts.talk):
            return ask_first(reply, None, self.known)
        return reply

    def _distinct_moves(self) -> list[Found]:
        moves = {(move.choice.move, move.follow_ups): move for _, move in self.parts.moves}
        return list(moves.values())

    def _doubt(self) -> Doubt | None:
        parts = self.parts
        if len(self.moves) > 1:
            return Doubt(Cause.TWO_MOVES)
        if parts.doubts:
            return parts.doubts[0]
        if not self.moves and (self.said or self.others) and (tried := self._failed_move()):
            return Doubt(Cause.SENTENCE, tried)
        if parts.is_taken_back and parts.stray and (self.moves or self.others):
            return Doubt(Cause.SENTENCE, parts.stray[-1])
        return None

    def _whispers_to_another(self) -> bool:
        """Than the whisperer whom they answer. The name may be a word, as in "Will you…"."""
        for each in self.said if self.situation.whisperers else ():
            listener = read_listener(each.text, self.situation)
            if not isinstance(listener, Cause) and listener[0] not in self.situation.whisperers:
                return True
        return False

    def _may_be_taken_back(self) -> bool:
        """As by "stop" or "cancel attack" under "attack"."""
        commands = [*self.said, *self.others, *self.always]
        has_company = len(commands) + len(self.moves) > 1
        return has_company and any(self.known.syntax(each).may_take_back for each in commands)

    def _failed_move(self) -> str | None:
        """Words beside talk or a command that may have been meant to answer the question."""
        remarks = [line for line in self.parts.remarks if not prose.is_greeting(line)]
        if not (self.situation.kind and remarks) or self.questions:
            return None
        is_terse = bool(self.said) and len(remarks[0].split()) <= 4
        return remarks[0] if is_terse or likely_moves(self.remarks, self.situation) else None

    def _is_always_done(self, command: Command) -> bool:
        return self.known.syntax(command).is_always_done

    def _repeats(self, intent: Sequence[Command]) -> bool:
        return {each.name for each in intent} <= {each.name for each in self.others}

    def _may_be_a_notice(self) -> bool:
        """A responder may have written "Away until May." and signed it."""
        return self.parts.has_notice and self.parts.is_signed

    def _unsure(self, plans: Iterable[Plan], doubt: Doubt | None = None) -> Reply:
        distinct: dict[Plan, Plan] = {}
        for plan in plans:
            distinct.setdefault(replace(plan, is_extra=False), plan)
        distinct.pop(Plan(), None)
        likely = tuple(distinct.values())[:MOST_READINGS]
        if likely and all(plan.is_extra for plan in likely):
            likely = (replace(likely[0], is_extra=False), *likely[1:])
        return Reply(commands=self.always, doubt=doubt, likely=likely)

    def _read_back_prose(self, doubt: Doubt) -> Reply:
        is_taken_back = self.parts.is_taken_back
        warning = next(filter(None, (talk.doubt for _, talk in self.parts.talk)), None)
        if warning or doubt.cause is Cause.TOO_MANY:
            return self._unsure([], warning or doubt)  # Two doubts at once: no reading is likely.
        given = self.said + self.others
        if self.questions and not self.moves and not self.intents:
            return self._unsure([_plan(None, given)])
        plans = [
            _plan(next(iter(self.moves), None), given + intent)
            for intent in self.intents
            if len(self.moves) <= 1 and not is_taken_back
        ]
        moves = [] if plans and not self.moves else self._likely_moves(is_taken_back)
        plans += [replace(_plan(move, given), is_extra=bool(plans)) for move in moves]
        if not plans and given and doubt.cause is Cause.SENTENCE and not is_taken_back:
            plans = [_plan(None, given)]
        if prose.asks_for_privacy(self.body):
            plans += self._whispers(plans)
            return self._unsure(plans, None if plans else Doubt(Cause.PRIVATE))
        if self.situation.whisperers:
            is_talk = doubt.cause in _VAGUE or self.situation.kind is None
            whispers = self._whispers(plans) if is_talk else []
            is_vague = whispers or (plans and doubt.cause in _VAGUE)
            return self._unsure(plans + whispers, None if is_vague else doubt)
        chat = self._chat(plans, doubt)
        if chat and not plans and self._is_talking_back():
            return Reply(commands=chat[0].commands)
        plans += chat
        return self._unsure(plans, None if plans and doubt.cause in _VAGUE else doubt)

    def _is_talking_back(self) -> bool:
        """A few words in answer to the table's talk, which are plainly typed and not private."""
        body = self.body
        if not self.situation.is_chat or self.always:
            return False
        if "\n" in body or body != paragraphs(self.parts.stray):
            return False
        words = self.situation.lexicon.words(body)
        if any(word.sort in (Sort.VERB, Sort.PART, Sort.NATION) for word in words):
            return False  # It may be an order, or a secret.
        if len(body.split()) > _LONGEST_RETORT or _NO_SLOT_OR_SEAT.search(body):
            return False  # It may be meant for another mail, for the host or for us.
        if _CALLS_SOMEONE.match(body) or any(word.seats for word in words[:1]):
            return False  # It may be for them alone.
        if prose.may_not_be_chat(body) or prose.may_not_be_for_the_table(body):
            return False
        return not may_be_a_signature(body, self.text, self.situation)

    def _whispers(self, plans: Sequence[Plan]) -> list[Plan]:
        """Plain words, for the player whom they name in private, or else for the whisperer."""
        situation, body = self.situation, self.body
        if not (situation.has_whispers and body) or self.said or self.others:
            return []
        if any(map(self.known.mentions_a_secret, self.parts.body)):
            return []
        named = meant_as_whisper(body, situation) if prose.asks_for_privacy(body) else None
        found = [named] if named else [whisper_to(seat, body) for seat in situation.whisperers]
        return [Plan(commands=(each,), is_extra=bool(plans)) for each in found]

    def _likely_moves(self, is_taken_back: bool) -> list[Found]:
        found = likely_moves(self.body[:_LONGEST_GUESS], self.situation) if self.body else []
        if is_taken_back:
            return found
        typed = [move for move in self.moves if move.choice.move in self.situation.legal]
        verbs = {move.choice.move for move in found}
        return found + [move for move in typed if move.choice.move not in verbs]

    def _chat(self, plans: Sequence[Plan], doubt: Doubt) -> list[Plan]:
        """Posting what was written, though it has no `say`. Never beside a secret."""
        situation = self.situation
        say = self.known.talk
        has_seat = situation.stage in (Stage.PLAYING, Stage.OVER) and situation.seat is not None
        may_talk = has_seat or situation.stage is Stage.JOINED
        has_words = any(map(str.isalpha, self.body))
        if not (say and may_talk and has_words) or self.said or self.others or self.intents:
            return []
        is_signature = prose.is_sign_off(self.body.partition("\n")[0]) and not self.parts.stray
        if doubt.cause not in _VAGUE or is_signature:
            return []
        words = situation.lexicon.words(self.body)
        is_sealed = situation.is_secret or situation.is_stale
        if is_sealed and any(word.sort in _CARD_WORDS for word in words):
            return []
        is_spoken = prose.speaks_to_all(self.body) or addresses_a_player(self.body, situation)
        if situation.is_secret and not is_spoken:
            return []  # It may be a vote in words that we do not know.
        if any(map(self.known.mentions_a_secret, self.parts.body)):
            return []
        chat = (Command(say, self.body),)
        if not plans:
            return [Plan(commands=chat)]
        if situation.is_secret or any(plan.follow_ups for plan in plans):
            return []
        has_more = len(self.body.split()) > 3 and not plain_move(self.body, situation)
        extras = [replace(plans[0], commands=chat, is_extra=True)] * (len(plans) == 1)
        return [*extras, Plan(commands=chat, is_extra=True)] if has_more else []

    def _readings_of_talk(self) -> list[Plan]:
        move = next(iter(self.moves), None)
        as_talk = _plan(move, self.said + self.others)
        suspects = [
            (at, talk.suspect) for at, (_, talk) in enumerate(self.parts.talk) if talk.suspect
        ]
        if not suspects:
            return [as_talk]
        if len(suspects) > 1:
            return []
        at, suspect = suspects[0]
        without = self._without(suspect, at, move)
        if suspect.is_secret:  # Never both: a slip of one digit would publish it.
            return [without] * bool(suspect.meant) if suspect.is_likelier else [as_talk]
        if not suspect.meant:
            return [as_talk]
        if suspect.is_likelier is None:
            return [without, as_talk]
        first, second = (without, as_talk) if suspect.is_likelier else (as_talk, without)
        return [first, replace(second, is_extra=True)]

    def _without(self, suspect: Suspect, at: int, move: Found | None) -> Plan:
        """The suspect words done, and the rest of the talk posted."""
        rest = [replace(self.said[at], text=suspect.rest)] if suspect.rest else []
        commands = (*self.said[:at], *rest, *self.said[at + 1 :], *self.others)
        if isinstance(suspect.meant, Command):
            return _plan(move, (*commands, suspect.meant))
        is_same = move and suspect.meant and move.choice.move == suspect.meant.choice.move
        if move and not is_same:
            return _plan(move, self.said + self.others)  # The move above is the sure one.
        return _plan(suspect.meant, commands)


def _plan(move: Found | None, commands: tuple[Command, ...]) -> Plan:
    return Plan(move.choice, move.follow_ups, commands) if move else Plan(commands=commands)


def _once(commands: Iterable[Command]) -> tuple[Command, ...]:
    return tuple(dict.fromkeys(commands))
