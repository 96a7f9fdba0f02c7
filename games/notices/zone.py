"""Asking for the zone that a waking clock needs."""

from django.utils.translation import gettext as _

from games.notices.seat_mail import SeatMail
from games.notices.sections import Section
from games.selectors.readers import needs_a_zone


def question(mail: SeatMail) -> Section:
    """In a first mail, and in each that starts a clock, until they have answered."""
    if not (needs_a_zone(mail.context.player, mail.table.game) and (mail.is_new or mail.is_asking)):
        return Section()
    lines = [_("What is your time zone? Until you say, your waking hours are counted in UTC.")]
    if mail.context.takes_replies:
        lines.append(_("Reply with a line such as “timezone Asia/Seoul”."))
    else:
        lines.append(_("Choose it on your seat’s page."))
    return Section(lines=[" ".join(lines)], look="warning", secret=True)
