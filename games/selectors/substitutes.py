"""Seats that wait for a substitute's answer."""

from django.db.models import QuerySet

from games.models import Game, Player, SeatOffer


def open_offers(game: Game) -> QuerySet[SeatOffer]:
    offers = SeatOffer.objects.filter(tenure__game=game, tenure__game__status__in=Game.LIVE)
    return offers.select_related("tenure__seat", "tenure__player", "player", "made_by")


def offer_to(player: Player | None, game: Game) -> SeatOffer | None:
    return open_offers(game).filter(player=player).first() if player else None
