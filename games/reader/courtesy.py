"""What may stand round a move and change nothing. All of it comes from closed lists.

Anything else may take the move back, in words that nobody could foresee, so we ask first.
"""

import re
from collections.abc import Iterable
from functools import cache
from itertools import groupby

from games.common.parsing.text import bare, fold, sentences
from games.reader import words
from games.reader.situation import Situation

LONGEST = 200  # Of a line that can be sure.
_FRIENDLY = (
    "🙂😊😀😃😄😁😎😈😘🥰😂🤣😅👍👌🙏🤞💪👋✅✔❤♥🎉🔥💦💧🌊💣💥💀☠🏴⚔🗡⚓⛵🚢🚣🔫💰👀🦜🍻👊🇬🇧🇫🇷"
)
# A question mark, a stroke through the words or an emoji that we do not know may all mean no.
_ODD = re.compile(
    rf"^~|[^\w\s.,!;:…~^*`'\"“”‘()&+/#·。、–—\-\u200d\U0001f3fb-\U0001f3ff{_FRIENDLY}]"
)
_CONTACT = re.compile(
    rf"(?:{words.either(words.listed('contact labels'))}\W{{1,3}})?"
    r"(?:\+?\(?\d{2}[\d ().-]{6,18}\d|[\w.+-]++@[\w.-]++|(?:https?://|www\.)\S++)"
)
_INITIALS = re.compile(r"\W{0,3}([A-Z])\.?(?: ?[A-Z]\.?)?")


def plain(text: str) -> str:
    """Its bare words, or nothing if it is too long or has a mark that we cannot account for."""
    if len(text) > LONGEST or _ODD.search(folded := fold(text)):
        return ""
    return bare(words.pattern("laughter").sub(" ", folded))


def trimmed(text: str, *lists: str) -> list[str]:
    """Bare text as it is, and then without the words of these lists at either end, and both."""
    opening, closing = _ends(*lists)
    headless = opening.sub("", text)
    return list(dict.fromkeys([text, headless, closing.sub("", text), closing.sub("", headless)]))


@cache
def _ends(*lists: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    word = words.any_word(*lists).pattern
    # Atomic groups, since Python 3.11.2 mismatches possessive ones.
    return re.compile(rf"^(?>(?:{word} )+)"), re.compile(rf"(?>(?: {word})+)$")


def is_courtesy(line: str, situation: Situation) -> bool:
    """Nothing but greetings, sign-offs, the writer's name, and how to reach them."""
    if len(line) > LONGEST:
        return False
    if _CONTACT.fullmatch(fold(line)) or is_own_name(line, situation):
        return True
    rest, count = words.any_word("courtesies").subn(" ", bare(line))
    if _ODD.search(fold(line).replace("?", "" if count and not rest.strip() else "?")):
        return False
    return all(map(situation.writer.seats, words.pattern("laughter").sub(" ", rest).split()))


def is_own_name(line: str, situation: Situation) -> bool:
    """Or its initials, or with a surname that the table does not know."""
    if initials := _INITIALS.fullmatch(line):
        return any(name.startswith(initials[1].lower()) for name in situation.writer.spellings)
    parts = words.any_word("courtesies").sub(" ", plain(line)).split()
    if len(parts) == 2 == len(line.split()) and line.istitle() and line.replace(" ", "").isalpha():
        is_a_joke = words.any_word("jokes").match(parts[1])
        parts = parts if is_a_joke or words.pattern("denial").fullmatch(parts[1]) else parts[:1]
    return bool(parts) and all(map(situation.writer.seats, parts))


def stray_lines(lines: Iterable[str], situation: Situation) -> list[str]:
    """Those that we cannot account for."""
    stray: list[str] = []
    for is_written, group in groupby(map(str.strip, lines), bool):
        paragraph = [line for line in group if is_written and not is_courtesy(line, situation)]
        text = fold(" ".join(paragraph))
        is_stock = all(map(words.pattern("small print").search, sentences(text)))
        if not is_stock or words.pattern("personal").search(text):
            stray += paragraph
    return stray
