"""Which addresses are a group chat's webhook."""

import re
from urllib.parse import urlsplit

from django.conf import settings
from django.utils.translation import gettext as _

from games.common import web_addresses
from games.common.errors import Refusal

_DISCORD = re.compile(r"/api(?:/v\d+)?/webhooks/\d+/[\w-]+")
_SLACK = re.compile(r"/services/\w+/\w+/\w+")
_PATHS = {
    "discord.com": _DISCORD,
    "ptb.discord.com": _DISCORD,
    "canary.discord.com": _DISCORD,
    "discordapp.com": _DISCORD,
    "hooks.slack.com": _SLACK,
    "hooks.slack-gov.com": _SLACK,
}


def hosts() -> list[str]:
    return [*_PATHS, *settings.TORTUGA_GROUP_CHAT_HOSTS]


def checked(pasted: str) -> str:
    """The address as it is stored. Raises `Refusal`."""
    url = pasted.strip()
    web_addresses.check(url, hosts())
    parts = urlsplit(url)
    if not (path := _PATHS.get(parts.hostname or "")):
        return url
    if not path.fullmatch(parts.path.rstrip("/")):
        raise Refusal(_("That is not a webhook’s address. Copy all of it with the copy button."))
    return parts._replace(path=parts.path.rstrip("/")).geturl()


def is_discord(url: str) -> bool:
    """Any other takes Slack's format, as most chat servers do."""
    return bool(_DISCORD.fullmatch(urlsplit(url).path))
