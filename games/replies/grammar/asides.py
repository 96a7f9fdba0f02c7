"""Whether the clauses beside a move leave it sure. Only courtesies do."""

from collections.abc import Sequence

from games.replies.grammar import remarks
from games.replies.grammar.situation import Situation
from games.replies.grammar.vocabulary import Sort
from games.replies.grammar.words import fold


def leave_it_sure(
    typed: str, before: Sequence[str], after: Sequence[str], situation: Situation
) -> bool:
    """`typed` is the move's own words, and `before` and `after` the clauses round them."""
    words = situation.lexicon.words(remarks.plainly(typed))
    is_own = bool(remarks.RESOLVE.search(fold(typed).strip()))
    is_bare = not is_own and not any(word.sort in (Sort.VERB, Sort.LOOSE) for word in words)
    named = {seat for word in words for seat in word.seats}
    if remarks.DOUBTING_MARK.search(typed) or remarks.CORRECTION.search(
        fold("".join([*before, *after]))
    ):
        return False
    previous = ""
    for index, clause in enumerate((*before, *after)):
        said_to = remarks.POLITE_TO.search(previous) and remarks.is_only_names(clause, situation)
        previous = "" if index == len(before) - 1 else fold(clause)
        if not (said_to or remarks.is_polite(clause, situation)):
            return False
        # "Thanks, Tom" shoots nobody, and "Tom, obviously" does.
        if named and is_bare and remarks.plainly(clause).strip(" ,.!") not in ("", "please"):
            return False
        # "Shoot Tom. Sorry, Hanna" may be a correction.
        others = [
            word for word in situation.lexicon.words(clause) if remarks.is_other(word, situation)
        ]
        if named and any(named.isdisjoint(word.seats) for word in others):
            return False
    return True
