"""The lines around a move: greetings, signatures, and sentences that put the move in doubt."""

import re

from games.replies.grammar.words import any_folded, fold

_SIGN_OFF = re.compile(any_folded(lambda each: each.prose.sign_off) + r"\W{0,9}$|[-–—~]{1,2} ?\w")
_COURTESY = re.compile(any_folded(lambda each: each.prose.courtesy) + "[.!,;]{0,9}")
_GREETING = re.compile(any_folded(lambda each: each.prose.greeting))
_PLEASANTRY = re.compile(any_folded(lambda each: each.prose.pleasantry))
_SMALL_PRINT = re.compile(any_folded(lambda each: each.prose.small_print))
_POSTSCRIPT = re.compile(any_folded(lambda each: each.prose.postscript))
_SECOND_THOUGHTS = re.compile(any_folded(lambda each: each.prose.second_thoughts))
_OPEN_END = re.compile(any_folded(lambda each: each.prose.open_end) + "$")
_CARRIES_ON = re.compile(any_folded(lambda each: each.prose.carries_on) + r"|\?")
_LINK = re.compile(r"(?:https?://|mailto:|www\.)\S++|(?<!\S)[^\s@]++@\S++")
_NARROWEST_WRAP, _WIDEST_WRAP = 70, 80


def is_sign_off(line: str) -> bool:
    return bool(_SIGN_OFF.match(fold(line)))


def is_greeting(line: str) -> bool:
    return len(line) < 30 and bool(_GREETING.match(fold(line)))


def is_courtesy(sentence: str) -> bool:
    return bool(_COURTESY.fullmatch(fold(sentence)))


def is_small_print(paragraph: str) -> bool:
    return len(paragraph) > 60 and bool(_SMALL_PRINT.search(fold(paragraph)))


def is_postscript(line: str) -> bool:
    return bool(_POSTSCRIPT.match(fold(line)))


def is_question(line: str) -> bool:
    """One that may be about the move, unlike "How are you?"."""
    text = fold(without_links(line)).rstrip(" !)")
    return text.endswith("?") and not (is_greeting(line) or _PLEASANTRY.search(text))


def has_second_thoughts(line: str) -> bool:
    return bool(_SECOND_THOUGHTS.search(fold(line)))


def was_wrapped(line: str, following: str) -> bool:
    """Whether a mail program, not the sender, seems to have broken the line here."""
    first_word = following.partition(" ")[0]
    return (
        not line.endswith((".", "!", "?", ":"))
        and len(line) <= _WIDEST_WRAP
        and len(line) + 1 + len(first_word) > _NARROWEST_WRAP
    )


def leads_into(line: str, following: str) -> bool:
    """As "I don't think I should" leads into "attack"."""
    return bool(_OPEN_END.search(fold(line))) or was_wrapped(line, following)


def carries_on(line: str) -> bool:
    """As "would be a mistake" carries on from "attack"."""
    return not line[:1].isupper() and bool(_CARRIES_ON.match(fold(line)))


def without_links(line: str) -> str:
    return _LINK.sub(" ", line)
