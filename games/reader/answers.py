"""Reads the answer to a read-back: a yes, a no, a letter or a number, and whatever follows it."""

import re
from typing import NamedTuple

from games.reader import words
from games.reader.courtesy import is_courtesy, plain, stray_lines, trimmed
from games.reader.situation import Situation
from games.reader.templates import matches

YES, NO, LETTER, NUMBER, POST = "yes", "no", "letter", "number", "post"
_PAUSE = re.compile(r"[,.!;:。、]++\s*+|\s[-–—]\s")
_SKIN_TONES = "\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"
_INSTEAD = re.compile(rf"^{words.either(words.listed('corrections'))}[\s,:]++", re.I)


class Answer(NamedTuple):
    says: str
    which: str = ""  # The letter or the number.
    rest: str = ""  # What follows, unless that is only a signature.


def read_answer(text: str, situation: Situation) -> Answer | None:
    """None if the text does not open with an answer."""
    lines = [line.strip() for line in text.strip().split("\n")]
    for at, line in enumerate(lines[:5]):
        later = lines[at + 1 :]
        below = "\n".join(later).strip() if stray_lines(later, situation) else ""
        if answer := _whole(line, situation):
            return answer._replace(rest=below)
        head, *tail = _PAUSE.split(line, maxsplit=1)
        if tail and tail[0] and (answer := _whole(head, situation)):
            rest = "" if is_courtesy(tail[0], situation) else _INSTEAD.sub("", tail[0])
            return answer._replace(rest=f"{rest}\n{below}".strip())
        if not is_courtesy(line, situation):
            break
    return None


def _whole(line: str, situation: Situation) -> Answer | None:
    if emoji := words.value_of("answer", line.rstrip(f"!{_SKIN_TONES}")):
        return Answer(emoji)
    # Only courtesies are passed over, since a flourish may be "yes".
    for text in trimmed(plain(line), "courtesies", "answer flourishes"):
        matched = matches(text, "answers", situation.players)
        found = {Answer(each.name, "".join(each.all(LETTER, NUMBER))) for each in matched}
        if len(found) == 1:
            return found.pop()
    return None
