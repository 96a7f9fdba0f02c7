"""Ends an exchange with an auto-responder that we failed to know, by what marks a machine.

Only idle replies count: those that change nothing. One that does something starts the count anew.
"""

from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from games.common.text import fill
from games.models import Received
from games.replies.receipts import Receipt

SAME_TEXT = 10  # Answers in an hour.
INSTANT = 30  # Answers in an hour, to replies that came within `INSTANTLY` of our mail.
CEILING = 200  # Answers in a day.
INSTANTLY = timedelta(seconds=10)
_HOUR, _DAY = timedelta(hours=1), timedelta(days=1)


def may_answer(row: Received, text: str, receipt: Receipt) -> bool:
    """Notes the reply, and adds a warning to the last answer that its like will get."""
    earlier = Received.objects.filter(
        game=row.game_id, mail__player=row.mail.player_id, automatic="", pk__lt=row.pk
    ).exclude(outcome=Received.Outcome.IGNORED)
    row.gist = salted_hmac("gist", " ".join(text.split()).encode(errors="replace")).hexdigest()
    is_repeat = earlier.order_by("pk").values_list("gist", flat=True).last() == row.gist
    is_change = (receipt.has_acted or receipt.has_stopped) and not is_repeat
    row.is_idle = not (receipt.played or receipt.is_confirmed or is_change)
    left, warning = _answers_left(row, earlier) if row.is_idle else (CEILING, "")
    if left == 1:
        receipt.tell(warning)
    row.is_answered = left > 0
    row.save(update_fields=["gist", "is_idle", "is_answered"])
    return row.is_answered


def _answers_left(row: Received, earlier: QuerySet[Received]) -> tuple[int, str]:
    now = timezone.now()
    acted = earlier.filter(is_idle=False).order_by("pk").values_list("pk", flat=True).last()
    today = earlier.filter(
        pk__gt=acted or 0,
        is_answered=True,
        handled_at__range=(now - _DAY, now + _HOUR),  # The system clock may have been fast.
    )
    this_hour = today.filter(handled_at__gt=now - _HOUR)
    too_many = _(
        "That is {count} replies in a day that changed nothing, so we stop answering those until "
        "tomorrow. A move or a command still works, and gets its answer."
    )
    same = _(
        "You have sent the same words {count} times, as a machine would, so for an hour we will "
        "not answer them again. Anything else still gets its answer."
    )
    limits = [
        (CEILING - today.count(), fill(too_many, count=CEILING)),
        (SAME_TEXT - this_hour.filter(gist=row.gist).count(), fill(same, count=SAME_TEXT)),
    ]
    if row.mail.sent_at and row.received_at < row.mail.sent_at + INSTANTLY:
        instant = this_hour.filter(received_at__lt=F("mail__sent_at") + INSTANTLY)
        quick = _(
            "{count} replies came within seconds of our mail and changed nothing, as a machine’s "
            "would, so for an hour we will not answer more like them. Wait a minute, and we will."
        )
        limits.append((INSTANT - instant.count(), fill(quick, count=INSTANT)))
    return min(limits)
