"""The hold that an attack's caller names last, as in "attack, chest to the British"."""

import re

from games.languages import any_of
from games.replies.grammar import clauses
from games.replies.grammar.orders import THEN
from games.replies.grammar.situation import Situation
from games.replies.grammar.vocabulary import Sort

_ALSO = any_of(lambda each: each.orders.also)
JOINT = re.compile(rf"[,;.]|{_ALSO}|{THEN.pattern}", re.IGNORECASE)
CHEST = clauses.patterns(lambda each: each.intents.orders.answers)["stow"]
_AROUND = (Sort.FILLER, Sort.DIRECTION, Sort.SELF, Sort.LOOSE)


def split_off_hold(line: str, situation: Situation) -> tuple[str, str] | None:
    """What comes before that clause, and its follow-up."""
    line = line.rstrip(" .!")
    if not (joints := list(JOINT.finditer(line))):
        return None
    before, last = line[: joints[-1].start()].rstrip(" ,"), line[joints[-1].end() :]
    if not CHEST.search(last) or "?" in last or clauses.is_unmeant(last):
        return None
    named, follows_chest = [], False
    for word in situation.lexicon.words(last):
        meaning = word.meaning[1] if word.meaning else word.text
        is_particle = follows_chest and word.sort is Sort.UNKNOWN and len(word.text) == 1
        if not (word.sort in _AROUND or meaning == "stow" or is_particle):
            named.append(meaning)
        follows_chest = meaning == "chest"
    return (before, f"stow {named[0]}") if named in (["british"], ["french"]) else None
