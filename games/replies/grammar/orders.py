"""An order as people type it, to its notation. None where it is not clear."""

import re

from engine import EventCard
from games.orders.notation import SAFEST, SEEN, UNSEEN, Kind
from games.replies.grammar.moves import read_follow_up
from games.replies.grammar.situation import Situation
from games.replies.grammar.vocabulary import Sort
from games.replies.grammar.words import Lexicon, atoms, fold

THEN = re.compile(r"\b(?:and )?then\b|그 ?다음에?|그리고 나서|그러고 나서|→|->", re.IGNORECASE)
ELSE = re.compile(r"\b(?:or )?else\b|\botherwise\b|아니면|안 ?되면", re.IGNORECASE)
_UNLESS = re.compile(
    r"\bunless (?:i am |i'm )?(?:spoken to|mentioned)\W*$|말 ?걸면 ?취소\W*$", re.IGNORECASE
)
_LONGEST = 300
_NAMELESS = Lexicon({})

_CARD_WORDS = {
    **{atoms(card): str(card) for card in (*EventCard, SAFEST, SEEN, UNSEEN)},
    **{atoms(word): SAFEST for word in ("safe", "safer", "안전한")},
    **{atoms(word): SEEN for word in ("known", "본")},
    **{atoms(word): UNSEEN for word in ("unknown", "안 본")},
}
_KINDS = {
    **{kind.value: kind.value for kind in Kind},
    **dict.fromkeys(("all", "orders", "all orders", "전부", "모두", "전체"), "all"),
    **{"예약": "queue", "공격": "attack", "반란": "mutiny", "난투": "brawl", "싣기": "stow"},
    **{"공개": "reveal", "젊음의 샘": "fountain", "아틀란티스": "atlantis", "turn": "queue"},
}


def read_queue(text: str, situation: Situation) -> str | None:
    text, unless = _UNLESS.subn("", text[:_LONGEST])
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
    if re.search("reveal|공개", text, re.IGNORECASE):
        cards = _ranked_cards(atoms(re.sub("reveal|공개|the|card|카드", " ", fold(text))))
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
    words = Lexicon(situation.names).words(re.sub(r"\bmy own\b|\bmine\b", "me", text[:_LONGEST]))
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
    return _KINDS.get(fold(text).removeprefix("my ").strip(" .!"))
