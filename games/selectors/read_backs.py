"""Whether a read-back still waits for its yes."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.text import fill
from games.models import Game, ReadBack, Tenure
from games.selectors.links import tidy

LIFE = timedelta(days=3)  # Of one with no move. One with a move lasts as long as its question.


def why_closed(read_back: ReadBack) -> str:
    """A public sentence, or nothing while a yes would count."""
    match read_back.state:
        case ReadBack.State.DONE:
            return _("You have confirmed that already, and it was done once.")
        case ReadBack.State.DECLINED:
            return _("You said no to that, so it was not done.")
        case ReadBack.State.REPLACED:
            return _("A later reply of yours took the place of that one, so it was not done.")
    if is_revoked(read_back):
        return _("The seat has changed hands or has new links, so that was not done.")
    if read_back.decision is not None or read_back.version is not None:
        if not _is_still_asked(read_back):
            return _("That question is no longer open, so this move was not played.")
    elif timezone.now() - read_back.created_at > LIFE:
        return fill(_("We asked that over {days} days ago, so it was not done."), days=LIFE.days)
    return ""


def is_revoked(read_back: ReadBack) -> bool:
    """Whoever has a mail that carried it has its key."""
    return read_back.mails.exclude(revoked_at=None).exists()


def _is_still_asked(read_back: ReadBack) -> bool:
    game = Game.objects.filter(pk=read_back.game_id or 0, status__in=Game.LIVE)
    if read_back.decision is None:
        return game.filter(version=read_back.version or 0).exists()
    return game.filter(
        decisions__number=read_back.decision, decisions__tenure=read_back.tenure_id
    ).exists()


def waiting_for(tenure: Tenure) -> ReadBack | None:
    latest = tenure.read_backs.filter(state=ReadBack.State.OPEN).order_by("pk").last()
    return latest if latest and not why_closed(latest) else None


def by_key(key: str) -> ReadBack | None:
    found = ReadBack.objects.filter(key=tidy(key), player__banned_at=None)
    return found.select_related("player", "game", "tenure", "answered").first()
