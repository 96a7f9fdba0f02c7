"""The lines around a move: greetings, signatures, and sentences that put the move in doubt."""

import re

from games.replies.grammar.words import fold

_SIGN_OFF = re.compile(
    r"((many |kind |best |warm |with )?(thanks|thank you|regards|wishes)|best|cheers|yours"
    r"|sincerely|thx|bye|감사합니다|고맙습니다|수고하세요"
    r"|.{1,12} (드림|올림))\W{0,9}$|[-–—~]{1,2} ?\w"
)
_COURTESY = re.compile(
    r"((hi|hello|hey|ahoy|dear|good (morning|evening|luck)|thanks|thank you|cheers|regards|best)"
    r"(,? \w{1,20})?|ar+|yar+|안녕하세요|감사합니다|고맙습니다)[.!,;]{0,9}"
)
_GREETING = re.compile(r"(hi|hello|hey|ahoy|dear|good (morning|evening))\b|안녕")
_PLEASANTRY = re.compile(r"how (are|is|was)\b|how's\b|what's up|잘 지내|안녕")
_SMALL_PRINT = re.compile(
    r"confidential|intended (solely|only|recipient)|liability|disclaimer|virus|privileged"
    r"|before printing|기밀|무단|법적|수신자"
)
_POSTSCRIPT = re.compile(r"p\.? ?s\b|추신")
_SECOND_THOUGHTS = re.compile(
    r"\b(no,? wait|wait,? no|never ?mind|scratch that|just kidding|jk|ignore (that|this)"
    r"|cancel that|on second thoughts?|changed? my mind|actually,? (no|don'?t|not))\b"
    r"|^(no|not|don'?t|wait|cancel|maybe|or not)\W{0,9}$|취소|농담|^아니|잠깐"
)
_OPEN_END = re.compile(
    r"(\b(not|never|don'?t|won'?t|can'?t|shouldn'?t|should|could|would|might|may|maybe|if|whether"
    r"|or|to|i|we|you|he|she|they|will|than|of|the|an?)|만약|절대|안)$"
    r"|\b(not|never|don'?t|if|should|could|example)\b.{0,60}:$"
)
_CARRIES_ON = re.compile(
    r"(is|isn'?t|was|would|seems|sounds|or|if|unless|only if|but)\b|\?|하지 ?(마|말|않)|말고|할까"
)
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
