"""The web links in mails. A mail-only site has none, so each of these is then empty."""

from django.conf import settings
from django.urls import reverse

from games.mail.letters import Letter


def site_url(letter: Letter, path: str) -> str:
    return "" if settings.TORTUGA_MAIL_ONLY else letter.base_url + path


def seat_url(letter: Letter) -> str:
    return site_url(letter, f"/play/{letter.link_token}/")


def unsubscribe_url(letter: Letter) -> str:
    return site_url(letter, reverse("unsubscribe", args=[letter.opt_out_token]))
