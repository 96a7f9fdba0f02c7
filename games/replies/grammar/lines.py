"""The move that one line surely makes."""

import re
from dataclasses import dataclass

from games.replies.grammar import prose
from games.replies.grammar.moves import has_verb, read_follow_up, read_move
from games.replies.grammar.orders import THEN
from games.replies.grammar.situation import Cause, Choice, Situation

LONGEST_MOVE = 300
_SENTENCE_END = re.compile(r"(?<=[.!;]) +")


@dataclass(frozen=True)
class Found:
    choice: Choice
    follow_ups: tuple[str, ...] = ()  # the moves after each `then`
    is_bare: bool = False  # no verb: just a name, a number or a card
    aside: str = ""  # a reason or a remark beside it, as typed


def plain_move(line: str, situation: Situation) -> Found | Cause | None:
    """Every word of the line belongs to the move. None if it is no attempt at one."""
    if len(line) > LONGEST_MOVE:
        return None
    lexicon = situation.lexicon
    first, *later = THEN.split(line)
    choice = read_move(first, situation, lexicon)
    if not isinstance(choice, Choice):
        return choice
    follow_ups = [read_follow_up(phrase, situation, lexicon) for phrase in later]
    if None in follow_ups:
        return Cause.SENTENCE
    return Found(choice, tuple(filter(None, follow_ups)), not has_verb(lexicon.words(first)))


def sure_move(line: str, situation: Situation) -> Found | Cause | None:
    """Also among courtesies, as in "Hi all! Attack. Thanks, Ann"."""
    whole = plain_move(line, situation)
    if whole is not None and whole is not Cause.INCOMPLETE:
        return whole
    sentences = _SENTENCE_END.split(line[:LONGEST_MOVE])
    rest = [
        each for each in sentences if not prose.is_courtesy(each) and not is_name(each, situation)
    ]
    move = plain_move(rest[0], situation) if len(rest) == 1 < len(sentences) else None
    return move if isinstance(move, Found) and not move.is_bare else whole


def is_name(line: str, situation: Situation) -> bool:
    words = situation.lexicon.words(line[:LONGEST_MOVE])
    return bool(words) and all(word.seats for word in words)
