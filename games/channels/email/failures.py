"""The ways in which a mail fails to go. Their texts are safe to show and to log."""

import re

from django.conf import settings

from games.channels.email.judging import Blame
from games.common.text import one_line
from tortuga_site.logs import without_tokens

_LONGEST = 200
_ADDRESS = re.compile(r"[^\s<>\"'(),;:]+@[^\s<>\"'(),;:]+")
_URL_LOGIN = re.compile(r"(?<=://)[^\s/]+@")


def without_secrets(words: str) -> str:
    """One short line, with no password, key, token or player's address."""
    words = _URL_LOGIN.sub("", words[:4000])
    for secret in sorted(_credentials(), key=len, reverse=True):
        words = words.replace(secret, "[secret]")
    ours = settings.TORTUGA_FROM_ADDRESS
    words = _ADDRESS.sub(lambda found: ours if found[0].rstrip(".") == ours else "[address]", words)
    line = one_line(without_tokens(words))
    return line if len(line) <= _LONGEST else line[: _LONGEST - 1] + "…"


def _credentials() -> set[str]:
    found = {settings.EMAIL_HOST_PASSWORD}
    if settings.TORTUGA_IMAP:
        found.add(settings.TORTUGA_IMAP.password)
    for name, value in settings.ANYMAIL.items():
        if re.search("KEY|TOKEN|SECRET|PASSWORD", name):
            found.update(str(value).split(":"))
    return {each for each in found if len(each) >= 4}


class Undelivered(Exception):
    def __init__(self, words: str) -> None:
        super().__init__(without_secrets(words))


class Down(Undelivered):
    """No mail can go: the server is away, or turns us away before it hears a recipient."""


class Refused(Undelivered):
    """The server said no to this mail."""

    def __init__(self, words: str, blame: Blame) -> None:
        super().__init__(words)
        self.blame = blame


class HungUp(Refused):
    """It said no and closed the line, as some do with a line that has been used enough."""


class InDoubt(Undelivered):
    """The whole mail was handed over, and no answer came. It may have gone."""
