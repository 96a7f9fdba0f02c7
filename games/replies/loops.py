"""Ends an exchange with an auto-responder that we failed to know.

A loop is a run of replies to our own answers that change nothing. Neither their words nor their
pace count, so it ends however they vary and however long the mail budget holds each answer back.
"""

from django.db.models import QuerySet
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from games.common.text import fill
from games.models import Received
from games.models.prepared import save_fields
from games.replies.receipts import Receipt

LIMIT = 20
_ANSWERS = ("receipt", "confirm", "ahead")  # The kinds of mail that a reply can bring.


def may_answer(row: Received, text: str, receipt: Receipt) -> bool:
    """Notes the reply, and adds a warning to the last answer that its like will get."""
    row.gist = salted_hmac("gist", " ".join(text.split()).encode(errors="replace")).hexdigest()
    if receipt.played or receipt.is_confirmed:
        row.is_idle = False
    elif receipt.has_acted:  # The same command again changes nothing.
        row.is_idle = _earlier(row).values_list("gist", flat=True).last() == row.gist
    else:
        row.is_idle = True
    row.is_answered = True
    if row.is_idle and row.mail.kind in _ANSWERS:
        left = LIMIT - _idle_in_a_row(_earlier(row))
        if left == 1:
            warning = _(
                "That is {count} replies in a row that changed nothing, as a machine’s would, so "
                "we stop answering those. A move or a command still works, and gets its answer."
            )
            receipt.tell(fill(warning, count=LIMIT))
        if _asks_about_a_move(receipt):
            left += LIMIT  # Someone's responder must not use up what their own move needs.
        row.is_answered = left > 0
    save_fields(row, "gist", "is_idle", "is_answered")
    return row.is_answered


def _earlier(row: Received) -> QuerySet[Received]:
    theirs = Received.objects.filter(game=row.game_id, mail__player=row.mail.player_id)
    return theirs.filter(is_answered=True, pk__lt=row.pk).order_by("pk")


def _idle_in_a_row(earlier: QuerySet[Received]) -> int:
    acted = earlier.filter(is_idle=False).values_list("pk", flat=True).last()
    return earlier.filter(pk__gt=acted or 0, mail__kind__in=_ANSWERS).count()


def _asks_about_a_move(receipt: Receipt) -> bool:
    readings = receipt.read_back.choices if receipt.read_back else []
    return any(each["plan"]["move"] for each in readings)
