"""Asks whether a reading is right, and does it on a yes: by reply, or by the mail's button."""

import re
from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from games.models import Mail, Player, ReadBack, Tenure
from games.replies import doing, early_choices, readings, receipts
from games.replies.context import Context
from games.replies.grammar.commands import Command
from games.replies.grammar.plans import Plan
from games.replies.receipts import Receipt
from games.replies.situations import Typed, situation_of
from games.selectors.read_backs import why_closed
from games.services.locks import locked

State = ReadBack.State
_LONGEST_EXACT = 30


def ask(plans: Sequence[Plan], warning: str, context: Context, answered: Mail) -> None:
    """The read-back is stored when its receipt is sent."""
    found, reasons = readings.prepare(plans, context, answered.decision)
    receipt = context.receipt
    # Words round an impossible move are not offered as talk in its place.
    if not found or (reasons and all(each["plan"]["is_extra"] for each in found)):
        for reason in reasons:
            receipt.refuse(reason)
        return
    moves = [each["plan"]["move"] for each in found if each["plan"]["move"]]
    if not moves:
        receipt.problems += reasons  # Or they would think that we had missed their move.
    is_asked = context.situation.kind is not None
    receipt.read_back = ReadBack(
        answered=answered,
        player=context.player,
        game=context.game,
        tenure=context.tenure,
        readings=found,
        warning=warning,
        decision=answered.decision if moves and is_asked else None,
        version=context.game.version if context.game and moves and not is_asked else None,
    )


def note_lines(read_back: ReadBack, lines: Sequence[str]) -> None:
    """Without this, a signature that we cannot account for would spoil every yes as well."""
    read_back.readings[0]["lines"] = [_mark(line) for line in lines if line.strip()]


def new_lines(read_back: ReadBack, lines: Sequence[str]) -> list[str]:
    """Those that were not in the reply that is read back."""
    noted = {mark for each in read_back.readings for mark in each.get("lines", ())}
    return [line for line in lines if _mark(line) not in noted]


def _mark(line: str) -> str:
    """A hash, since the text of a reply is not kept."""
    if len(line) > _LONGEST_EXACT:  # A quote's header that we do not know differs by its time.
        line = re.sub(r"\d+", "", line)
    return salted_hmac("reply line", line.strip().encode(errors="replace")).hexdigest()[:16]


def accept(
    read_back: ReadBack, number: int | None, context: Context, also: tuple[Command, ...] = ()
) -> None:
    """Do the reading of that number, or with none the only one that a plain yes can mean."""
    receipt = context.receipt
    if _has_closed(read_back, context):
        return
    if number is None:
        meant = [each for each in read_back.readings if not each["plan"]["is_extra"]]
        meant = read_back.readings if len(read_back.readings) == 1 else meant
    else:
        meant = [each for each in read_back.readings if each["number"] == number]
    if len(meant) != 1:
        ask_again(
            read_back, _("There is more than one reading. Which number do you mean?"), context
        )
        return
    plan = readings.plan_of(meant[0])
    plan = replace(plan, commands=tuple(dict.fromkeys(plan.commands + also)))
    context = replace(context, answered=read_back.answered)
    if (ahead := read_back.answered.ahead_of) is not None:  # Whatever the latest mail has asked.
        context = replace(context, situation=replace(context.situation, ahead=ahead))
        receipt.ahead = None if early_choices.is_too_late(context) else ahead
    if doing.carry_out(plan, context, read_back.decision):
        _close(read_back, State.DONE)
        receipt.is_confirmed = True
    elif also:
        receipt.read_back = read_back  # It may be only the added talk that was refused.


def decline(read_back: ReadBack, context: Context, *, is_corrected: bool = False) -> None:
    if is_corrected:
        if not why_closed(read_back):
            _close(read_back, State.DECLINED)
    elif not _has_closed(read_back, context):
        _close(read_back, State.DECLINED)
        context.receipt.tell(
            _("Understood: nothing was done. Tell us what you would like instead.")
        )


def ask_again(read_back: ReadBack, why: str, context: Context) -> None:
    if not _has_closed(read_back, context):
        context.receipt.tell(why)
        context.receipt.read_back = read_back


def press(read_back: ReadBack, number: int | None) -> Receipt:
    """The page's buttons: a reading's number, or None for no."""
    receipt = Receipt(is_for_its_writer=True)
    with locked(read_back.game_id) if read_back.game_id else transaction.atomic() as game:
        player = Player.objects.get(pk=read_back.player_id)
        seats = Tenure.objects.current().filter(pk=read_back.tenure_id or 0)
        tenure, answered = seats.first(), read_back.answered
        typed = Typed("", player, game, tenure, answered.decision, tuple(answered.choices))
        context = Context(player, game, tenure, situation_of(typed), receipt)
        if number is None:
            decline(read_back, context)
        else:
            accept(read_back, number, context)
        if receipt.is_confirmed and (receipt.played or receipt.show):
            receipts.send(receipt, player, game, seats.first())  # It has what the page does not.
    return receipt


def _has_closed(read_back: ReadBack, context: Context) -> bool:
    """It also takes the row's lock, since outside a game there is no other."""
    rows = ReadBack.objects.select_for_update().filter(pk=read_back.pk)
    read_back.state = rows.values_list("state", flat=True).get()
    if reason := why_closed(read_back):
        context.receipt.refuse(reason, is_public=True)
        if read_back.decision is not None and context.situation.kind is None:
            context.receipt.show.append("missed")
    return bool(reason)


def _close(read_back: ReadBack, state: ReadBack.State) -> None:
    read_back.state = state
    ReadBack.objects.filter(pk=read_back.pk).update(state=state)
