"""The warning that a company's server puts above a mail from outside."""

import re
from collections.abc import Sequence

from games.channels.email.mime.quote_headers import begins_talk
from games.languages import any_of

_MOST_LINES, _LONGEST, _FULL_LINE = 12, 600, 55
_LABEL = re.compile(r"\W{0,6}+([^\W\d]{2,20}+(?: [^\W\d]{2,20}+){0,2}) ?(?:[:：\]】]|[!*]{2})")
_TAG = re.compile(r"\W{0,9}(caution\W{1,3})?ext(ern\w{0,2})?( (e-?)?mail| sender)?\W{0,9}", re.I)
# What such warnings speak of. Most of these stems are shared by many languages.
_TOPICS = re.compile(
    r"(?P<outside>e[xks]{1,2}tern|outside|außerhalb|extérieur|buiten|внешн|外部)"
    r"|(?P<mail>mail|messag|mensa[jg]e|nachricht|correo|courriel|e-post|письм|メール|邮件)"
    r"|(?P<link>\bl[iäe]nk|\bliens?\b|enlace|ссылк|リンク|链接)"
    r"|(?P<file>attachment|anh[aä]ng|jointe|adjunt|anexo|allegat|bijlage|вложен|添付|附件)"
    r"|(?P<sender>sender|expéditeur|remitente|mittente|afzender|отправител)"
    r"|(?P<care>phish|\b[ck]li[ckq]|organi[sz]a|content is safe|suspicious|learn why)"
    rf"|(?P<own>{any_of(lambda each: each.mail.banner_topic)})",
    re.IGNORECASE,
)
_PERSONAL = re.compile(rf"\bI\b|\b[Mm]y\b|{any_of(lambda each: each.mail.first_person)}")
_ENDS = (".", "!", "。")


def banner_length(lines: Sequence[str], quoted: str) -> int:
    """How many of the first lines are a banner. `quoted` is the rest of the mail, less our own."""
    length = 0
    last = ""
    for at, line in enumerate(lines[:_MOST_LINES]):
        if not line:
            last = ""
            continue
        if len(line) > _LONGEST or begins_talk(line) or _PERSONAL.search(line):
            break
        if not (_opens(line, quoted) or (last and _goes_on(last, line))):
            break
        length, last = at + 1, line
    return length


def is_surely_a_banner(line: str, quoted: str) -> bool:
    """A bare tag, or words that the same server has put above the mail that is quoted."""
    return bool(_TAG.fullmatch(line)) or (len(line) >= _FULL_LINE and line in quoted)


def _topics(line: str) -> int:
    found = _TOPICS.finditer(line)
    return len({each[0] if each.lastgroup == "own" else each.lastgroup for each in found})


def _opens(line: str, quoted: str) -> bool:
    if _TAG.fullmatch(line):
        return True
    if not _LABEL.match(line):
        return _topics(line) >= 3
    # In any language: the same server has put the same words above the mail that is quoted.
    return _topics(line) >= 2 or (len(line) >= _FULL_LINE and line[:_FULL_LINE] in quoted)


def _goes_on(last: str, line: str) -> bool:
    if _topics(line):
        return True
    is_rest = len(line) >= _FULL_LINE or (line.endswith(_ENDS) and line.count(" ") >= 2)
    is_open = len(last) >= _FULL_LINE and not last.endswith(_ENDS)
    return is_open and is_rest and not any(map(str.isdigit, line))
