"""Does what a reply asks for. Each channel calls `obey` with the text that was typed."""

from django.db import transaction
from django.utils.translation import gettext as _

import engine
from games.common.errors import BadMove, NotOpen, Refusal
from games.common.text import fill
from games.models import Game, Move, Tenure
from games.presenters.text.moves import label
from games.replies import receipts
from games.replies.command_table import COMMANDS, KNOWN, When
from games.replies.context import Context, no_seat
from games.replies.grammar.plans import Reply
from games.replies.grammar.reply import read_reply
from games.replies.grammar.situation import Cause, Situation
from games.replies.receipts import Receipt
from games.replies.situations import Typed, situation_of
from games.services.play.submit import submit


def obey(typed: Typed, receipt: Receipt) -> None:
    tenure = typed.tenure
    situation = situation_of(typed)
    reply = read_reply(typed.text, situation, KNOWN)
    context = Context(typed.player, typed.game, tenure, situation, receipt)
    _run(reply, When.FIRST, context)
    _run(reply, When.BEFORE_THE_MOVE, context)
    if reply.choice and tenure:
        _play(reply, typed, tenure, situation, receipt)
    elif reply.choice:
        receipt.problems.append(no_seat(typed.game))
    elif reply.doubt and tenure and situation.kind is None and reply.doubt.cause in _ATTEMPTS:
        receipt.problems.append(_too_late(typed))
    elif reply.doubt:
        receipt.problems.append(receipts.explain(reply.doubt))
        if typed.decision is not None and situation.kind is None:
            receipt.problems.append(_too_late(typed))
    _run(reply, When.AFTER_THE_MOVE, context)


def _run(reply: Reply, when: When, context: Context) -> None:
    for command in reply.commands:
        declared = COMMANDS[command.name]
        if declared.when is when:
            try:
                with transaction.atomic():
                    declared.handler(context, command.text)
            except Refusal as refusal:
                context.receipt.problems.append(str(refusal))


_ATTEMPTS = (Cause.NO_SUCH_CARD, Cause.INCOMPLETE, Cause.UNKNOWN_NAME, Cause.UNCLEAR_NAME)


def _too_late(typed: Typed) -> str:
    if typed.game and typed.game.status in Game.OVER:
        return _("The game is over.")
    if typed.decision is None:
        return _("The mail that you answered asked you nothing, so no move was played.")
    return _("That question is no longer open, so this move was not played.")


def _play(
    reply: Reply, typed: Typed, tenure: Tenure, situation: Situation, receipt: Receipt
) -> None:
    assert reply.choice
    try:
        text = " then ".join([reply.choice.move, *reply.follow_ups])
        made = submit(tenure, text, typed.decision, Move.Via.REPLY)
    except NotOpen as refusal:
        receipt.problems.append(str(refusal) if situation.kind else _too_late(typed))
        receipt.show.append("missed")
        return
    except BadMove as refusal:
        receipt.problems.append(f"{reply.choice.move}: {refusal}")
        return
    receipt.played.append(made.number)
    words = label(engine.parse_move(made.text), situation.names)
    receipt.secrets.append(fill(_("You played “{move}”: {label}."), move=made.text, label=words))
    if reply.choice.first_of_several:
        receipt.secrets.append(_("Several of your cards fitted, so we took the first."))
        receipt.is_needed = True
