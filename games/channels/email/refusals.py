"""What becomes of a mail that did not go."""

import logging
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from games.channels import queue
from games.channels.email import bounces, holds, letters
from games.channels.email.failures import InDoubt, Refused
from games.channels.email.judging import Blame
from games.models import Mail, Outbox, Site
from games.notices.letter import Letter
from games.selectors import uptime

logger = logging.getLogger(__name__)

MOST_COPIES = 3
_FEWEST_TRIES = 3  # Two days in which the site was off are no evidence.
_LONGEST_WAIT = timedelta(minutes=30)
_BETWEEN_COPIES = timedelta(seconds=20)


def in_doubt(claim: queue.Claim, letter: Letter, mail: Mail, error: InDoubt) -> None:
    """A few copies, and then it counts as sent. Its reader may have none, so gets more time."""
    bounces.note_delivery(mail, str(error))
    if max(row.doubtful_tries for row in claim.rows) + 1 < MOST_COPIES:
        claim.stored.update(doubtful_tries=F("doubtful_tries") + 1)
        queue.put_back(claim, str(error), _BETWEEN_COPIES)
    else:
        logger.warning("Mail %s is not repeated again. %s", claim.rows[0].pk, error)
        letters.settle(claim, letter, mail, grace=bounces.PATIENCE)


def refused(claim: queue.Claim, mail: Mail, error: Refused) -> None:
    words, now = str(error), timezone.now()
    bounces.note_delivery(mail, words)
    if Site.load().mail_is_down:
        holds.end()  # It answers, so what it says now decides.
    if error.blame is Blame.ADDRESS:
        if bounces.is_to_their_address(mail):
            logger.warning("Mail to player %s has stopped. %s", mail.player_id, words)
            bounces.hard_bounce(mail.player)
        letters.settle(claim)
        return
    since = min((row.refused_since for row in claim.rows if row.refused_since), default=None)
    claim.stored.update(refused_since=since or now)
    attempts = max(row.attempts for row in claim.rows)
    if cause := _our_fault(claim, error, is_first=since is None):
        holds.set_aside(claim, words)
        holds.set_aside_the_refused()
        holds.begin(cause)
    elif (
        since
        and uptime.worked_since(since) >= bounces.PATIENCE
        and attempts + 1 >= _FEWEST_TRIES
        and not holds.covers_a_seat()
    ):
        logger.warning("Gave up on mail %s. %s", claim.rows[0].pk, words)
        letters.settle(claim)
        bounces.tell_host_of_refusals(mail)
    else:
        if since is None:
            logger.warning("Mail %s will be tried again. %s", claim.rows[0].pk, words)
        queue.put_back(claim, words, queue.retry_delay(attempts, _LONGEST_WAIT))


def is_on_its_own(claim: queue.Claim) -> bool:
    """Mail for no seat, which has failed before and was not part of a hold since."""
    row = claim.rows[0]
    return bool(not row.tenure_id and row.refused_since and row.held_by != Outbox.Hold.SERVER)


def _our_fault(claim: queue.Claim, error: Refused, *, is_first: bool) -> str:
    """The cause, for the operator. Empty if the evidence does not point at us."""
    first = claim.rows[0]
    if error.blame is Blame.US and not is_on_its_own(claim):
        return f"The mail server says: {error}"
    if error.blame is Blame.UNKNOWN and first.tenure_id:
        is_suspect = is_first or first.player_id in Site.load().mail_refused
        if is_suspect and holds.is_one_too_many(first.player_id):
            return f"One player after another is refused: {error}"
    return ""
