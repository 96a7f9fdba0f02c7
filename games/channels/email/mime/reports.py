"""What a delivery report says: whether the mail has failed for good, and in which words."""

import re
from dataclasses import dataclass

from games.channels.email.judging import Blame, judge
from games.channels.email.mime.message import Incoming

_FLAGS = re.IGNORECASE | re.MULTILINE
_LONGEST_REPORT = 10_000
_LONGEST_WORDS = 1_000
_RETURNED_MAIL = re.compile(
    r"^[> ]{0,9}(received|return-path|dkim-signature|x-tortuga-kind|reply-to):"
    r"|^\W{0,80}(original (message|mail)( follows| headers)?|unsent message follows)\W*$"
    r"|^.{0,40}\bcopy of (the|your) (original )?message",
    _FLAGS,
)
_ECHOED_HEADER = re.compile(r"^[> \t]{0,9}(subject|from|to|date|sent):.*", _FLAGS)
_DELAY = re.compile(
    r"will (be )?retr(y|ied)|will (keep|continue) (on )?(trying|to try)|warning (message )?only"
    r"|only a warning|not yet been delivered|(has been|is) delayed|(not|no) need to re-?send",
    _FLAGS,
)
_DELAY_SUBJECT = re.compile(r"warning|delayed|delivery delayed|[\w ]*\((delay|success)", _FLAGS)
# From a reply code to the end of its paragraph, or to the next line of an SMTP transcript.
_REPLY = re.compile(
    r"(?:^|(?<=[\s:;'\"\[(]))(?:[45][0-7]\d[ -](?!\d{2})|#?[45]\.\d\.\d{1,3}\s)"
    r".*(?:\n(?![ \t]*(?:$|[-<>*=]{3})).*){0,4}",
    _FLAGS,
)
_STATUS = re.compile(r"[45]\.\d\.\d")
_SENTENCE_END = re.compile(r"(?<=[.!?。])\s+|\n\s*\n")
_GUESS = re.compile(r"\b(may|might|if|possibl[ey]|perhaps|make sure)\b", _FLAGS)


@dataclass(frozen=True)
class Report:
    words: str  # The server's own diagnostic, or else the sentence that gives a cause.
    is_failure: bool  # Not a warning that the mail is late, or word that it has arrived.

    @property
    def blame(self) -> Blame:
        return judge(self.words)


def read_report(mail: Incoming, subject: str = "", sent: str = "") -> Report:
    """`subject` and `sent` are those of our own mail: players' words there must decide nothing."""
    prose = _before_returned_mail(mail.text or mail.enclosed)
    prose = _without_our_lines(prose.replace(subject, "") if subject else prose, sent)
    fields = f"{_before_returned_mail(mail.enclosed)}\n\n{prose}"
    if actions := _fields("action", fields):
        is_failure = any(each.lower().startswith(("fail", "expired")) for each in actions)
    else:
        is_failure = not (
            _DELAY.search(" ".join(prose.split())) or _DELAY_SUBJECT.match(mail.subject)
        )
    return Report(" ".join(_cause(fields, prose).split())[:_LONGEST_WORDS], is_failure)


def _cause(fields: str, prose: str) -> str:
    diagnostic = re.sub(r"^[\w-]+; ?", "", next(iter(_fields("diagnostic-code", fields)), ""))
    status = next(iter(_fields("status", fields)), "")
    replies = [diagnostic] if _has_words(diagnostic) else _REPLY.findall(prose)
    if spoken := list(filter(_has_words, replies)):
        reply = _first_telling(spoken) or spoken[0]
        return reply if _STATUS.search(reply) or status in ("", "5.0.0") else f"{reply} ({status})"
    # The general advice in a report names many causes, so it is heard only when no server is.
    sentences = [each for each in _SENTENCE_END.split(prose) if not _GUESS.search(each)]
    codes = [diagnostic, *replies, status]
    return _first_telling([*sentences, *codes]) or next(filter(None, codes), prose)


def _has_words(reply: str) -> bool:
    return bool(re.search(r"[^\W\d]{2}", re.sub(r"\S+@\S+", "", reply[:_LONGEST_WORDS])))


def _first_telling(texts: list[str]) -> str:
    return next((each for each in texts if judge(each) is not Blame.UNKNOWN), "")


def _fields(name: str, text: str) -> list[str]:
    """RFC 3464. Some servers do not indent the further lines of a reply."""
    found = re.findall(rf"^{name}:[ \t]*(.*(?:\n(?:[ \t]+\S|[45]\d\d[ -]).*)*)", text, _FLAGS)
    return [value.strip() for value in found]


def _before_returned_mail(text: str) -> str:
    text = text[:_LONGEST_REPORT].replace("\r", "")
    returned = _RETURNED_MAIL.search(text)
    return text[: returned.start()] if returned else text


def _without_our_lines(text: str, sent: str) -> str:
    """Some servers return our mail with nothing to mark where it begins."""
    ours = "".join(sent.split())
    lines = _ECHOED_HEADER.sub("", text).split("\n")
    return "\n".join("" if "".join(line.lstrip("> ").split()) in ours else line for line in lines)
