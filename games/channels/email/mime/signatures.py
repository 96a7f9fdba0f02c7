"""What programs and lists put below the typed text. Within table talk, more proof is needed."""

import re
from collections.abc import Sequence

from games.channels.email.mime.quote_headers import begins_talk, has_talk
from games.languages import any_of

_DELIMITER = re.compile(r"\*?-- ?\*?")
_SENT_FROM = re.compile(
    r"(sent (from|with|via|using)|get outlook|gesendet (von|mit)|von meinem|envoyé (de|à partir)"
    r"|enviado (desde|do)|inviato da|verzonden (met|vanaf)) .{0,150}"
    rf"|{any_of(lambda each: each.mail.device_signature)}",
    re.IGNORECASE,
)
_BRAND = re.compile(
    r"iphone|ipad|android|galaxy|samsung|outlook|huawei|xiaomi|xperia|blackberry|yahoo|proton ?mail"
    r"|gmail|windows|thunderbird",
    re.IGNORECASE,
)
_DEVICE = re.compile(
    rf"phone|mobile|tablet|mail|device|\bapp\b|{any_of(lambda each: each.mail.device)}", re.I
)
_DEVICE_WORDS = re.compile(
    rf"{_BRAND.pattern}|から送信|{any_of(lambda each: each.mail.device_words)}"
    r"|\b(sent|from|with|via|using|my|get|for|on|the|all new|secure|e?mail|app|ios|mac|aol|pro"
    r"|(smart|cell ?)?phone|mobile|tablet|device|verizon|at&t|t-mobile|[45]g|lte"
    r"|gesendet|von|meinem|mit|für|envoyé|de|mon|à partir|pour|enviado|desde|mi|do|meu|para"
    r"|inviato|da|verzonden|met|vanaf|mijn|skickat|från|min|sendt|fra)\b|(?<=windows) 1[01]",
    re.IGNORECASE,
)
# The signatures of our own languages are listed, so any other line in them was typed.
_OUR_LANGUAGES = re.compile(
    r"\b(my|the|this|that|is|was|on|an?|your|his|her|new|from|and|not)\b|(?-i:\bI\b)|"
    + any_of(lambda each: each.mail.everyday),
    re.IGNORECASE,
)
_CLAUSE = re.compile(r"[!?;]|[,.] \w++ \w++ \w")
_CONTACT = re.compile(r"\w@\w|https?://|www\.")
_LONGEST, _MOST_WORDS, _FOOTER_LINES, _FOOTER_RULE = 200, 10, 12, 10


def split_signature(
    stretch: Sequence[str], *, is_below_quote: bool, above: str
) -> tuple[list[str], list[str]]:
    """A run of lines outside the quote, and then its signature. `above` is what was typed so far.

    Only a line that a device surely wrote is in neither.
    """
    lines = _without_footer(stretch, is_below_quote=is_below_quote)
    last = max((at for at, line in enumerate(lines) if not _is_rule(line)), default=-1)
    kept: list[str] = []
    is_written, is_talk = bool(above.strip()), has_talk(above)
    signature: list[str] = []
    for at, raw in enumerate(lines[: last + 1]):
        line = raw.strip()
        below = lines[at + 1 : at + 3]
        if _DELIMITER.fullmatch(line) and not (is_talk and _is_a_dash(raw, below)):
            break
        is_apart = at == last and not (at and lines[at - 1].strip())
        if _is_by_device(line, is_talk=is_talk, is_apart=is_apart):
            if is_written:
                break
            signature.append(line)
            line = ""
        kept.append("" if _is_rule(line) and not is_talk else line)
        is_written = is_written or bool(kept[-1])
        is_talk = is_talk or has_talk(line)
    signature += [line.strip() for line in stretch[len(kept) :]]
    return kept, [line for line in signature if not _is_surely_by_device(line)]


def _is_surely_by_device(line: str) -> bool:
    """Unlike "Sent from my iPhone by mistake"."""
    if len(line) > _LONGEST or not (_BRAND.search(line) or _DEVICE.search(line)):
        return False
    return not re.search(r"\w", _DEVICE_WORDS.sub("", line))


def _is_rule(line: str) -> bool:
    return not line.strip().strip("-_=─")


def _is_a_dash(line: str, below: Sequence[str]) -> bool:
    """A program writes a space after its two dashes, and a name below them."""
    following = next(filter(None, map(str.strip, below)), "")
    is_sentence = following.endswith((".", "!", "?")) or following[:1].islower()
    return line == "--" and is_sentence and " " in following


def _is_by_device(line: str, *, is_talk: bool, is_apart: bool) -> bool:
    if len(line) > _LONGEST or begins_talk(line):
        return False
    words = len(line.split())
    is_phrase = words <= _MOST_WORDS and not _CLAUSE.search(line)
    if _SENT_FROM.fullmatch(line):
        return not is_talk or (is_phrase and bool(_BRAND.search(line) or _DEVICE.search(line)))
    return (
        is_apart
        and is_phrase
        and (words >= 3 or not line.isascii())
        and bool(_BRAND.search(line))
        and not _OUR_LANGUAGES.search(line)
    )


def _without_footer(lines: Sequence[str], *, is_below_quote: bool) -> Sequence[str]:
    """A list or a virus scanner ends a mail with a long rule, a notice and an address."""
    for at in range(max(0, len(lines) - _FOOTER_LINES), len(lines)):
        rule = lines[at].strip()
        if len(rule) < _FOOTER_RULE or not _is_rule(rule):
            continue
        if not is_below_quote and not rule.startswith("_" * 3 * _FOOTER_RULE):
            continue
        notice = [line for line in lines[at + 1 :] if line.strip()]
        if not any(map(_CONTACT.search, notice)) or any(map(begins_talk, notice)):
            continue
        if _CONTACT.search(notice[0]) or len(notice[0].encode()) > 2 * _FOOTER_RULE:
            return lines[:at]
    return lines
