"""The lines around a move: greetings, signatures, and sentences that put the move in doubt."""

import re

from games.replies.grammar.words import any_folded, fold

_SIGN_OFF = re.compile(any_folded(lambda each: each.prose.sign_off) + r"\W{0,9}$|[-–—~]{1,2} ?\w")
_GREETING = re.compile(any_folded(lambda each: each.prose.greeting))
_SMALL_PRINT = re.compile(any_folded(lambda each: each.prose.small_print))
_POSTSCRIPT = re.compile(any_folded(lambda each: each.prose.postscript))
_SECOND_THOUGHTS = re.compile(any_folded(lambda each: each.prose.second_thoughts))
_NOT_TALK = re.compile(any_folded(lambda each: each.prose.not_talk))
_NOT_CHAT = re.compile(any_folded(lambda each: each.prose.not_chat))
_OPEN_END = re.compile(any_folded(lambda each: each.prose.open_end) + "$")
_CARRIES_ON = re.compile(any_folded(lambda each: each.prose.carries_on) + r"|\?")
_CONTACT = re.compile(any_folded(lambda each: each.prose.job_title) + r"|\d[\d ().-]{8,18}\d| \| ")
_RULE = re.compile(r"[*\s]{0,3}[-_=–—]{2,}[*\s]{0,3}")
_LEAD_IN = re.compile(rf"(?:{any_folded(lambda each: each.prose.lead_in)}|[:,→-])$")
_EVERYONE = re.compile(any_folded(lambda each: each.prose.everyone))
_ADVICE = re.compile(any_folded(lambda each: each.prose.advice))
_ABOUT_BEFORE = re.compile(any_folded(lambda each: each.prose.about_before) + " $")
_ABOUT_AFTER = re.compile(any_folded(lambda each: each.prose.about_after))
_PRIVATE = re.compile(any_folded(lambda each: each.prose.private), re.MULTILINE)
_LINK = re.compile(r"(?:https?://|mailto:|www\.)\S++|(?<!\S)[^\s@]++@\S++")
_NARROWEST_WRAP, _WIDEST_WRAP = 70, 80


def is_sign_off(line: str) -> bool:
    return bool(_SIGN_OFF.match(fold(line)))


def is_greeting(line: str) -> bool:
    return len(line) < 30 and bool(_GREETING.match(fold(line)))


def is_small_print(paragraph: str) -> bool:
    return len(paragraph) > 60 and bool(_SMALL_PRINT.search(fold(paragraph)))


def is_postscript(line: str) -> bool:
    return bool(_POSTSCRIPT.match(fold(line)))


def may_not_be_for_the_table(text: str) -> bool:
    """Whether talk reads like a sentence that merely begins with "say", or is taken back."""
    return bool(_NOT_TALK.search(fold(text))) or has_second_thoughts(text) or "\ufffd" in text


def may_not_be_chat(text: str) -> bool:
    """Whether a line with no "say" may be by a program, or be meant for the site."""
    return bool(_NOT_CHAT.search(fold(text)))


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


def is_contact_line(line: str) -> bool:
    """A telephone number, an address or a job, as signatures have."""
    is_short = len(line) < 80 and not line.endswith(("!", "?"))
    has_link = without_links(line) != line and len(line.split()) <= 3
    return is_short and bool(has_link or _CONTACT.search(fold(line)))


def is_rule(line: str) -> bool:
    """Such as the dashes above a signature."""
    return bool(_RULE.fullmatch(line))


def introduces(line: str) -> bool:
    """As "Tom, do this:" introduces the line below."""
    return bool(_LEAD_IN.search(fold(line[-120:])))


def speaks_to_all(text: str) -> bool:
    return bool(_EVERYONE.search(fold(text)))


def gives_advice(text: str) -> bool:
    return bool(_ADVICE.search(fold(text)))


def speaks_of(before: str, after: str) -> bool:
    """Whether the name between these, both folded, is spoken of rather than to."""
    return bool(_ABOUT_AFTER.match(after) or _ABOUT_BEFORE.search(before[-20:]))


def asks_for_privacy(text: str) -> bool:
    return bool(_PRIVATE.search(fold(text)))
