"""Keeps the site within `TORTUGA_MAIL_PER_DAY`, so that questions are the last mail to wait."""

import logging
from collections.abc import Iterator
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.models import Postage, Site
from games.notices import topics
from games.notices.letter import Letter
from games.notices.topics import Need
from games.services import outbox

logger = logging.getLogger(__name__)

DAY = timedelta(days=1)
_LOOK_AGAIN = timedelta(minutes=15)  # The operator may have raised the budget.
_STRANGERS_WAIT = timedelta(hours=1)
_SIGN_INS, _INVITATIONS = "unconfirmed sign-ins", "unconfirmed others"
_NOT_QUESTIONS = Q(is_question=False)


class OverBudget(Exception):
    def __init__(self, wait: timedelta | None) -> None:
        super().__init__("It waits for TORTUGA_MAIL_PER_DAY.")
        self.wait = wait  # None: drop it.


def spend(letter: Letter, owed_at: datetime) -> Postage | None:
    """Count this mail, or raise `OverBudget`. Delete the result if the mail does not go."""
    if not (budget := settings.TORTUGA_MAIL_PER_DAY):
        return None
    need, share, now = _need(letter), _share(letter), timezone.now()
    with transaction.atomic():
        Site.locked()  # Two senders must not both take the last one.
        Postage.objects.filter(at__lte=now - DAY).delete()
        free_at = max(_free_at(which, most) for which, most in _limits(budget, need, share))
        if free_at <= timezone.now():
            return Postage.objects.create(is_question=need is Need.QUESTION, share=share)
    # A flood of sign-ins must not queue up for the days to come.
    is_stale = share == _SIGN_INS and free_at - owed_at > _STRANGERS_WAIT
    is_dropped = need is Need.OPTIONAL or is_stale
    raise OverBudget(None if is_dropped else min(free_at - now, _LOOK_AGAIN))


def _limits(budget: int, need: Need, share: str) -> Iterator[tuple[Q, int]]:
    """Which of the day's mails count, and how many of them there may be."""
    yield Q(), budget
    yield Q(share=share), budget // 5
    if need is not Need.QUESTION:
        yield _NOT_QUESTIONS, budget // 2
        yield _NOT_QUESTIONS & Q(share=share), budget // 10
    if need is Need.OPTIONAL:
        yield Q(), budget // 2
        yield _NOT_QUESTIONS, budget // 4


def _free_at(which: Q, most: int) -> datetime:
    newest_first = Postage.objects.filter(which).order_by("-at").values_list("at", flat=True)
    most = max(most, 1)
    return next((at + DAY for at in newest_first[most - 1 : most]), timezone.now())


def _need(letter: Letter) -> Need:
    if letter.decision and any(map(outbox.holds_up_a_question, letter.notices)):
        return Need.QUESTION
    needs = {notice.rule.need for notice in letter.notices}
    return next(need for need in Need if need in needs)


def _share(letter: Letter) -> str:
    if letter.tenure:
        return f"seat {letter.tenure.pk}"
    if letter.player.confirmed_at or letter.player.is_staff or letter.player.tenures.exists():
        return f"player {letter.player.pk}"
    return _SIGN_INS if letter.all(topics.SignIn) else _INVITATIONS
