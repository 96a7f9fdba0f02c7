"""A call with its caller's card and hold, in few words: "mutiny, skull"."""

from games.replies.grammar import clauses
from games.replies.grammar.cards import VOTED_WITH
from games.replies.grammar.holds import CHEST, JOINT
from games.replies.grammar.situation import Situation
from games.replies.grammar.vocabulary import Sort
from games.replies.grammar.words import Word, fold

FLAG = clauses.patterns(lambda each: each.intents.orders.answers)["flag"]
_PARTS = {part for parts in VOTED_WITH.values() for part in parts}
_TELLING = (Sort.VERB, Sort.PART, Sort.NATION)


def read_call(line: str, situation: Situation) -> tuple[str, tuple[str, ...]] | None:
    """The call and its follow-ups. None unless every word is accounted for."""
    pieces = [(each, _named(each, situation)) for each in JOINT.split(fold(line))]
    said = [value for _, named in pieces for value in named or ()]
    calls = [each for each in said if each in VOTED_WITH and each in situation.legal]
    if len(calls) != 1 or any(named is None for _, named in pieces) or clauses.is_unmeant(line):
        return None
    call, cards, holds = calls[0], [], []
    for piece, named in pieces:
        for value in named or ():
            is_alone = named == [value]  # "Attack the French" names no hold and no flag.
            if value == call:
                continue
            if value not in VOTED_WITH["brawl"] or (FLAG.search(piece) and not CHEST.search(piece)):
                cards.append(value)
            elif call == "attack" and (is_alone or CHEST.search(piece)):
                holds.append(value)
            elif is_alone:
                cards.append(value)
            else:
                return None
    if len(cards) > 1 or len(holds) > 1 or not set(cards) <= set(VOTED_WITH[call]):
        return None
    steps = (*(f"vote {each}" for each in cards), *(f"stow {each}" for each in holds))
    return (call, steps) if steps else None


def is_card_or_hold(clause: str, situation: Situation) -> bool:
    """Whether it names one, and says nothing else."""
    named = _named(JOINT.sub(" ", fold(clause)), situation)
    return bool(named) and all(
        any(x in parts for parts in VOTED_WITH.values()) for x in named or ()
    )


def _named(piece: str, situation: Situation) -> list[str] | None:
    """Its calls, parts and nations. None if it has any word that may say something else."""
    named, has_chest = [], bool(CHEST.search(piece))
    before: Word | None = None
    for word in situation.lexicon.words(piece):
        value = word.meaning[1] if word.meaning else ""
        if word.seats or value in ("or", "from"):
            return None
        if word.sort in _TELLING:
            named += [value] * (value not in ("vote", "stow"))
        elif not _is_idle(word, before, has_chest):
            return None
        before = word
    return named


def _is_idle(word: Word, before: Word | None, has_chest: bool) -> bool:
    if word.sort is Sort.LOOSE:
        return "vote" in word.loose or (has_chest and "stow" in word.loose)
    follows_chest = bool(before and before.meaning == (Sort.FILLER, "chest"))
    is_particle = follows_chest and word.sort is Sort.UNKNOWN and word.text.isalpha()
    return word.sort in (Sort.FILLER, Sort.DIRECTION) or (is_particle and len(word.text) == 1)
