"""Reads addresses as people paste them."""

import re
import unicodedata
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


class Addressee(NamedTuple):
    name: str
    address: str

    @property
    def called(self) -> str:
        return (self.name or self.address.partition("@")[0])[:NAME_LIMIT].strip()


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
    found: list[Addressee] = []
    words: list[str] = []
    follows_address = False
    text = unicodedata.normalize("NFKC", text).replace("\r", "\n") + "\n"
    for piece in _PIECE.finditer(text):
        kind = piece.lastgroup or ""
        value = piece[kind].strip('"“”')
        if kind == "gap":
            # Outlook writes "Kim, Minsu <...>" without quotes; a spreadsheet, "Ann,ann@...".
            if words and value in ",、" and _names_the_next(text, piece.end(), words):
                continue
            if words and not follows_address:
                raise _not_an_address(" ".join(words))
            if words and not found[-1].name:
                found[-1] = found[-1]._replace(name=one_line(" ".join(words)))
            words, follows_address = [], False
        elif kind == "angled" or (
            "@" in value and not text[piece.end() :].lstrip(" ").startswith("<")
        ):
            address = clean_address(value)
            name = one_line(" ".join(words)).strip("':- ")
            found.append(Addressee("" if "@" in name else name, address))
            words, follows_address = [], True
        elif value.lower() not in ("and", "&", "-", "*", "•", "to:", "cc:") or (
            words and value == "&"
        ):
            words.append(value)
    unique: dict[str, Addressee] = {}
    for each in found:
        unique.setdefault(each.address, each)
    return list(unique.values())


def _names_the_next(text: str, at: int, words: list[str]) -> bool:
    rest = re.split(r"[,;\n]", text[at:], maxsplit=1)[0]
    looks_like_a_typo = any("." in word.rstrip(".") for word in words)
    one_on_its_line = text[text.rfind("\n", 0, at) + 1 : text.find("\n", at)].count("@") == 1
    return not looks_like_a_typo and ("<" in rest or ("@" in rest and one_on_its_line))


def _not_an_address(text: str) -> Refusal:
    return Refusal(fill(_("“{text}” is not an email address."), text=one_line(text)[:80]))
