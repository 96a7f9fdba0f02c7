"""Deals with one stored mail: who sent it, who else has seen it, and what it says."""

from enum import Enum, auto

from django.utils import translation
from django.utils.translation import gettext as _

from games.channels.email import bounces
from games.channels.email.judging import Blame, judge
from games.channels.email.mime import parts
from games.channels.email.mime.automatic import Automatic
from games.channels.email.mime.quotes import read_body, renderings
from games.common.errors import NotOpen
from games.common.text import fill
from games.models import Received, Tenure
from games.models.player import mailbox_of
from games.replies import loops, receipts
from games.replies.obey import obey, obey_only_stop
from games.replies.receipts import Receipt
from games.replies.situations import Typed
from games.selectors.offers import current_tenure
from games.selectors.readers import language_of
from games.services import checks
from games.services.accounts import preferences
from games.services.seating import seats

Outcome = Received.Outcome


def handle(row: Received) -> None:
    """Inside one transaction. `intake` also holds the lock of its game, if it has one."""
    mail, player = row.mail, row.mail.player
    row.outcome = Outcome.IGNORED
    if row.automatic:
        _heed_report(row)
        return
    tenure = current_tenure(mail.tenure_id)
    sender = sender_of(row)
    if player.banned_at or mail.to != player.email:
        return
    if mail.revoked_at and sender is not Sender.OWNER:
        return

    receipt, text = Receipt(is_for_its_writer=sender is Sender.OWNER), ""
    with translation.override(language_of(player, row.game, tenure)):
        has_key = not mail.revoked_at and row.problem != parts.Problem.UNPROVEN
        is_exposed = has_key and (sender is Sender.RIVAL or went_to_others(row))
        if mail.revoked_at:
            _turn_away(row, receipt)
        elif sender is Sender.RIVAL:
            line = _("A reply to your mail came from another player, {address}. It did nothing.")
            receipt.tell(fill(line, address=row.sender))
        elif row.is_too_large or row.problem:
            receipt.refuse(_why_unread(row), is_public=True)
        else:
            typed = _typed(row, tenure)
            text = typed.text + typed.below
            obey(typed, receipt, mail)
        if receipt.has_acted:
            receipts.replace_read_backs(player, row.game)
        if sender is Sender.ALIAS:
            line = _("The reply came from {address}, which is not the address that we write to.")
            receipt.tell(fill(line, address=row.sender or "?"))
        if tenure and not current_tenure(tenure.pk):
            tenure = None  # They have just left.
        is_rekeyed = bool(tenure and is_exposed)
        if tenure and is_rekeyed:
            _change_the_locks(tenure, receipt)
        if loops.may_answer(row, text, receipt) or is_rekeyed:
            receipts.send(receipt, player, row.game, tenure)
    if receipt.played:
        row.outcome = Outcome.PLAYED
    elif receipt.reasons or sender is Sender.RIVAL:
        row.outcome = Outcome.REFUSED
    else:
        row.outcome = Outcome.DONE


def _turn_away(row: Received, receipt: Receipt) -> None:
    """Answers a reply to a revoked mail."""
    typed = _typed(row, None)
    reason = _("That mail’s reply address no longer works. Reply to this mail instead.")
    try:
        if row.game and row.mail.tenure:
            checks.holder(row.game, row.mail.tenure)
    except NotOpen as refusal:
        reason = str(refusal)
        obey_only_stop(typed, receipt)
    if not receipt.has_stopped:
        receipt.refuse(reason, is_public=True)


def _why_unread(row: Received) -> str:
    if row.is_too_large:
        text = _("Your reply was over {size} MB. Send it again without the attachments.")
        return fill(text, size=parts.MAX_MEGABYTES)
    if row.problem == parts.Problem.UNPROVEN:
        return _(
            "A reply came from another address and without this seat’s key, so nothing was done. "
            "A forwarder may have dropped the key. Reply from the address that we write to."
        )
    if row.problem == parts.Problem.HEADERS:
        text = _(
            "Your reply had over {lines} lines or {size} KB of headers. "
            "Send it again without attached mails, or from another mail program."
        )
        return fill(text, lines=parts.MAX_HEADER_LINES, size=parts.MAX_HEADER_KILOBYTES)
    if row.problem == parts.Problem.PARTS:
        text = _(
            "Your reply had over {parts} parts, or parts nested over {depth} deep. "
            "Send it again without the attachments."
        )
        return fill(text, parts=parts.MAX_PARTS, depth=parts.MAX_DEPTH)
    if row.problem == parts.Problem.SIGNED:
        return _(
            "Your reply was digitally signed (S/MIME) in a way that we cannot open. "
            "Turn off signing, and send it again."
        )
    if row.problem == parts.Problem.ENCRYPTED:
        return _(
            "Your reply was encrypted, so we cannot open it. "
            "Turn off encryption, and send it again."
        )
    if row.problem == parts.Problem.SMIME:
        return _(
            "Your reply was signed or encrypted (S/MIME) in a way that we cannot open. "
            "Turn off both, and send it again."
        )
    if row.problem == parts.Problem.WINMAIL:
        return _(
            "Your reply came only as winmail.dat, Outlook’s Rich Text, which we cannot open. "
            "Under Format Text choose Plain Text or HTML, and send it again."
        )
    return _("We could not read your reply. Send it again as plain text.")


def _typed(row: Received, tenure: Tenure | None) -> Typed:
    mail = row.mail
    body = read_body(row.text, renderings(mail.text, mail.html))
    return Typed(
        body.above,
        mail.player,
        row.game,
        tenure,
        mail.question,
        # A responder seldom quotes, so words that stand above no quote are not posted unasked.
        mail.kind == "chat" and body.has_quote,
        body.below,
        body.left_out,
    )


def _heed_report(row: Received) -> None:
    player = row.mail.player
    if row.mail.to != player.email:
        return  # It concerns an address that they no longer use.
    if row.automatic == Automatic.HARD_BOUNCE:
        bounces.heed(player, row.mail, Blame.ADDRESS, row.text)
    elif row.automatic == Automatic.SOFT_BOUNCE:
        bounces.heed(player, row.mail, judge(row.text), row.text)
    elif row.automatic == Automatic.COMPLAINT:
        preferences.stop_mail(player)


def _change_the_locks(tenure: Tenure, receipt: Receipt) -> None:
    seats.rekey(tenure)
    receipt.always = True
    receipt.tell(
        _(
            "Someone else has seen a mail that was for you alone, and may know your secrets. "
            "The links and reply addresses in your earlier mails for this seat no longer work: "
            "use this mail from now on."
        )
    )


class Sender(Enum):
    OWNER = auto()
    ALIAS = auto()  # Any other address: the token is the credential.
    RIVAL = auto()  # Someone else in the same game.


def sender_of(row: Received) -> Sender:
    player = row.mail.player
    own = player.email or ""
    if row.sender in (own, row.mail.to):
        return Sender.OWNER
    rivals: set[str] = set()
    if game := row.game:
        for people in (game.tenures, game.invitations):
            emails = people.exclude(player=player).values_list("player__email", flat=True)
            rivals.update(filter(None, emails))
    mailbox = mailbox_of(row.sender)
    if row.sender in rivals or (mailbox != mailbox_of(own) and mailbox in map(mailbox_of, rivals)):
        return Sender.RIVAL
    return Sender.ALIAS


def went_to_others(row: Received) -> bool:
    """A copy to oneself gives nothing away."""
    return bool(set(row.recipients) - {row.mail.player.email, row.mail.to, row.sender})
