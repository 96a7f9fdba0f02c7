"""The mail that offers a seat. It may reach a stranger, so it says only what a spectator sees."""

from django.urls import reverse
from django.utils.translation import gettext as _

from games.models import Game
from games.notices import help, invitation
from games.notices.letter import Letter
from games.notices.sections import Content, Section
from games.presenters.text.acts import offer_text
from games.selectors.offers import offer_to


def seat_offer_mail(letter: Letter, game: Game, subject: str) -> Content | None:
    if not (offer := offer_to(letter.player, game)):
        return None
    wait = _("If this is not for you, do nothing: the offer lapses in three days.")
    sections = [
        Section(lines=[offer_text(offer)]),
        invitation.answer(letter, reverse("offer_link", args=[letter.link_token])),
        Section(lines=[wait, invitation.what_it_is(), *invitation.terms(game)]),
        help.rules_in_brief(),
        Section(after=[_("Do not forward this mail: its link will open your seat.")]),
    ]
    return Content("invite", subject, sections)
