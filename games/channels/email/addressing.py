"""How a reply finds its way back: a token in the address or, where set so, in the subject."""

import re
from collections.abc import Iterable
from urllib.parse import quote

from django.conf import settings

from games.models.token import new_key

_TOKEN = "[a-z2-7]{26}"
_IN_ADDRESS = re.compile(rf"\+({_TOKEN})@", re.IGNORECASE)
_IN_SUBJECT = re.compile(rf"\[#\s?({_TOKEN})\]", re.IGNORECASE)
_OWN_ID = re.compile(rf"<(?:ref\.)?({_TOKEN}@[^<>\s]{{1,200}})>", re.IGNORECASE)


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


def new_message_id() -> str:
    """As hard to guess as a token, since a reply to our From address shows nothing else."""
    return f"<{new_key()}@{settings.TORTUGA_FROM_ADDRESS.rpartition('@')[2].lower()}>"


def reference_to(message_id: str) -> str:
    """For References, which a reply repeats even where a provider has replaced the Message-ID."""
    return f"<ref.{message_id.removeprefix('<')}"


def message_ids_in(in_reply_to: str, references: str) -> list[str]:
    """Those that `new_message_id` could have made, the nearest first."""
    found = [*_OWN_ID.findall(in_reply_to), *_OWN_ID.findall(references)[::-1]]
    return [f"<{each.lower()}>" for each in found]


def without_token(subject: str) -> str:
    return _IN_SUBJECT.sub("", subject).strip()


def is_ours(address: str) -> bool:
    own = (settings.TORTUGA_REPLY_ADDRESS.lower(), settings.TORTUGA_FROM_ADDRESS.lower())
    return _IN_ADDRESS.sub("@", address.lower()) in own
