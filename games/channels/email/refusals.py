"""What becomes of a mail that did not go.

While other mail is accepted, a refusal concerns its recipient alone, whatever the server says.
Its words count only where there is no such evidence either way.
"""

import logging
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from games.channels import queue
from games.channels.email import bounces, gathering, holds, unreached
from games.channels.email.failures import InDoubt, Refused
from games.channels.email.judging import Blame
from games.models import Mail, Player, Site
from games.notices.mail_context import MailContext
from games.selectors import uptime

logger = logging.getLogger(__name__)

MOST_COPIES = 3
_FEWEST_TRIES = 3  # Two days in which the site was off are no evidence.
_WORDS_COUNT_AFTER = 2 * unreached.TELL_AFTER  # By then a mail to the host has been tried.
_LONGEST_WAIT = timedelta(minutes=30)
_BETWEEN_COPIES = timedelta(seconds=20)


def in_doubt(claim: queue.Claim, context: MailContext, mail: Mail, error: InDoubt) -> None:
    """A few copies, and then it counts as sent. Its reader may have none, so gets more time."""
    bounces.note_delivery(mail, str(error))
    if max(row.doubtful_tries for row in claim.rows) + 1 < MOST_COPIES:
        claim.stored.update(doubtful_tries=F("doubtful_tries") + 1)
        queue.put_back(claim, str(error), _BETWEEN_COPIES)
    else:
        logger.warning("Mail %s is not repeated again. %s", claim.rows[0].pk, error)
        gathering.settle(claim, context, mail, grace=bounces.PATIENCE)


def refused(claim: queue.Claim, mail: Mail, error: Refused) -> None:
    words, now = str(error), timezone.now()
    bounces.note_delivery(mail, words)
    if Site.load().mail_is_down:
        holds.end()  # It answers, so what it says now decides.
    if error.blame is Blame.ADDRESS:
        if bounces.is_to_their_address(mail):
            logger.warning("Mail to player %s has stopped. %s", mail.player_id, words)
            bounces.hard_bounce(mail.player)
        gathering.settle(claim)
        return
    # A stand-in may be there because this address refuses us, which is then no news.
    is_alone = is_singled_out(claim) or bool(mail.tenure and mail.tenure.stand_in_since)
    since = min((row.refused_since for row in claim.rows if row.refused_since), default=None)
    claim.stored.update(refused_since=since or now)
    waited = uptime.worked_since(since or now)
    attempts = max(row.attempts for row in claim.rows)
    if not is_alone and (cause := _our_fault(mail, error, waited)):
        holds.set_aside(claim, words)
        holds.set_aside_the_refused()
        holds.begin(cause)
        return
    # A table waits for evidence however long it takes. A stranger's mail holds up nobody.
    is_settled = (is_alone or not mail.tenure_id) and not holds.covers_a_seat()
    if is_settled and waited >= bounces.PATIENCE and attempts + 1 >= _FEWEST_TRIES:
        logger.warning("Gave up on mail %s. %s", claim.rows[0].pk, words)
        unreached.stand_in(mail)
        gathering.settle(claim)
        return
    if since is None:
        logger.warning("Mail %s will be tried again. %s", claim.rows[0].pk, words)
    if waited >= unreached.TELL_AFTER:
        unreached.tell_host(mail)
    queue.put_back(claim, words, queue.retry_delay(attempts, _LONGEST_WAIT))


def is_singled_out(claim: queue.Claim) -> bool:
    """Whether this mail has failed before, and another has been accepted since it first did."""
    has_failed = any(row.refused_since and not row.held_by for row in claim.rows)
    return has_failed and claim.rows[0].player_id not in Site.load().mail_refused


def _our_fault(mail: Mail, error: Refused, waited: timedelta) -> str:
    """The cause, for the operator. Empty if nothing points at us yet."""
    refused = holds.count_refused(mail.player_id)
    # Anyone can ask for a mail to an address that refuses it.
    players = Player.objects.filter(pk__in=refused, tenures__isnull=False).distinct().count()
    if error.blame is Blame.US and (len(refused) >= holds.TOO_MANY or waited >= _WORDS_COUNT_AFTER):
        return f"The mail server says: {error}"
    if players >= holds.TOO_MANY:
        return f"One player after another is refused: {error}"
    return ""
