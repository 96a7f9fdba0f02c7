"""Whether the fault is ours. While it is, mail is held and nobody is given up on.

A hold keeps no new mail from being tried, unless the server cannot be reached at all. Mail that
has failed is set aside and tried one at a time, so that a server that has had enough of us is not
hammered. One acceptance ends the hold.
"""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, QuerySet
from django.utils import timezone

from games.channels import queue
from games.models import Outbox, Site, Tenure
from games.models.mail import EMAIL
from games.notices import topics
from games.selectors import troubles
from games.services import outbox

logger = logging.getLogger(__name__)

# So many people refused in a row are too many for chance.
TOO_MANY = 2
_RECONNECT, _RETRY = timedelta(minutes=2), timedelta(minutes=10)
_SET_ASIDE = timedelta(hours=6)
_WITNESS_AFTER = timedelta(hours=1)
_ABOUT_REFUSALS = [topics.TOPICS[kind].topic for kind in (topics.MailHeld, topics.Unreached)]


def is_resting(site: Site) -> bool:
    return site.mail_is_down and not _is_time_to_retry(site)


def wants_a_retry(site: Site) -> bool:
    return bool(site.mail_error) and _is_time_to_retry(site) and _held().exists()


def to_retry(now: datetime) -> QuerySet[Site]:
    return (
        Site.objects.exclude(mail_error="").exclude(mail_retry_at__gt=now).filter(Exists(_held()))
    )


def covers_a_seat() -> bool:
    return _held().exclude(tenure=None).exists()


def _is_time_to_retry(site: Site) -> bool:
    return not site.mail_retry_at or site.mail_retry_at <= timezone.now()


def _held() -> QuerySet[Outbox]:
    return Outbox.objects.filter(held_by=Outbox.Hold.SERVER)


@transaction.atomic
def begin(cause: str, *, is_down: bool = False) -> None:
    """Or go on, with a longer wait."""
    site, now = Site.locked(), timezone.now()
    if not site.mail_error or is_down != site.mail_is_down:
        logger.error(troubles.mail_is_held(cause))
    if _is_time_to_retry(site) or is_down != site.mail_is_down:
        longest = _RECONNECT if is_down else _RETRY
        site.mail_retry_at = now + queue.retry_delay(site.mail_failures, longest)
        site.mail_failures += 1
    site.mail_error, site.mail_is_down = cause[:200], is_down
    site.mail_held_since = site.mail_held_since or now
    site.save()


def set_aside(claim: queue.Claim, error: str) -> None:
    queue.put_back(claim, error, _SET_ASIDE, held_by=Outbox.Hold.SERVER)


@transaction.atomic
def count_refused(player_id: int) -> list[int]:
    """Gives all who have begun to be refused since a mail was last accepted."""
    site = Site.locked()
    refused = sorted({*site.mail_refused, player_id})
    site.mail_refused = refused
    site.save(update_fields=["mail_refused"])
    return refused


def set_aside_the_refused() -> None:
    """Those who were refused before it was clear that the fault is ours."""
    rows = Outbox.objects.filter(player__in=Site.load().mail_refused, is_claimed=False)
    rows.filter(held_by="").exclude(refused_since=None).update(
        held_by=Outbox.Hold.SERVER, due_at=timezone.now() + _SET_ASIDE
    )


def retry_one(site: Site) -> None:
    """The mail that has waited longest for a try, and in time a mail to someone else."""
    now = timezone.now()
    held = _held().exclude(topic__in=_ABOUT_REFUSALS)
    if row := held.order_by("tried_at", "pk").first():
        held.filter(pk=row.pk).update(due_at=now)
    is_long = site.mail_held_since and now - site.mail_held_since >= _WITNESS_AFTER
    if is_long and len(site.mail_refused) >= TOO_MANY:
        _call_a_witness()


def _call_a_witness() -> None:
    """Two bad addresses look just like a fault of ours, until a mail to a third is accepted."""
    others = Tenure.objects.current().filter(
        game__in=_held().exclude(decision=None).values("game"), player__isnull=False
    )
    for seat in others.exclude(player__in=Outbox.objects.filter(channel=EMAIL).values("player")):
        if seat.player and seat.player.takes_mail:
            outbox.tell(topics.MailHeld(), seat=seat)
            return


def end() -> None:
    """A mail has been accepted."""
    site, now = Site.load(), timezone.now()
    if not (site.mail_error or site.mail_refused):
        return
    if site.mail_error:
        logger.warning("Mail is no longer held.")
    outbox.cancel_all(topics.MailHeld())
    Site.change(**Site.MAIL_GOES)
    for row in _held():
        # A mail that has only just failed waits a little, in case it is the one at fault.
        rested = (row.tried_at or now) + queue.retry_delay(row.attempts, _RECONNECT)
        if row.topic in _ABOUT_REFUSALS:
            rested = now + _RETRY  # It may be untrue once the others have had their try.
        _held().filter(pk=row.pk).update(held_by="", due_at=rested, refused_since=now)
