"""The move that one line surely makes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.replies.grammar import remarks
from games.replies.grammar.asides import leave_it_sure
from games.replies.grammar.calls import read_call
from games.replies.grammar.cards import VOTED_WITH
from games.replies.grammar.holds import split_off_hold
from games.replies.grammar.moves import read_follow_up, read_move
from games.replies.grammar.orders import THEN
from games.replies.grammar.situation import Cause, Choice, Situation
from games.replies.grammar.vocabulary import Sort
from games.replies.grammar.words import atoms, fold

LONGEST_MOVE = 300
_MOST_CLAUSES = 8


@dataclass(frozen=True)
class Found:
    choice: Choice
    follow_ups: tuple[str, ...] = ()  # the moves after each `then`
    is_bare: bool = False  # no verb: just a name, a number or a card
    aside: str = ""  # a courtesy or a remark beside it, as typed


def plain_move(line: str, situation: Situation) -> Found | Cause | None:
    """Every word of the line belongs to the move. None if it is no attempt at one."""
    if len(line) > LONGEST_MOVE:
        return None
    found = _spelled_out(line, situation)
    if not isinstance(found, Found) and (call := read_call(line, situation)):
        return Found(Choice(call[0]), call[1])
    return found


def _spelled_out(line: str, situation: Situation) -> Found | Cause | None:
    if with_hold := _with_hold(line, situation):
        return with_hold
    lexicon = situation.lexicon
    first, *later = THEN.split(line)
    choice, votes = read_move(first, situation, lexicon), []
    if not isinstance(choice, Choice):
        if not (called := _call_and_vote(first, situation)):
            return choice
        choice, votes = called[0], [called[1]]
    follow_ups = [read_follow_up(phrase, situation, lexicon) for phrase in later]
    if None in follow_ups:
        return Cause.SENTENCE
    is_bare = atoms(first) not in situation.labelled and not any(
        word.sort in (Sort.VERB, Sort.LOOSE) for word in lexicon.words(first)
    )
    return Found(choice, (*votes, *filter(None, follow_ups)), is_bare)


def _with_hold(line: str, situation: Situation) -> Found | None:
    """Or the nation would pass for the flag of a card, or for a remark."""
    if not (split := split_off_hold(line, situation)):
        return None
    found = plain_move(split[0], situation)
    if not isinstance(found, Found) or any(step.startswith("stow") for step in found.follow_ups):
        return None
    move = found.choice.move
    is_attack = move == "attack" or (move.startswith("vote") and situation.vote_kind == "attack")
    return replace(found, follow_ups=(*found.follow_ups, split[1])) if is_attack else None


def sure_move(line: str, situation: Situation) -> Found | Cause | None:
    """Also with a flourish or a courtesy, as in "Mutiny!! Sorry Bo"."""
    if len(line) > LONGEST_MOVE:
        return None
    whole = plain_move(line, situation)
    if isinstance(whole, Found):
        return None if _only_looks_like_one(whole, line, situation) else whole
    if whole is Cause.UNCLEAR_NAME:
        return whole
    clauses = remarks.clauses(line)
    if len(clauses) > _MOST_CLAUSES:
        return whole
    found = _found_in(clauses, situation)
    if len({each.choice.move for each in found}) != 1:
        return whole
    # A flourish that has a clause to itself is told apart from the move.
    return max(found, key=lambda each: (len(each.follow_ups), len(each.aside)))


def _found_in(clauses: Sequence[str], situation: Situation) -> list[Found]:
    runs = [
        (start, start + length)
        for length in range(len(clauses), 0, -1)
        for start in range(len(clauses) - length + 1)
    ]
    return [each for run in runs if (each := _among(clauses, *run, situation))]


def is_name(line: str, situation: Situation) -> bool:
    words = situation.lexicon.words(line[:LONGEST_MOVE])
    return bool(words) and all(word.seats for word in words)


def vote_after(call: str, phrase: str, situation: Situation) -> str | None:
    """The card that the phrase names for the vote that the move `call` opens."""
    if call not in VOTED_WITH:
        return None
    for each in (phrase, f"vote {phrase}"):
        vote = read_follow_up(each, situation, situation.lexicon)
        verb, _, card = (vote or "").partition(" ")
        if verb == "vote" and " " not in card and set(card.split("-")) & set(VOTED_WITH[call]):
            return vote
    return None


def _call_and_vote(phrase: str, situation: Situation) -> tuple[Choice, str] | None:
    """As in "mutiny and vote skull"."""
    first, *rest = remarks.AND_VOTE.split(phrase, maxsplit=1)
    if not rest or remarks.LISTENER.search(fold(rest[-1])):
        return None
    call = read_move(first, situation, situation.lexicon)
    if isinstance(call, Choice) and (vote := vote_after(call.move, rest[-1], situation)):
        return call, vote
    return None


def _only_looks_like_one(found: Found, line: str, situation: Situation) -> bool:
    """A claim to a loyalty, or an order to a player, may be made of a move's words alone."""
    if remarks.CHEER.search(fold(line).strip()) or remarks.QUESTION.search(fold(line)):
        return True
    if found.is_bare:
        return bool(remarks.CLAIM.search(fold(line)) or remarks.LATER.search(fold(line)))
    first, *rest = remarks.clauses(line)
    if not rest or found.choice.move == fold(line).strip(" ."):
        return False
    is_own = remarks.RESOLVE.search(fold(line))
    return "," in first and remarks.calls_someone(first, situation) and not is_own


def _among(clauses: Sequence[str], start: int, end: int, situation: Situation) -> Found | None:
    """The move that these clauses make, if the others leave it sure."""
    typed = "".join(clauses[start:end])
    found = plain_move(typed, situation)
    if not isinstance(found, Found):
        found = plain_move(remarks.plainly(typed), situation)
    if not isinstance(found, Found) or _only_looks_like_one(found, typed, situation):
        return None
    before, after = list(clauses[:start]), list(clauses[end:])
    for clause in () if found.follow_ups else clauses[end:]:
        vote = vote_after(found.choice.move, remarks.plainly(clause), situation)
        if vote and remarks.RESOLVE.search(fold(clause).strip()) and not found.follow_ups:
            found = replace(found, follow_ups=(vote,))
            after.remove(clause)
    if not leave_it_sure(typed, before, after, situation):
        return None
    aside = " ".join(filter(None, ("".join(before).strip(), "".join(after).strip())))
    return replace(found, aside=aside)
