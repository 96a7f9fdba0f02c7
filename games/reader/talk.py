"""Splits a reply into its talk and its other lines. Talk runs from `say` to the signature."""

import re
from itertools import pairwise
from typing import NamedTuple

from games.common.parsing.text import bare
from games.reader.commands import opening
from games.reader.courtesy import is_courtesy, is_own_name, stray_lines
from games.reader.features import TALK_MARK
from games.reader.plans import SAY, TALK, WHISPER, Cause, Command
from games.reader.situation import Situation
from games.reader.templates import matches

_NARROWEST, _WIDEST = 70, 80  # Where mail programs wrap a line.
_NAME_ENDS = re.compile(r"[^\s:：,]{1,60}+( ?[:：,\n])?")
_GAP = re.compile(r"^\s*+(?:[:：,]|[-–—]+\s)?\s*+")
_FIRST_LINE = re.compile(r"(?:[^\n]*[:,]\n+)*[^\n]*")  # With whatever it leads in.


class Parts(NamedTuple):
    lines: list[str]  # Above the talk, without their courtesies.
    talk: list[Command]
    below: list[str]  # In or under the signature, and no courtesy.
    is_greeted: bool  # A courtesy was left out.

    @property
    def first_lines(self) -> list[Command]:
        """Of the talk. Any later one may be the writer's own move, or an aside to us."""
        return [Command(name, _FIRST_LINE.findall(text)[0]) for name, text in self.talk]

    @property
    def later_lines(self) -> list[str]:
        later = (_FIRST_LINE.sub("", each.text, count=1) for each in self.talk)
        return [line for each in later for line in each.split("\n") if line]

    @property
    def text(self) -> str:
        """Where a deed would be, for the ranker."""
        talk = [f"{TALK_MARK} {each.text}" for each in self.talk if each.name == SAY]
        signature = [each[:100] for each in self.below[:1] if not self.talk]
        return "\n".join([*self.lines, *self.later_lines[-2:], *signature] or talk)


def split(text: str, situation: Situation) -> Parts:
    lines = _unwrapped(text)
    if all(is_courtesy(line, situation) for line in lines):  # An emoji alone may be a card.
        return Parts([each for each in lines if each and not bare(each)], [], [], True)
    signed = (n for n in range(len(lines)) if is_own_name(lines[n], situation))
    end = next(signed, len(lines))
    starts = [n for n in range(end) if (each := opening(lines[n])) and each.name in TALK]
    above, talk = lines[: starts[0] if starts else end], list[Command]()
    for start, stop in zip(starts, [*starts[1:], end], strict=False):
        while stop > start + 1 and is_courtesy(lines[stop - 1], situation):
            stop -= 1
        talk += filter(None, [opening(re.sub(r"\n{3,}", "\n\n", "\n".join(lines[start:stop])))])
    typed = stray_lines(above, situation)
    is_greeted = len(typed) < sum(map(bool, above)) or end < len(lines) or text.lstrip()[0] in "-–—"
    return Parts(typed, talk, stray_lines(lines[end:], situation), is_greeted)


def _unwrapped(text: str) -> list[str]:
    """Without the breaks that a mail program seems to have put in."""
    lines = [line.strip() for line in text.strip().split("\n")]
    pieces = lines[:1]
    for above, line in pairwise(lines):
        is_full = _NARROWEST - len(line.partition(" ")[0]) <= len(above) <= _WIDEST
        # Even in mid-sentence a whisper begins anew, or the talk above would publish it.
        is_whisper = (found := opening(line)) and found.name == WHISPER
        goes_on = line and is_full and not above.endswith((".", "!", "?", ":")) and not is_whisper
        pieces += [" " if goes_on else "\n", line]
    return "".join(pieces).split("\n")


def whisper_to(seat: int, words: str) -> Command:
    return Command(WHISPER, f"{seat}: {words}")


def read_listener(text: str, situation: Situation) -> tuple[int, str] | Cause:
    """The seat that `text` opens by naming, and the words after the name. The longest wins."""
    seats, rest = set[str](), text
    for piece in list(_NAME_ENDS.finditer(text[:200]))[:5]:
        found = matches(bare(text[: piece.end()]), WHISPER, situation.players)
        named = {each.all("seat")[0] for each in found} & set(map(str, situation.names))
        if named and bare(piece[0]):
            seats, rest = named, text[piece.end() :]
        if piece[1]:
            break
    if len(seats) != 1:
        return Cause.UNCLEAR_NAME if seats else Cause.UNKNOWN_NAME
    return int(seats.pop()), _GAP.sub("", rest)
