"""The words that may stand round a move and change nothing. All come from closed lists.

Anything else may take the move back, in words that no pattern could foresee, so we ask first.
"""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

from games.replies.grammar import prose, remarks
from games.replies.grammar.situation import Situation
from games.replies.grammar.words import any_folded, atoms, fold

_LONGEST = 200
_COURTESY = re.compile(any_folded(lambda each: each.prose.courtesy))
_BOILERPLATE = re.compile(any_folded(lambda each: each.prose.boilerplate))
_PERSONAL = re.compile(any_folded(lambda each: each.prose.personal))
_CONTACT = re.compile(
    rf"(?:{any_folded(lambda each: each.prose.contact_label)}\W{{1,3}})?"
    r"(?:\+?\(?\d{2}[\d ().-]{6,18}\d|[\w.+-]++@[\w.-]++|(?:https?://|www\.)\S++)"
)
_INITIALS = re.compile(r"\W{0,3}(\w)\.?(?: ?\w\.)?")
_SENTENCE_END = re.compile(r"(?<=\w\w[.!?;]) ")
_FRIENDLY = "🙂😊😀😃😄😁😎😈😘🥰👍👌🙏🤞💪👋✅✔❤♥🎉🔥💦💧🌊💣💥💀☠🏴⚔🗡⚓⛵🚢🚣🔫💰👀🦜🍻😂👊🇬🇧🇫🇷"


def stray_lines(lines: Iterable[str], situation: Situation) -> list[str]:
    """Those that we cannot account for."""
    stray: list[str] = []
    for is_written, group in groupby(lines, bool):
        paragraph = [line for line in group if is_written and not is_courtesy(line, situation)]
        if paragraph and not _is_boilerplate(" ".join(paragraph)):
            stray += paragraph
    return stray


def is_courtesy(line: str, situation: Situation) -> bool:
    """Nothing but greetings, sign-offs, the writer's name, and how to reach them."""
    if len(line) > _LONGEST or has_odd_marks(line):
        return False
    text = fold(line)
    if _CONTACT.fullmatch(text) or is_own_name(line, situation):
        return True
    if remarks.CORRECTION.search(text):  # "Yeah right" is made of courtesies.
        return False
    count = 0
    for pattern in (_COURTESY, remarks.POLITE_TO, remarks.POLITE):
        text, found = pattern.subn(" ", text)
        count += found
    others = " ".join(word.text for word in situation.own_names.words(text) if not word.seats)
    return not atoms(remarks.COMPANY.sub(" ", others) if count else others) or (
        bool(count) and not atoms(remarks.COMPANY.sub(" ", text))
    )


def is_own_name(line: str, situation: Situation) -> bool:
    """Or its initials, or with a surname that the table does not know: "Ann Lee"."""
    if len(line) > _LONGEST:
        return False
    if initials := _INITIALS.fullmatch(line):
        letter = initials[1]
        return letter.isupper() and any(name.startswith(letter) for name in situation.signs_as)
    words = situation.own_names.words(line)
    if not words or not words[0].seats:
        return False
    rest = line.strip("*_ ").split()[1:]
    is_surname = len(rest) == 1 and rest[0].istitle() and rest[0].isalpha()
    is_surname = is_surname and not prose.has_second_thoughts(rest[0])
    return all(word.seats for word in words) or (is_surname and not words[-1].meaning)


def has_odd_marks(text: str) -> bool:
    """An emoji that may mean "no" or "just joking", a strikethrough, or a byte that was lost."""
    is_struck = "\u0336" in text or (text.startswith("~") and text.endswith("~"))
    symbols = (each for each in text if unicodedata.category(each) == "So")
    return is_struck or any(each not in _FRIENDLY for each in symbols)


def _is_boilerplate(paragraph: str) -> bool:
    """A firm's small print or warning: each sentence is a stock one, and none is a player's."""
    text = fold(paragraph)
    if _PERSONAL.search(text) or prose.has_second_thoughts(text):
        return False
    return all(_BOILERPLATE.search(sentence) for sentence in _SENTENCE_END.split(text))
