"""How a reply finds its way back: a token in the address or, where set so, in the subject."""

import re
from collections.abc import Iterable
from urllib.parse import quote

from django.conf import settings

_TOKEN = "[a-z2-7]{26}"
_IN_ADDRESS = re.compile(rf"\+({_TOKEN})@", re.IGNORECASE)
_IN_SUBJECT = re.compile(rf"\[#\s?({_TOKEN})\]", re.IGNORECASE)


def takes_replies() -> bool:
    return bool(settings.TORTUGA_REPLY_ADDRESS)


def reply_address(token: str) -> str:
    address: str = settings.TORTUGA_REPLY_ADDRESS
    if not address or settings.TORTUGA_TOKEN_IN_SUBJECT:
        return address
    local, _, domain = address.rpartition("@")
    return f"{local}+{token}@{domain}"


def reply_subject(subject: str, token: str) -> str:
    if takes_replies() and settings.TORTUGA_TOKEN_IN_SUBJECT:
        return f"{subject} [#{token}]"
    return subject


def mailto(token: str, subject: str, body: str) -> str:
    """A link that opens a reply, filled in."""
    fields = f"subject={quote(reply_subject(subject, token), safe='')}&body={quote(body, safe='')}"
    return f"mailto:{quote(reply_address(token), safe='@')}?{fields}"


def tokens_in(addresses: Iterable[str], subject: str = "") -> list[str]:
    """Both forms are always read, so that older mails survive a change of the setting."""
    found = [token for address in addresses for token in _IN_ADDRESS.findall(address)]
    # A game's name may look like a token, but ours is the last thing in the subject.
    found += _IN_SUBJECT.findall(subject)[::-1]
    return list(dict.fromkeys(token.lower() for token in found))


def without_token(subject: str) -> str:
    return _IN_SUBJECT.sub("", subject).strip()


def is_ours(address: str) -> bool:
    own = (settings.TORTUGA_REPLY_ADDRESS.lower(), settings.TORTUGA_FROM_ADDRESS.lower())
    return _IN_ADDRESS.sub("@", address.lower()) in own
