"""An order as people type it, to its notation. None where it is not clear."""

import re

from engine import EventCard
from games.languages import any_of, meanings
from games.orders.notation import SAFEST, SEEN, UNSEEN, Kind
from games.replies.grammar.moves import read_follow_up
from games.replies.grammar.situation import Situation
from games.replies.grammar.vocabulary import Sort
from games.replies.grammar.words import Lexicon, any_folded, atoms, fold

THEN = re.compile(any_of(lambda each: each.orders.then) + "|→|->", re.IGNORECASE)
ELSE = re.compile(any_of(lambda each: each.orders.otherwise), re.IGNORECASE)
UNLESS = re.compile(any_of(lambda each: each.orders.unless_spoken_to) + r"\W*$", re.IGNORECASE)
_REVEAL = re.compile(any_of(lambda each: each.orders.reveal), re.IGNORECASE)
_NOT_A_CARD = re.compile(
    any_folded(lambda each: each.orders.reveal)
    + "|"
    + any_folded(lambda each: each.orders.around_cards)
)
_MINE = re.compile(any_of(lambda each: each.orders.mine))
_MY = re.compile("^" + any_folded(lambda each: each.orders.my))
_LONGEST = 300
_NAMELESS = Lexicon({})

_CARD_WORDS = {
    **{atoms(card): str(card) for card in (*EventCard, SAFEST, SEEN, UNSEEN)},
    **{atoms(word): card for word, card in meanings(lambda each: each.orders.cards)},
}
_KINDS = {
    **{fold(word): kind for word, kind in meanings(lambda each: each.orders.kinds)},
    **{kind.value: kind.value for kind in Kind},
}


def read_queue(text: str, situation: Situation) -> str | None:
    text, unless = UNLESS.subn("", text[:_LONGEST])
    lexicon = Lexicon(situation.names)
    choices = [
        [read_follow_up(phrase, situation, lexicon) for phrase in THEN.split(choice)]
        for choice in ELSE.split(text)
    ]
    if any(None in steps for steps in choices):
        return None
    plan = " else ".join(" then ".join(filter(None, steps)) for steps in choices)
    return f"queue {plan}{' unless spoken to' * unless}"


def read_standing(text: str) -> str | None:
    text = ELSE.sub(" ", THEN.sub(" ", text[:_LONGEST]))
    if _REVEAL.search(text):
        cards = _ranked_cards(atoms(_NOT_A_CARD.sub(" ", fold(text))))
        return f"always reveal {' '.join(cards)}" if cards else None
    words = [
        word for word in _NAMELESS.words(text) if word.sort not in (Sort.FILLER, Sort.DIRECTION)
    ]
    verbs = [word.meaning[1] for word in words if word.meaning and word.sort is Sort.VERB]
    parts = [word.meaning[1] for word in words if word.meaning and word.sort is not Sort.VERB]
    if len(verbs) != 1 or len(verbs) + len(parts) != len(words):
        return None
    return " ".join(["always", *verbs, *parts])


def _ranked_cards(pieces: tuple[str, ...]) -> list[str]:
    cards = []
    while pieces:
        name = next((name for name in _CARD_WORDS if pieces[: len(name)] == name), None)
        if not name:
            return []
        cards.append(_CARD_WORDS[name])
        pieces = pieces[len(name) :]
    return cards


def read_jump(text: str, situation: Situation) -> str | None:
    """Whose action: a name, a seat number or "me"."""
    words = Lexicon(situation.names).words(_MINE.sub("me", text[:_LONGEST]))
    meant = [word for word in words if word.sort is not Sort.FILLER or word.seats]
    if len(meant) != 1:
        return None
    word = meant[0]
    if word.sort is Sort.SELF:
        return f"atlantis before {situation.seat}"
    if word.sort is Sort.NUMBER and word.meaning:
        return f"atlantis before {word.meaning[1]}"
    return f"atlantis before {word.seats[0]}" if len(word.seats) == 1 else None


def read_kind(text: str) -> str | None:
    """What `cancel` names: a kind of order, or "all"."""
    return _KINDS.get(_MY.sub("", fold(text)).strip(" .!"))
