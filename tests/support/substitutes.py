"""A seat that changes hands: it is offered, and accepted."""

from games.models import Player
from games.services.moderation import games as moderation
from games.services.seating import offers


def leave_to(tenure, friend):
    return offers.accept(tenure.game, offers.offer_own_seat(tenure, friend).player)


def give_to(game, moderator, seat, substitute, reason):
    moderation.give_seat(game, moderator, seat, substitute, reason)
    return offers.accept(game, Player.objects.get(email=substitute.address))
