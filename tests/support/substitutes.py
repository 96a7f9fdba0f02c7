"""A seat that changes hands: it is offered, and accepted."""

from games.models import Player
from games.services.moderation import games as moderation
from games.services.seating import substitutes


def leave_to(tenure, friend):
    return substitutes.accept(tenure.game, substitutes.offer_own_seat(tenure, friend).player)


def give_to(game, moderator, seat, substitute, reason):
    moderation.give_seat(game, moderator, seat, substitute, reason)
    return substitutes.accept(game, Player.objects.get(email=substitute.address))
