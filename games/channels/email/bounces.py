"""What follows when a mail comes back, or an address is found to be dead."""

import logging
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.channels.email import unreached
from games.channels.email.failures import without_secrets
from games.channels.email.judging import Blame
from games.models import Game, Invitation, Mail, Pause, Player
from games.notices import topics
from games.selectors import uptime
from games.services import outbox
from games.services.accounts import preferences
from games.services.clocks import deadlines
from games.services.locks import LockedGame, locked

logger = logging.getLogger(__name__)

# The longest that a clock waits for a mail, without evidence that the fault is ours.
PATIENCE = deadlines.MAIL_PATIENCE
_SOONEST_REPEAT = timedelta(minutes=30)


def heed(player: Player, mail: Mail | None, blame: Blame, words: str) -> None:
    """A mail was accepted, and has since been reported as failed.

    Its reader could have forged the report, so it touches no one else's mail or clock.
    """
    words = without_secrets(words) or "No reason was given."
    logger.warning("A mail to player %s came back. %s", player.pk, words)
    if mail and mail.game_id and mail.tenure_id:
        with locked(mail.game_id) as game:
            _count_as_untold(game, mail)
            if blame is not Blame.ADDRESS and mail.question.decision is not None:
                _ask_again(game, mail)
    note(player, words)
    if blame is Blame.ADDRESS:
        hard_bounce(player)


def _count_as_untold(game: LockedGame, mail: Mail) -> None:
    """The seat's next mail tells again all that this one held."""
    seat = game.tenures.filter(pk=mail.tenure_id or 0)
    marks = dict(mail.told_before or {})
    preferences.change_lessons(mail.player, forgotten=marks.pop("lessons", []))
    for mark, before in marks.items():
        later = {f"{mark}__isnull": False} if before is None else {f"{mark}__gt": before}
        seat.filter(**later).update(**{mark: before})


def _ask_again(game: LockedGame, mail: Mail) -> None:
    """Its question counts as never asked. Each repeat waits as long as all before it."""
    told = game.decisions.filter(
        number=mail.question.decision or 0, tenure=mail.tenure_id, is_told=True
    )
    decision = told.select_related("tenure__player").first()
    if not decision or decision.tenure.mails.filter(pk__gt=mail.pk, kind="turn").exists():
        return
    sent_at = min(mail.sent_at or mail.written_at, timezone.now())
    since = decision.returned_since or sent_at
    waited = uptime.worked_since(since)
    left = PATIENCE - waited
    if left <= timedelta() and not decision.returned_since:
        return  # One report, days late, is too little to go on.
    told.update(is_told=False, returned_since=since)
    deadlines.stop_clocks(game, Pause.Cause.MAIL, decision.tenure, since=max(sent_at, since))
    if waited >= unreached.TELL_AFTER:
        unreached.tell_host(mail)
    if left <= timedelta() and unreached.stand_in(mail):
        return
    outbox.ask([decision], delay=max(_SOONEST_REPEAT, min(waited, left)))


def note(player: Player, words: str) -> None:
    """Keep a server's words on the last mail to them, for the operator. Empty: it went."""
    if words or player.mail_error:
        at = timezone.now() if words else None
        Player.objects.filter(pk=player.pk).update(mail_error=words, mail_error_at=at)


def is_to_their_address(mail: Mail) -> bool:
    """What befalls mail to their last address, or their next, says nothing of this one."""
    return mail.to == mail.player.email


def note_delivery(mail: Mail, words: str) -> None:
    if is_to_their_address(mail):
        note(mail.player, words)


@transaction.atomic
def hard_bounce(player: Player) -> None:
    """Stop mail to this address, and tell each of its hosts once."""
    if not Player.objects.filter(pk=player.pk, bounced_at=None).update(bounced_at=timezone.now()):
        return
    seats = player.tenures.filter(ended_at=None, game__status__in=Game.LIVE)
    lobbies = player.invitations.filter(
        game__status=Game.Status.LOBBY,
        status__in=(Invitation.Status.INVITED, Invitation.Status.JOINED),
    )
    for place in (*seats, *lobbies):
        if place.game.host_id != player.pk:
            outbox.tell(topics.Bounced(place.name), place.game)
