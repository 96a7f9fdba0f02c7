"""What a seat's mail says about whispers, besides their words."""

from django.utils.translation import gettext as _

from games.common.text import fill
from games.notices.seat_mail import SeatMail
from games.notices.sections import Section
from games.presenters.text import talk, terms


def house_rule(mail: SeatMail) -> Section:
    """In a player's first mail, before they can have whispered."""
    if not (mail.is_new and mail.table.game.has_whispers) or mail.table.game.is_over:
        return Section()
    return Section(_("Whispers"), [*talk.house_rule(mail.table.game), talk.how_to()])


def heading(mail: SeatMail) -> str:
    """Who has whispered to the reader, which the whole table knows."""
    speakers = dict.fromkeys(
        each.speaker for each in mail.context.talk if each.to == mail.table.seat
    )
    return fill(_("{who} whispered to you"), who=terms.listing(speakers)) if speakers else ""
