"""Where what someone has to say ends, and their signature begins."""

import re
from collections.abc import Sequence

from games.replies.grammar import prose
from games.replies.grammar.courtesy import is_own_name
from games.replies.grammar.situation import Situation

_LONGEST_BLOCK = 8  # lines
_SENTENCE_END = re.compile(r"(?:\w\w\.|[!?])$")  # Not an initial.


def begins_signature(lines: Sequence[str], at: int, situation: Situation) -> bool:
    """Below talk, which is never cut: "Thanks" ends it only if no more is said."""
    line = lines[at]
    if prose.is_rule(line) or is_own_name(line, situation):
        return not _says_more(lines[at + 1 : at + 3 * _LONGEST_BLOCK])
    block = _paragraph(lines, at)
    if prose.is_sign_off(line):
        is_dashed = line[0] in "-–—~"  # It may be an item of a list.
        if is_dashed and not (len(block) == 1 and len(line.split()) <= 3):
            return False
        return not _says_more(lines[at + 1 : at + 3 * _LONGEST_BLOCK])
    if lines[at - 1]:
        return False
    is_card = len(block) > 1 and any(map(prose.is_contact_line, block)) and not _says_more(block)
    return is_card or (len(" ".join(block)) > 120 and prose.is_small_print(" ".join(block)))


def may_be_a_signature(line: str, text: str, situation: Situation) -> bool:
    """Whether the only line of `text` that says anything may be a sign-off that we do not know."""
    if line.endswith(",") or prose.is_contact_line(line):
        return True
    if any(word.seats for word in situation.own_names.words(line)):
        return True
    below = text.partition(line)[2].removeprefix("\n").partition("\n")[0]
    return is_own_name(below.strip(), situation)


def _paragraph(lines: Sequence[str], at: int) -> Sequence[str]:
    block = lines[at : at + _LONGEST_BLOCK]
    return block[: block.index("")] if "" in block else block


def _says_more(lines: Sequence[str]) -> bool:
    """Whether a sentence comes next, rather than a name, a job or small print."""
    written = [line for line in lines if line]
    if not written or prose.is_postscript(written[0]) or prose.is_contact_line(written[0]):
        return False
    if prose.is_small_print(" ".join(written[:_LONGEST_BLOCK])):
        return False
    first = written[0]
    return len(first.split()) > 4 or (" " in first and bool(_SENTENCE_END.search(first)))
