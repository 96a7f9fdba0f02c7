"""Reads addresses as people paste them."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.common.text import NAME_LIMIT, fill, one_line

LIST_LIMIT = 5000

_PIECE = re.compile(
    r"""(?P<quoted>["“][^"“”\n]*["”])
      | <(?P<angled>[^<>\n]*)>
      | \((?P<comment>[^()\n]*)\)
      | (?P<gap>[,;\n、])
      | (?P<word>[^\s,;、<>()"“”]+)""",
    re.VERBOSE,
)
_DOMAIN = re.compile(r"\w\w\.(?:[a-z]{2,}|(?i:com|net|org))\b")
_FILLERS = ("and", "&", "-", "*", "•", "to:", "cc:")


class _Piece(NamedTuple):
    kind: str
    text: str
    is_address: bool = False


class Addressee(NamedTuple):
    name: str
    address: str

    @property
    def called(self) -> str:
        """Without a name, one word of the address: from more, strangers could guess the rest."""
        local = self.address.partition("@")[0]
        word = re.search(r"[a-z][a-z-]+(?:\d$)?", local.partition("+")[0], re.IGNORECASE)
        return (self.name or (word[0] if word else local[:2]))[:NAME_LIMIT].strip()


def clean_address(text: str) -> str:
    """One address in lower case and ASCII, or a refusal that quotes it."""
    bare = one_line(text).strip("'.[]‘’ ").lower().removeprefix("mailto:")
    local, _at, domain = bare.rpartition("@")
    try:
        address = f"{local}@{domain.encode('idna').decode()}"
        validate_email(address)
        if len(address) > 254 or not address.isascii():
            raise ValueError
    except (ValidationError, ValueError):
        raise _not_an_address(text) from None
    return address


def parse_addresses(text: str) -> list[Addressee]:
    """Each address once, in order. Anything that is neither address nor name is refused."""
    if len(text) > LIST_LIMIT:
        raise Refusal(fill(_("That list is longer than {most} characters."), most=LIST_LIMIT))
    text = unicodedata.normalize("NFKC", text).replace("\r", "\n") + "\n"
    unique: dict[str, Addressee] = {}
    for entry in _entries(text):
        for each in _named(entry):
            unique.setdefault(each.address, each)
    return list(unique.values())


def _entries(text: str) -> Iterator[list[_Piece]]:
    """What stands between commas and line ends. That may still be several people."""
    entry: list[_Piece] = []
    for found in _PIECE.finditer(text):
        kind = found.lastgroup or ""
        value = found[kind].strip('"“”')
        if kind == "gap" or (value.lower() in ("and", "&") and entry and entry[-1].is_address):
            # Outlook writes "Kim, Minsu <...>" without quotes; a spreadsheet, "Ann,ann@...".
            is_name = entry and not any(each.is_address for each in entry)
            if not (is_name and value in ",、" and _names_the_next(text, found.end(), entry)):
                yield entry
                entry = []
        elif kind == "angled" or ("@" in value and not _is_label(found)):
            entry.append(_Piece(kind, clean_address(value), is_address=True))
        elif value.lower() not in _FILLERS or (entry and value == "&"):
            entry.append(_Piece(kind, value))


def _is_label(found: re.Match[str]) -> bool:
    """Mail programs write "ann@home" <ann@...>. A whole address with no quotes is a person."""
    is_whole = found.lastgroup == "word" and "." in found[0].rpartition("@")[2]
    return not is_whole and found.string[found.end() :].lstrip(" ").startswith("<")


def _names_the_next(text: str, at: int, words: list[_Piece]) -> bool:
    rest = re.split(r"[,;\n]", text[at:], maxsplit=1)[0]
    looks_like_a_typo = any("." in word.text.rstrip(".") for word in words)
    one_on_its_line = text[text.rfind("\n", 0, at) + 1 : text.find("\n", at)].count("@") == 1
    return not looks_like_a_typo and ("<" in rest or ("@" in rest and one_on_its_line))


def _named(entry: list[_Piece]) -> list[Addressee]:
    """Names stand all before their addresses, or all after. One in doubt is refused."""
    addresses = [each for each in entry if each.is_address]
    runs: list[list[_Piece]] = [[]]  # The words before each address, and those after the last.
    for each in entry:
        if each.is_address:
            runs.append([])
        else:
            runs[-1].append(each)
    if entry and not addresses:
        raise _not_an_address(" ".join(each.text for each in entry))
    _refuse_typos(entry)
    # Brackets belong to the address before them, unless the entry opens with a pair.
    asides = [""] * len(addresses)
    if not (runs[0] and runs[0][0].kind == "comment"):
        for at, run in enumerate(runs[1:]):
            while run and run[0].kind == "comment":
                aside = _name([run.pop(0)])
                asides[at] = asides[at] or aside
    names = list(map(_name, runs))
    for at in range(1, len(addresses)):
        is_headed = addresses[at].kind == "angled"  # As in "Bo <bo@...>".
        if names[-1]:
            is_clear = not names[0] and (not is_headed or addresses[at - 1].kind == "angled")
        else:
            is_clear = bool(names[0] or asides[at - 1] or is_headed)
        if names[at] and not is_clear:
            sentence = _("We cannot tell whose name “{text}” is. Put each person on a new line.")
            raise Refusal(fill(sentence, text=names[at][:80]))
    own = names[1:] if names[-1] and not names[0] else names[:-1]
    return [
        Addressee(name or aside, address.text)
        for name, aside, address in zip(own, asides, addresses, strict=True)
    ]


def _refuse_typos(entry: list[_Piece]) -> None:
    """An address that lost its @ is no name, though "ann.lee <ann.lee@...>" has one."""
    mailboxes = {each.text.partition("@")[0] for each in entry if each.is_address}
    for each, following in zip_longest(entry, entry[1:]):
        is_label = each.kind == "quoted" and following and following.kind == "angled"
        is_name = is_label or each.text.lower() in mailboxes
        if not (each.is_address or is_name) and _DOMAIN.search(each.text):
            raise _not_an_address(each.text)


def _name(words: list[_Piece]) -> str:
    name = one_line(" ".join(each.text for each in words)).strip("':- ")
    return "" if "@" in name else name


def _not_an_address(text: str) -> Refusal:
    return Refusal(fill(_("“{text}” is not an email address."), text=one_line(text)[:80]))
