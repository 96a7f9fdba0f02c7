"""Calling the table together, now or at a time. It changes no clock."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.models import Tenure
from games.notices import topics
from games.services import checks, outbox, rate_limits
from games.services.locks import locked

FURTHEST = timedelta(days=14)


def call(tenure: Tenure, at: datetime | None = None) -> None:
    """It takes the place of any earlier call."""
    now = timezone.now()
    if at and not now <= at <= now + FURTHEST:
        raise Refusal(_("Choose a time within the next two weeks."))
    with locked(tenure.game_id) as game:
        checks.live(game)
        tenure = checks.holder(game, tenure)
        if game.is_practice:
            raise Refusal(_("There is nobody to call to a practice game."))
        rate_limits.call(tenure.pk)
        game.called_for, game.called_by, game.stirred_at = at or now, tenure.number, now
        game.save(update_fields=["called_for", "called_by", "stirred_at"])
        for seat in game.tenures.current():
            outbox.cancel_unsent(seat, topics.CalledNow(""))
            outbox.cancel_unsent(seat, topics.CalledLater(""))
        notice = topics.CalledLater(tenure.name) if at else topics.CalledNow(tenure.name)
        outbox.tell(notice, game, seat=tenure)
