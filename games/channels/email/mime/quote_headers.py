"""The lines that mail programs put above a quote, and below what was typed."""

import re
from collections.abc import Sequence

_LONGEST = 400
_WROTE = re.compile(
    r"\b(wrote|writes|schrieb|a écrit|escribió|escreveu|ha scritto|schreef|skrev|kirjoitti"
    r"|napisał|napsal|yazdı|написал|пишет)|작성|씀|写道|寫道|書きました",
    re.IGNORECASE,
)
_WHEN = re.compile(r"\b\d{1,2}[:.]\d\d\b|(?<!\d)(19|20)\d\d(?!\d)|\d/\d\d?/\d\d")
_TALK = re.compile(r"(say|말하기|채팅)\b", re.IGNORECASE)
_RULE = re.compile(r"[-_=*─—]{2,}+\s*+(.*?)\s*+[-_=*─—]{2,}+")
_ORIGINAL = re.compile(
    r"original|forwarded|reply message|ursprünglich|origine|oprindelig|oorspronkelijk|исходное"
    r"|원본|원문|전달|元の|原始",
    re.IGNORECASE,
)
_FIELD = re.compile(
    r"\*?(from|sent|date|to|cc|subject|reply-to|von|gesendet|datum|an|betreff|de|envoyé|à|objet"
    r"|enviado( el)?|para|asunto|assunto|da|inviato|oggetto|van|verzonden|aan|onderwerp|fra|från"
    r"|sendt|skickat|till?|emne|ämne|от|отправлено|дата|кому|тема|보낸 ?(사람|날짜|이)"
    r"|받는 ?(사람|이)|날짜|제목|참조|差出人|送信日時|宛先|件名|发件人"
    r"|发送时间|收件人|主题) ?[:：]",
    re.IGNORECASE,
)
_DEVICE = re.compile(
    r"(sent (from|with|via|using)|get outlook|gesendet (von|mit)|von meinem|envoyé (de|à partir)"
    r"|enviado (desde|do)|inviato da|verzonden (met|vanaf)) .{0,150}"
    r"|.{0,40}에서 (보냄|보낸 메일|보냈습니다)\.?|.{0,20}outlook (다운로드|받기).{0,80}",
    re.IGNORECASE,
)


def header_length(lines: Sequence[str], at: int) -> int:
    """How many lines from `at` introduce a quote; 0 if none does."""
    line = lines[at]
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
    if _WHEN.search(line):  # a long attribution is folded over two or three lines
        for count in (2, 3):
            folded = ahead[:count]
            if all(folded) and _is_attribution(" ".join(folded)):
                return count
    return 0


def _is_attribution(line: str) -> bool:
    if not line.endswith((":", "：")):
        return False
    return sum(map(bool, (_WROTE.search(line), _WHEN.search(line), "@" in line))) >= 2 or bool(
        _WROTE.search(line[-16:]) and len(line) < 100
    )


def is_device_signature(line: str) -> bool:
    return bool(_DEVICE.fullmatch(line)) and not _TALK.match(line)
