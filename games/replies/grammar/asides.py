"""Whether the remarks beside a move leave it sure. The less the move says, the less they may."""

from collections.abc import Sequence

from games.replies.grammar import remarks
from games.replies.grammar.moves import has_verb
from games.replies.grammar.situation import Situation
from games.replies.grammar.vocabulary import Sort
from games.replies.grammar.words import Word, fold

_UNSETTLING = (
    remarks.DOUBTING_MARK,
    remarks.REFUSING_MARK,
    remarks.CONDITION,
    remarks.LATER,
    remarks.CORRECTION,
    remarks.HEDGE,
)


def leave_it_sure(
    move: str, typed: str, before: Sequence[str], after: Sequence[str], situation: Situation
) -> bool:
    """`typed` is the move's own words, and `before` and `after` the clauses round them."""
    words = situation.lexicon.words(remarks.plainly(typed))
    is_own = bool(remarks.RESOLVE.search(fold(typed).strip()))
    is_bare = not is_own and not any(word.sort in (Sort.VERB, Sort.LOOSE) for word in words)
    is_a_name = is_bare and any(word.seats for word in words)
    # "See 1 and 2, both bad": an everyday verb, with nobody to do it, may only point at cards.
    is_pointing = move.startswith(("look ", "reveal ")) and not (is_own or has_verb(words))
    if remarks.DOUBTING_MARK.search(typed):
        return False
    previous, is_action = "", situation.kind == "action"
    for index, clause in enumerate((*before, *after)):
        text = remarks.HARMLESS.sub(" _ ", fold(clause).strip())
        said_to = remarks.POLITE_TO.search(previous) and remarks.calls_someone(clause, situation)
        previous = "" if index == len(before) - 1 else fold(clause)
        if any(pattern.search(text) for pattern in _UNSETTLING):
            return False
        if said_to or remarks.is_polite(clause, situation):
            # "Thanks, Tom" shoots nobody, and "Tom, obviously" does.
            if is_a_name and remarks.plainly(clause).strip(" ,.!") not in ("", "please"):
                return False
            continue
        if move not in situation.legal or _names_another(move, words, text, situation):
            return False
        if not is_own and (remarks.ADVICE.search(text) or remarks.calls_someone(clause, situation)):
            return False
        is_before = index < len(before)
        leads = remarks.BACKGROUND.search(text) or remarks.THUS.search(fold(typed).strip())
        # "Wheel, Tom has been fine": a card, then why.
        explains = typed.rstrip().endswith(",") and not (is_a_name or is_before or is_action)
        if remarks.REASON.search(text) or (is_before and leads and not is_a_name):
            if not is_own and remarks.LISTENER.search(text):
                return False
        elif (
            is_pointing
            or (is_bare and not (explains and len(text.split()) > 2))
            or not _is_idle(move, text, is_before, is_own, situation)
        ):
            return False
    return True


def _is_idle(move: str, text: str, is_before: bool, is_own: bool, situation: Situation) -> bool:
    """Whether a remark that we cannot read seems to have no bearing on the move."""
    if remarks.DENIAL.search(text) or remarks.QUESTION.search(text):
        return False
    if is_before and text.endswith(":"):  # It may bring in someone else's words.
        return False
    words = situation.lexicon.words(text)
    if is_own:
        is_quoted = is_before and any(remarks.is_other(word, situation) for word in words)
        return not (is_quoted and remarks.REPORT.search(text))
    if remarks.LISTENER.search(text) or remarks.REPORT.search(text) or _orders(words):
        return False
    others = {seat for word in words if remarks.is_other(word, situation) for seat in word.seats}
    is_one_word = " " not in move
    return not (others and (is_before or is_one_word)) and not (is_before and is_one_word)


def _orders(words: Sequence[Word]) -> bool:
    """Whether it speaks of a move, and does not just use a move's word in passing."""
    return has_verb(words) and sum(word.sort is Sort.UNKNOWN for word in words) < 3


def _stands(verb: str, words: Sequence[Word], situation: Situation) -> bool:
    """Whether the verb is a move as it is, or has something beside it to make one."""
    arguments = (Sort.NUMBER, Sort.POSITION, Sort.SEAT, Sort.PLACE, Sort.NATION, Sort.PART)
    return verb in situation.legal or _orders(words) or any(w.sort in arguments for w in words)


def _names_another(move: str, own: Sequence[Word], text: str, situation: Situation) -> bool:
    verb, *rest = move.split()
    parts = {part for each in rest for part in (each, *each.split("-"))}
    named = {word.meaning for word in own}
    legal_verbs = {each.partition(" ")[0] for each in situation.legal}
    rivals = {
        part
        for each in situation.legal
        if each.startswith(f"{verb} ")
        for part in each.replace("-", " ").split()[1:]
    } - parts
    words = situation.lexicon.words(text)
    for word in words:
        sort, value = word.meaning or (Sort.UNKNOWN, "")
        if sort is Sort.VERB and value in legal_verbs - {verb} and _stands(value, words, situation):
            return True
        if situation.kind in ("letter", "fountain") and set(word.loose) & legal_verbs - {verb}:
            return True
        if sort in (Sort.NUMBER, Sort.POSITION) and rest and word.meaning not in named:
            return True
        if sort in (Sort.PART, Sort.NATION, Sort.PLACE) and value in rivals:
            return True
    is_short = sum(word.sort is Sort.UNKNOWN for word in words) < 2 or has_verb(words)
    seats = {
        str(seat) for word in words if remarks.is_other(word, situation) for seat in word.seats
    }
    return is_short and any(word.seats for word in own) and bool(seats - set(rest[:1]))
