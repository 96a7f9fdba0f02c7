"""Writes each owed mail when its time comes, and sends it. At least once, never a backlog."""

import base64
import logging
from contextlib import closing
from datetime import timedelta
from email.utils import make_msgid

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.channels import queue
from games.channels.email import bounces, letters
from games.channels.email.compose import Draft, compose
from games.channels.email.transport import Down, Refused, Transport, Undelivered
from games.models import Game, Mail, Outbox, Site
from games.models.mail import EMAIL
from games.models.token import new_key
from games.notices.letter import Letter

logger = logging.getLogger(__name__)

# After this long, an address that keeps putting us off is no longer our fault.
GIVE_UP_AFTER = timedelta(days=2)
_BATCH = 50


def retry_delay(failures: int, longest: timedelta) -> timedelta:
    return min(timedelta(seconds=2 * 1.5 ** min(failures, 30)), longest)


def is_due() -> bool:
    return queue.due(EMAIL).exists() and not _is_resting(Site.load())


def send_due(most: int | None = None) -> int:
    """Returns the number of mails sent. It stops at the first sign that no mail can go."""
    site, sent = Site.load(), 0
    if _is_resting(site):
        return 0
    busy: set[int] = set()
    with closing(Transport()) as transport:
        while rows := list(queue.in_line(EMAIL).exclude(pk__in=busy)[:_BATCH]):
            for row in rows:
                try:
                    transport.connect()
                    went = _deliver(row, transport)
                except Down as error:
                    _rest(Site.load(), str(error))
                    return sent
                if not went:
                    busy.add(row.pk)
                    continue
                sent += 1
                if site.mail_error:
                    Site.change(mail_error="", mail_failures=0, mail_retry_at=None)
                    site.mail_error = ""
                if sent == most:
                    return sent
    return sent


def _is_resting(site: Site) -> bool:
    return bool(site.mail_retry_at and site.mail_retry_at > timezone.now())


def _rest(site: Site, error: str) -> None:
    if error != site.mail_error:
        logger.error("All mail is held, and its clocks stand still. %s", error)
    delay = retry_delay(site.mail_failures, timedelta(minutes=2))
    Site.change(
        mail_error=error[:200],
        mail_failures=site.mail_failures + 1,
        mail_retry_at=timezone.now() + delay,
    )


def _deliver(row: Outbox, transport: Transport) -> bool:
    claim = queue.Claim([row], None)
    try:
        with queue.claiming(row) as claimed:
            if not claimed:
                return False
            claim = claimed
            letter = letters.gather(claim)
        if not (letter and (written := _write(claim, letter))):
            letters.settle(claim)
            return False
        return _send(claim, letter, *written, transport)
    except (Down, OperationalError, InterfaceError):
        raise
    except Game.DoesNotExist:
        return False
    except Exception as error:
        # A fault of ours in one mail. It stays owed, so its clock stands still.
        logger.exception("Mail %s could not be written.", row.pk)
        delay = retry_delay(row.attempts + 5, timedelta(hours=1))
        queue.put_back(claim, f"It could not be written ({type(error).__name__}).", delay)
        return False


def _send(
    claim: queue.Claim, letter: Letter, mail: Mail, draft: Draft, transport: Transport
) -> bool:
    try:
        transport.send(draft, mail.to, mail.message_id)
    except Undelivered as error:
        if not error.maybe_sent and not any(row.draft_id == mail.pk for row in claim.rows):
            mail.delete()  # No one has it, so no reply can come.
        oldest = min(claim.rows, key=lambda row: row.owed_at)
        if isinstance(error, Refused):
            bounces.hard_bounce(mail.player)
            letters.settle(claim)
        elif isinstance(error, Down):
            queue.put_back(claim, str(error), timedelta())
            raise
        elif oldest.attempts > 20 and timezone.now() - oldest.owed_at > GIVE_UP_AFTER:
            logger.warning("Gave up on mail %s. %s", oldest.pk, error)
            letters.settle(claim)
        else:
            queue.put_back(claim, str(error), retry_delay(oldest.attempts, timedelta(minutes=30)))
        return False
    letters.settle(claim, letter, mail)
    return True


def _write(claim: queue.Claim, letter: Letter) -> tuple[Mail, Draft] | None:
    """A repeat of the last try keeps its Message-ID; new content gets a new one."""
    if last := next((row.draft for row in claim.rows if row.draft_id), None):
        letter.reply_token = last.reply_token
        draft = compose(letter)
        same = draft and (draft.subject, draft.text) == (last.subject, last.text)
        if draft and same and last.to == letter.player.email and not last.revoked_at:
            return last, draft
    letter.reply_token = new_key()
    if not (draft := compose(letter)):
        return None
    local = settings.TORTUGA_LOCAL_MAILBOX
    pictures = draft.pictures if local else {}
    mail = Mail.objects.create(
        player=letter.player,
        game=letter.game,
        tenure=letter.tenure,
        kind=draft.kind,
        to=letter.player.email or "",
        message_id=make_msgid(domain=settings.TORTUGA_FROM_ADDRESS.rpartition("@")[2]),
        reply_token=letter.reply_token,
        subject=draft.subject,
        text=draft.text,
        html=draft.html,
        pictures={name: base64.b64encode(png).decode() for name, png in pictures.items()},
        decision=draft.decision,
        choices=draft.choices,
        version=letter.game.version if letter.game else None,
        is_local=local,
    )
    claim.stored.update(draft=mail)
    return mail, draft
