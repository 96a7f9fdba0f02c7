"""Asks whether a reading is right, and takes the answer: by reply, or by the mail's button."""

import re
from collections.abc import Sequence

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from games.models import Mail, Offer, Player
from games.reader import answers
from games.reader.answers import Answer
from games.reader.plans import Command, Plan
from games.reader.situation import Situation
from games.replies import offers, readings, receipts
from games.replies.context import Context
from games.replies.receipts import Receipt
from games.selectors.offers import current_tenure, meant_by_yes, why_read_back_closed, words_to_post

_LONGEST_EXACT = 30


def ask(plans: Sequence[Plan], warning: str, context: Context, answered: Mail) -> None:
    """The plans are lettered in this order. The read-back is stored when its receipt is sent."""
    found, reasons = readings.prepare(plans, context, answered.question.decision)
    receipt = context.receipt
    if not found:
        for reason in reasons:
            receipt.refuse(reason)
        return
    moves = [each["plan"]["move"] for each in found if each["plan"]["move"]]
    if not moves:
        receipt.problems += reasons  # Or they would think that we had missed their move.
    is_asked = context.situation.kind is not None
    receipt.read_back = Offer(
        mail=answered,
        player=context.player,
        game=context.game,
        tenure=context.tenure,
        is_read_back=True,
        choices=found,
        warning=warning,
        decision=answered.question.decision if moves and is_asked else None,
        version=context.game.version if context.game and moves and not is_asked else None,
    )


def note_lines(read_back: Offer, lines: Sequence[str]) -> None:
    """Without this, a signature that we cannot account for would spoil every yes as well."""
    read_back.choices[0]["lines"] = [_mark(line) for line in lines if line.strip()]


def new_lines(read_back: Offer, lines: Sequence[str]) -> list[str]:
    """Those that were not in the reply that is read back."""
    noted = {mark for each in read_back.choices for mark in each.get("lines", ())}
    return [line for line in lines if _mark(line) not in noted]


def _mark(line: str) -> str:
    """A hash, since the text of a reply is not kept."""
    if len(line) > _LONGEST_EXACT:  # A quote's header that we do not know differs by its time.
        line = re.sub(r"\d+", "", line)
    return salted_hmac("reply line", line.strip().encode(errors="replace")).hexdigest()[:16]


def number_of(read_back: Offer, answer: Answer) -> int | None:
    """None for a plain yes, and 0 for what names no reading. Older read-backs have no letters."""
    if answer.says == answers.YES:
        return None
    for each in read_back.choices:
        name = each.get("letter") or (str(each["number"]) if len(read_back.choices) > 1 else None)
        if answer.which == name or (answer.says == answers.POST and words_to_post(each)):
            return int(each["number"])
    return 0


def accept(
    read_back: Offer, number: int | None, context: Context, also: tuple[Command, ...] = ()
) -> None:
    """Do the reading of that number, which is 1 for A, or with none the one that a yes means."""
    if _has_closed(read_back, context):
        return
    meant = meant_by_yes(read_back) if number is None else read_back.choice(number)
    if meant:
        offers.accept(read_back, meant, offers.Yes(context.player, context.receipt, commands=also))
    else:
        ask_again(read_back, _("We could not tell which one you mean, so we ask again."), context)


def decline(read_back: Offer, context: Context, *, is_corrected: bool = False) -> None:
    if is_corrected:
        if not why_read_back_closed(read_back):
            offers.close(read_back, Offer.State.DECLINED)
    elif not _has_closed(read_back, context):
        offers.close(read_back, Offer.State.DECLINED)
        context.receipt.tell(
            _("Understood: nothing was done. Tell us what you would like instead.")
        )


def ask_again(read_back: Offer, why: str, context: Context) -> None:
    if not _has_closed(read_back, context):
        context.receipt.tell(why)
        context.receipt.read_back = read_back


def press(read_back: Offer, number: int | None) -> Receipt:
    """The page's buttons: a reading's number, or None for no."""
    receipt = Receipt(is_for_its_writer=True)
    with offers.holding(read_back) as game:
        player = Player.objects.get(pk=read_back.player_id)
        context = Context(player, game, None, Situation(), receipt)
        if number is None:
            decline(read_back, context)
        else:
            accept(read_back, number, context)
        if receipt.is_confirmed and (receipt.played or receipt.show):
            # It has what the page does not.
            receipts.send(receipt, player, game, current_tenure(read_back.tenure_id))
    return receipt


def _has_closed(read_back: Offer, context: Context) -> bool:
    with offers.holding(read_back):
        reason = why_read_back_closed(read_back)
    if reason:
        context.receipt.refuse(reason, is_public=True)
        if read_back.decision is not None and context.situation.kind is None:
            context.receipt.show.append("missed")
    return bool(reason)
