"""The lines that mail programs put above a quote.

A program may speak a language that the site does not, so the common ones are listed here.
The site's languages add their own.
"""

import re
from collections.abc import Sequence

from games.languages import any_of
from games.reader.words import openings

_LONGEST = 400
_WROTE = re.compile(
    r"\b(wrote|writes|schrieb|a écrit|escribió|escreveu|ha scritto|schreef|skrev|kirjoitti"
    r"|napisał|napsal|yazdı|написал|пишет)|写道|寫道|書きました|"
    + any_of(lambda each: each.mail.wrote),
    re.IGNORECASE,
)
_WHEN = re.compile(r"\b\d{1,2}[:.]\d\d\b|(?<!\d)(19|20)\d\d(?!\d)|\d/\d\d?/\d\d")
_SAY = [word for word, command in openings().items() if command in ("say", "whisper")]
_TALK = re.compile(rf"({'|'.join(map(re.escape, _SAY))})\b", re.IGNORECASE)
_TALK_WITHIN = re.compile(rf"(?<!\w){_TALK.pattern}", re.IGNORECASE)
_YEAR = re.compile(r"(?<!\d)(19|20)\d\d(?!\d)|\d/\d\d?/\d\d")
_RULE = re.compile(r"[-_=*─—]{2,}+\s*+(.*?)\s*+[-_=*─—]{2,}+")
_GLUED_RULE = re.compile(r"-{4,}+ ([^-]{1,40}+)-{4,}+ ?")
_ORIGINAL = re.compile(
    r"original|forwarded|reply message|ursprünglich|origine|oprindelig|oorspronkelijk|исходное"
    r"|元の|原始|" + any_of(lambda each: each.mail.original),
    re.IGNORECASE,
)
_FIELD = re.compile(
    r"\*?(from|sent|date|to|cc|subject|reply-to|von|gesendet|datum|an|betreff|de|envoyé|à|objet"
    r"|enviado( el)?|para|asunto|assunto|da|inviato|oggetto|van|verzonden|aan|onderwerp|fra|från"
    r"|sendt|skickat|till?|emne|ämne|от|отправлено|дата|кому|тема|差出人|送信日時|宛先|件名|发件人"
    rf"|发送时间|收件人|主题|{any_of(lambda each: each.mail.header_field)}) ?[:：]",
    re.IGNORECASE,
)


def header_length(lines: Sequence[str], at: int) -> int:
    """How many lines from `at` introduce a quote; 0 if none does."""
    line = lines[at]
    glued = _GLUED_RULE.match(line)
    if glued and _ORIGINAL.search(glued[1]) and _FIELD.match(line, glued.end()):
        return 1  # The whole header, and perhaps the quote, has lost its line breaks.
    if not line or len(line) > _LONGEST or _TALK.match(line):
        return 0
    if (rule := _RULE.fullmatch(line)) and (_ORIGINAL.search(rule[1]) or _WROTE.search(rule[1])):
        return 1
    if line.lower() == "begin forwarded message:" or _is_attribution(line):
        return 1
    ahead = [each[:_LONGEST] for each in lines[at : at + 12]]
    if _FIELD.match(line) and any(_FIELD.match(each) for each in ahead[1:4]):
        block = ahead[: ahead.index("")] if "" in ahead else ahead
        return 1 + max(index for index, each in enumerate(block) if _FIELD.match(each))
    if _WHEN.search(line) or "@" in line:  # a long attribution is folded over two or three lines
        for count in (2, 3):
            folded = ahead[:count]
            if all(folded) and _is_attribution(" ".join(folded)):
                return 0 if _is_whole(" ".join(folded[1:]), line) else count
    return 0


def _is_whole(attribution: str, above: str) -> bool:
    """Whether it needs nothing from the line above, which was then typed."""
    names_someone = "@" in attribution or ("@" not in above and _WROTE.search(attribution))
    return bool(names_someone and _YEAR.search(attribution) and _is_attribution(attribution))


def _is_attribution(line: str) -> bool:
    if not line.endswith((":", "：")):
        return False
    return sum(map(bool, (_WROTE.search(line), _WHEN.search(line), "@" in line))) >= 2 or bool(
        _WROTE.search(line[-16:]) and len(line) < 100
    )


def could_be_typed(header: Sequence[str]) -> bool:
    """As "Look at what Tom wrote:" could. A program gives an address or a full date."""
    return not any("@" in line or _YEAR.search(line) for line in header)


def begins_talk(line: str) -> bool:
    return bool(_TALK.match(line))


def has_talk(line: str) -> bool:
    return bool(_TALK_WITHIN.search(line))
