"""Keeps the site within `TORTUGA_MAIL_PER_DAY`, so that questions are the last mail to wait."""

import logging
from collections.abc import Iterator
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.models import BudgetedMail, Site
from games.notices import topics
from games.notices.mail_context import MailContext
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


def spend(context: MailContext, owed_at: datetime) -> BudgetedMail | None:
    """Count this mail, or raise `OverBudget`. Delete the result if the mail does not go."""
    if not (budget := settings.TORTUGA_MAIL_PER_DAY):
        return None
    need, share, now = _need(context), _share(context), timezone.now()
    with transaction.atomic():
        Site.locked()  # Two senders must not both take the last one.
        BudgetedMail.objects.filter(at__lte=now - DAY).delete()
        free_at = max(_free_at(which, most) for which, most in _limits(budget, need, share))
        if free_at <= timezone.now():
            return BudgetedMail.objects.create(is_question=need is Need.QUESTION, share=share)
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
    newest_first = BudgetedMail.objects.filter(which).order_by("-at").values_list("at", flat=True)
    most = max(most, 1)
    return next((at + DAY for at in newest_first[most - 1 : most]), timezone.now())


def _need(context: MailContext) -> Need:
    if context.decision and any(map(outbox.holds_up_a_question, context.notices)):
        return Need.QUESTION
    needs = {notice.rule.need for notice in context.notices}
    return next(need for need in Need if need in needs)


def _share(context: MailContext) -> str:
    if context.tenure:
        return f"seat {context.tenure.pk}"
    if context.player.confirmed_at or context.player.is_staff or context.player.tenures.exists():
        return f"player {context.player.pk}"
    return _SIGN_INS if context.all(topics.SignIn) else _INVITATIONS
