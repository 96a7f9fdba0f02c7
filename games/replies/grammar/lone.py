"""A short reply that names just one of a question's answers, among words that we do not know."""

from dataclasses import replace

from games.replies.grammar import remarks
from games.replies.grammar.clauses import PAST
from games.replies.grammar.matching import Matcher
from games.replies.grammar.situation import Choice, Situation
from games.replies.grammar.words import fold

_MOST_WORDS = 9
_NO_ANSWER = (
    remarks.QUESTION,
    remarks.ADVICE,
    remarks.LATER,
    remarks.CONDITION,
    remarks.CLAIM,
    remarks.GRATITUDE,
    remarks.REFUSING_MARK,
)


def lone_answer(text: str, matcher: Matcher, situation: Situation) -> list[Choice]:
    """At most one. On a turn there is none, since a name or a number could be for any move."""
    folded = fold(text).strip()
    plain = remarks.HARMLESS.sub(" ", folded)
    if situation.kind in (None, "action") or len(folded.split()) > _MOST_WORDS:
        return []
    pieces = [each.strip() for each in remarks.clauses(plain)]
    if any(pattern.search(each) for pattern in _NO_ANSWER for each in pieces):
        return []
    evidence = matcher.evidence(remarks.THE_OTHER.sub(" ", folded))
    named = matcher.best([replace(evidence, unknown=0)]) if evidence.has_arguments else []
    if len(named) != 1:
        return []
    if remarks.DENIAL.search(plain):  # "Not 2, the other one"
        rest = [Choice(move) for move in situation.legal if move != named[0].move]
        return rest if len(rest) == 1 and remarks.THE_OTHER.search(plain) else []
    # Talk of cards is mostly bluff, and talk of the past is no answer.
    is_talk = situation.kind == "vote" and any(
        pattern.search(plain) for pattern in (remarks.LISTENER, remarks.REPORT)
    )
    return [] if is_talk or PAST.search(plain) else named
