"""Mailing a seat's link to its holder again."""

from games.models import Seat
from games.notices import topics
from games.services import outbox, rate_limits
from games.services.locks import locked


def mail_again(seat: Seat) -> None:
    """Anyone may ask, so it touches no clock, and tells the asker nothing. Raises `OverLimit`."""
    rate_limits.seat_link(seat.pk)
    with locked(seat.game_id):
        if holder := seat.tenures.current().first():
            outbox.tell(topics.LinkAsked(), seat=holder)
