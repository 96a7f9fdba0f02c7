"""Deals with one stored mail. The caller holds its game's lock."""

from django.utils import translation
from django.utils.translation import gettext as _

import engine
from games.errors import BadMove, NotOpen
from games.mail.reading.automatic import Automatic
from games.mail.reading.message import MAX_MEGABYTES
from games.mail.reading.quotes import new_text, renderings
from games.mail.reading.reply import Reply, read_reply
from games.mail.reading.situation import Cause, Situation
from games.models import Game, Move, Received, Tenure
from games.presenters.moves import label
from games.selectors import knowledge
from games.services import bounces, orders, preferences, rekeying
from games.services.inbound import commands, receipts
from games.services.inbound.context import Context, no_seat
from games.services.inbound.receipts import Receipt
from games.services.inbound.senders import Sender, sender_of, went_to_others
from games.text import fill

Outcome = Received.Outcome


def handle(row: Received) -> None:
    mail, player = row.mail, row.mail.player
    row.outcome = Outcome.IGNORED
    if row.automatic:
        _heed_report(row)
        return
    tenure = Tenure.objects.current().filter(pk=mail.tenure_id or 0).first()
    sender = sender_of(row)
    if player.banned_at or mail.to != player.email:
        return
    if mail.revoked_at and not (tenure and sender is Sender.OWNER):
        return

    receipt = Receipt()
    with translation.override(commands.language_of(player, row.game)):
        is_exposed = not mail.revoked_at and (sender is Sender.RIVAL or went_to_others(row))
        if mail.revoked_at:
            receipt.problems.append(
                _("That mail’s reply address no longer works. Reply to this mail instead.")
            )
        elif sender is Sender.RIVAL:
            text = _("A reply to your mail came from another player, {address}. It did nothing.")
            receipt.tell(fill(text, address=row.sender))
        elif row.is_too_large:
            text = _("Your reply was over {size} MB. Send it again without the attachments.")
            receipt.problems.append(fill(text, size=MAX_MEGABYTES))
        else:
            _obey(row, tenure, receipt)
        if sender is Sender.ALIAS:
            text = _("The reply came from {address}, which is not the address that we write to.")
            receipt.tell(fill(text, address=row.sender or "?"))
        if tenure and not Tenure.objects.current().filter(pk=tenure.pk).exists():
            tenure = None  # They have just left.
        is_rekeyed = bool(tenure and is_exposed)
        if tenure and is_rekeyed:
            _change_the_locks(tenure, receipt)
        receipts.send(receipt, row, tenure, limited=not (receipt.played or is_rekeyed))
    refused = receipt.problems or sender is Sender.RIVAL
    row.outcome = Outcome.PLAYED if receipt.played else Outcome.REFUSED if refused else Outcome.DONE


def _heed_report(row: Received) -> None:
    player = row.mail.player
    if row.mail.to != player.email:
        return  # It concerns an address that they no longer use.
    if row.automatic == Automatic.HARD_BOUNCE:
        bounces.hard_bounce(player)
    elif row.automatic == Automatic.COMPLAINT:
        preferences.stop_mail(player)


def _change_the_locks(tenure: Tenure, receipt: Receipt) -> None:
    rekeying.rekey(tenure)
    receipt.always = True
    receipt.tell(
        _(
            "Someone else has seen a mail that was for you alone, and may know your secrets. "
            "The links and reply addresses in your earlier mails for this seat no longer work: "
            "use this mail from now on."
        )
    )


def _obey(row: Received, tenure: Tenure | None, receipt: Receipt) -> None:
    mail = row.mail
    situation = _situation(row, tenure)
    reply = read_reply(new_text(row.text, renderings(mail.text, mail.html)), situation)
    context = Context(mail.player, row.game, tenure, situation, receipt)
    # Settings and talk come first, so that the move's receipt is in the language just chosen and
    # the next player's mail has the talk. So do standing orders, which the move may set off.
    for command in sorted(reply.commands, key=lambda each: each.name != "language"):
        if command.name not in _AFTER_THE_MOVE:
            commands.run(command, context)
    if reply.choice and tenure:
        _play(reply, row, tenure, situation, receipt)
    elif reply.choice:
        receipt.problems.append(no_seat(row.game))
    elif reply.doubt and tenure and situation.kind is None and reply.doubt.cause in _ATTEMPTS:
        receipt.problems.append(_too_late(row))
    elif reply.doubt:
        receipt.problems.append(receipts.explain(reply.doubt))
        if mail.decision is not None and situation.kind is None:
            receipt.problems.append(_too_late(row))
    for command in reply.commands:
        if command.name in _AFTER_THE_MOVE:
            commands.run(command, context)


_AFTER_THE_MOVE = ("queue", "away", "pause", "leave")
_ATTEMPTS = (Cause.NO_SUCH_CARD, Cause.INCOMPLETE, Cause.UNKNOWN_NAME, Cause.UNCLEAR_NAME)


def _situation(row: Received, tenure: Tenure | None) -> Situation:
    """The mail's own question, or none if that has closed: never a newer one."""
    game = row.game
    if not (game and tenure):
        return Situation()
    names = {each.number: each.name for each in game.tenures.current()}
    view, moves = knowledge.sight(game, tenure.number)
    if game.is_live and view.decision and view.decision.id == row.mail.decision:
        legal, cards = tuple(map(str, moves)), tuple(row.mail.choices)
        return Situation(str(view.decision.kind), legal, cards, names, tenure.number)
    return Situation(names=names, seat=tenure.number)


def _too_late(row: Received) -> str:
    if row.game and row.game.status in Game.OVER:
        return _("The game is over.")
    if row.mail.decision is None:
        return _("The mail that you answered asked you nothing, so no move was played.")
    return _("That question is no longer open, so this move was not played.")


def _play(
    reply: Reply, row: Received, tenure: Tenure, situation: Situation, receipt: Receipt
) -> None:
    assert reply.choice
    try:
        text = " then ".join([reply.choice.move, *reply.follow_ups])
        made = orders.play_sealed(tenure, text, row.mail.decision, Move.Via.REPLY)
    except NotOpen as refusal:
        receipt.problems.append(str(refusal) if situation.kind else _too_late(row))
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
