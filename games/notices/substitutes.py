"""The mail that offers a seat. It may reach a stranger, so it says only what a spectator sees."""

from django.urls import reverse
from django.utils.translation import gettext as _

from games.models import Game
from games.notices import invitation
from games.notices.mail_context import MailContext
from games.notices.sections import Content, Section
from games.presenters.text.audit import offer_text
from games.selectors.substitutes import offer_to


def seat_offer_mail(context: MailContext, game: Game, subject: str) -> Content | None:
    if not (offer := offer_to(context.player, game)):
        return None
    wait = _("If this is not for you, do nothing: the offer lapses in three days.")
    sections = [
        Section(lines=[offer_text(offer)]),
        invitation.answer(context, reverse("offer_link", args=[context.link_token])),
        Section(lines=[wait, invitation.what_it_is(), *invitation.terms(game)]),
        Section(after=[invitation.do_not_forward()]),
    ]
    return Content("invite", subject, sections)
