"""Web addresses from users: which we may post to, and finding any in text for strangers."""

import re
import unicodedata
from collections.abc import Iterable

from django.utils.translation import gettext as _

from games import languages
from games.common.errors import Refusal
from games.common.text import fill

LONGEST_URL = 2000
# One narrow form, which every parser reads alike.
_URL = re.compile(
    r"https://(?P<host>[a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::(?P<port>[1-9][0-9]{0,4}))?"
    r"(?:/[a-z0-9._~!$&'()*+,;=:@/?%-]*)?",
    re.ASCII | re.IGNORECASE,
)

_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"  # Letters and signs that print as nothing.
_DOTS = str.maketrans(dict.fromkeys("\u3002\u00b7\u30fb\u2022\u2027\u2219\u22c5\u06d4", "\u2024"))
_BRACKETED_DOT = re.compile(r" ?[(\[{<] ?(?:\.|dot) ?[)\]}>] ?")
_BRACKETED_AT = re.compile(r" ?[(\[{<] ?(?:@|at) ?[)\]}>] ?")
_LETTER = r"[a-z\u00df-\u024f\u0370-\u052f]"  # Of the scripts that put a space after a sentence.
# After a gap, or a sign that only looks like a dot, only endings that are no ordinary word count.
_ENDING = r"(?:com|org|net|io|co|kr|uk|ru|cn|gg|ly|xyz|biz|edu|gov)(?![a-z-])"
_PATTERNS = (
    r": ?/ ?/",
    r"(?<![a-z])(?:h[tx]{2}ps? ?:|mailto ?:|www ?\.)",
    rf"\w\.{_LETTER}{{2}}",
    rf"\w(?: \. ?| ?\u2024 ?| dot ){_ENDING}",
    r"\w(?:\. |,)(?:com|org)(?![a-z-])",
    r"\w dot (?:me|to|be|app|dev|info|link|site)(?![a-z])",
    r"(?<![a-z])dot ?com(?![a-z])",
    r"[a-z0-9](?:@| @ )[a-z]",
    r"(?<!\d)\d{1,3}(?:\.\d{1,3}){3}(?!\d)",
    *(pattern for each in languages.ALL for pattern in each.script.web_addresses),
)
_ADDRESS = re.compile("|".join(_PATTERNS))
_AROUND = 20


def first_in(text: str) -> str:
    """The words round the first one, in plain letters, or "" if there is none."""
    plain = _unmasked(text)
    if not (found := _ADDRESS.search(plain)):
        return ""
    before = plain[: found.start()].rpartition(" ")[2][-_AROUND:]
    after = plain[found.end() :].partition(" ")[0][:_AROUND]
    return before + found[0] + after


def _unmasked(text: str) -> str:
    folded = unicodedata.normalize("NFKC", text).casefold().translate(_DOTS)
    unseen = ("Cf", "Mn", "Me")
    kept = "".join(c for c in folded if c not in _BLANKS and unicodedata.category(c) not in unseen)
    # A browser takes the ideographic full stop for a dot.
    spaced = re.sub(r"(?<=[a-z0-9])\u2024(?=[a-z0-9])", ".", " ".join(kept.split()))
    return _BRACKETED_AT.sub("@", _BRACKETED_DOT.sub(".", spaced))


def check(url: str, hosts: Iterable[str]) -> None:
    """A host is an exact name or `*.example.com`. It allows port 443, or the one that it names."""
    if len(url) > LONGEST_URL:
        raise Refusal(_("That address is too long."))
    if not url.lower().startswith("https://"):
        raise Refusal(_("The address must begin with https://."))
    if "@" in re.split("[/?#]", url)[2]:
        raise Refusal(_("The address must not hold a user name or a password."))
    if not (parts := _URL.fullmatch(url)):
        raise Refusal(_("The address holds a space or a sign that does not belong in it."))
    host, port = parts["host"].lower(), parts["port"] or "443"
    if not any(_allows(entry, host, port) for entry in hosts):
        named = host if port == "443" else f"{host}:{port}"
        raise Refusal(fill(_("This site does not send to {host}."), host=named))


def _allows(entry: str, host: str, port: str) -> bool:
    name, _colon, its_port = entry.lower().partition(":")
    is_named = host.endswith(name[1:]) if name.startswith("*.") else host == name
    return is_named and port == (its_port or "443")
