"""Writes each owed mail when its time comes, and sends it. At least once, never a backlog."""

import base64
import logging
from contextlib import closing
from datetime import timedelta

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.channels import queue, senders
from games.channels.email import bounces, budget, gathering, holds, refusals
from games.channels.email.addressing import new_message_id
from games.channels.email.compose import Draft, compose
from games.channels.email.failures import Down, InDoubt, Refused
from games.channels.email.judging import Blame
from games.channels.email.transport import Transport
from games.models import Game, Mail, Offer, Outbox, Site
from games.models.mail import EMAIL
from games.models.prepared import insert
from games.models.token import new_key
from games.notices.mail_context import MailContext
from games.notices.topics import Redirected
from games.selectors import troubles

logger = logging.getLogger(__name__)


def send_due(most: int | None = None) -> int:
    """Returns the number of mails sent. It stops if the server cannot be reached."""
    site, sent = Site.load(), 0
    if holds.is_resting(site):
        return 0
    if holds.wants_a_retry(site) and not queue.in_line(EMAIL):
        holds.retry_one(site)
    tried: set[int] = set()
    with closing(Transport()) as transport:
        while rows := [row for row in queue.in_line(EMAIL, len(tried)) if row.pk not in tried]:
            for row in rows:
                try:
                    transport.connect()
                    with senders.alone(row) as is_alone:
                        went = is_alone and _deliver(row, transport)
                except Down as error:
                    holds.begin(str(error), is_down=True)
                    return sent
                if not went:
                    tried.add(row.pk)
                elif (sent := sent + 1) == most:
                    return sent
    return sent


def _deliver(row: Outbox, transport: Transport) -> bool:
    claim = queue.Claim([row], None)
    try:
        with queue.claiming(row) as claimed:
            if not claimed:
                return False
            claim = claimed
            context = gathering.gather(claim)
        if not context:
            gathering.settle(claim)
            return False
        return _pay_and_send(claim, context, transport)
    except (Down, OperationalError, InterfaceError):
        raise
    except Game.DoesNotExist:
        return False
    except Exception as error:
        # A fault of ours in one mail. It stays owed, so its clock stands still.
        logger.exception("Mail %s could not be written.", row.pk)
        delay = queue.retry_delay(row.attempts + 5, timedelta(hours=1))
        queue.put_back(claim, f"It could not be written ({type(error).__name__}).", delay)
        return False


def _pay_and_send(claim: queue.Claim, context: MailContext, transport: Transport) -> bool:
    try:
        counted = budget.spend(context, claim.rows[0].owed_at)
    except budget.OverBudget as over:
        _wait_for_the_budget(claim, over)
        return False
    may_have_gone = False
    try:
        if not (written := _write(claim, context)):
            gathering.settle(claim)
            return False
        mail, draft = written
        try:
            transport.send(draft, mail.to, mail.message_id)
        except InDoubt as error:
            may_have_gone = True
            refusals.in_doubt(claim, context, mail, error)
        except Refused as error:
            _forget(claim, mail)
            refusals.refused(claim, mail, error)
        except Down as error:
            _forget(claim, mail)
            if refusals.is_singled_out(claim):
                refusals.refused(claim, mail, Refused(str(error), Blame.UNKNOWN))
                return False
            holds.set_aside(claim, str(error))  # The next try takes another, in case it is this.
            raise
        else:
            may_have_gone = True
            gathering.settle(claim, context, mail)
            bounces.note_delivery(mail, "")
            holds.end()
            return True
        return False
    finally:
        if counted and not may_have_gone:
            counted.delete()


def _wait_for_the_budget(claim: queue.Claim, over: budget.OverBudget) -> None:
    if over.wait is None:
        gathering.settle(claim)
        return
    waiting = Outbox.objects.filter(held_by=Outbox.Hold.BUDGET).exclude(decision=None)
    if any(row.decision is not None for row in claim.rows) and not waiting.exists():
        logger.warning(troubles.budget_is_spent())
    queue.put_back(claim, str(over), over.wait, held_by=Outbox.Hold.BUDGET)


def _forget(claim: queue.Claim, mail: Mail) -> None:
    """No one has it, so no reply can come. An earlier try of it may have gone through."""
    if not any(row.draft_id == mail.pk for row in claim.rows):
        Mail.objects.filter(pk=mail.pk).delete()


def _write(claim: queue.Claim, context: MailContext) -> tuple[Mail, Draft] | None:
    """A repeat of the last try keeps its Message-ID; new content gets a new one."""
    if last := next((row.draft for row in claim.rows if row.draft_id), None):
        context.reply_token = last.reply_token
        context.offer_key = last.buttons.key if last.buttons else new_key()
        draft = compose(context)
        if draft and _is_repeat(last, draft, context):
            return last, draft
    context.reply_token, context.offer_key = new_key(), new_key()
    if not (draft := compose(context)):
        return None
    local = settings.TORTUGA_LOCAL_MAILBOX
    pictures = draft.pictures if local else {}
    mail = Mail(
        player=context.player,
        game=context.game,
        tenure=context.tenure,
        kind=draft.kind,
        to=context.to,
        revoked_at=timezone.now() if context.all(Redirected) else None,
        message_id=new_message_id(),
        reply_token=context.reply_token,
        subject=draft.subject,
        text=draft.text,
        html=draft.html,
        pictures={name: base64.b64encode(png).decode() for name, png in pictures.items()},
        asked=draft.question._asdict(),
        read_back=context.read_back,
        version=context.game.version if context.game else None,
        is_local=local,
    )
    insert(mail)
    if draft.choices:
        offer = Offer(
            mail=mail,
            player=context.player,
            game=context.game,
            tenure=context.tenure,
            key=context.offer_key,
            choices=draft.choices,
            decision=draft.question.decision,
            version=mail.version,
        )
        insert(offer)
    claim.stored.update(draft=mail)
    return mail, draft


def _is_repeat(last: Mail, draft: Draft, context: MailContext) -> bool:
    return (
        not last.revoked_at
        and (last.to, last.subject, last.text) == (context.to, draft.subject, draft.text)
        and last.read_back == context.read_back
        and last.offered == [each["text"] for each in draft.choices]
    )
