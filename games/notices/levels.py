"""The one offer of the mail levels, to those who played before there were any."""

from django.utils.translation import gettext as _

from games.notices.letter import Letter, unsubscribe_url
from games.notices.sections import BARE, Link, Section


def offer(letter: Letter, kind: str) -> Section:
    if kind in BARE or not letter.player.is_owed_offer:
        return Section()
    text = _(
        "You can now get a daily gazette, the table’s talk, and word at once when something "
        "happens to you. Your mail stays as it is unless you ask."
    )
    return Section(
        _("New: hear more between your turns"),
        [text],
        after=[_("Reply “mail daily” to try it.")] * letter.takes_replies,
        link=Link(_("Choose how much mail you get"), unsubscribe_url(letter)),
        secret=True,
    )
