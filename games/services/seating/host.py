"""A host's powers over a game under way. Moderators have them too."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.errors import Refusal
from games.common.text import fill
from games.models import AuditEntry, Game, Pause, Player, Tenure
from games.notices import topics
from games.selectors import permissions
from games.selectors.table import tenures_of
from games.services import audit, checks, outbox
from games.services.clocks import deadlines, faults
from games.services.jobs import Job, nudge
from games.services.locks import LockedGame, locked
from games.services.play import decisions, presence
from games.services.seating import seats

LONGEST_EXTENSION = timedelta(days=14)
PAUSE_REMINDERS = (
    permissions.ANYONE_RESUMES_AFTER,
    *(timedelta(days=days) for days in (14, 30, 60, 90, 180, 365)),
)


@contextmanager
def _as_host(game: Game, actor: Player) -> Iterator[LockedGame]:
    with locked(game.pk) as fresh:
        checks.host(fresh, actor, or_moderator=True)
        if not fresh.is_live:
            raise Refusal(_("The game is not under way."))
        yield fresh


def extend(
    game: Game, actor: Player, by: timedelta, seat: int | None = None, reason: str = ""
) -> None:
    """More time for one awaited seat, or for all. It counts as the game's clock does."""
    if not timedelta() < by <= LONGEST_EXTENSION:
        sentence = _("A deadline can be extended by at most {days} days at a time.")
        raise Refusal(fill(sentence, days=LONGEST_EXTENSION.days))
    with _as_host(game, actor) as game:
        timed = game.decisions.exclude(allowance=None).select_related("tenure")
        rows = list(timed.filter(seat=seat) if seat else timed)
        if not rows:
            raise Refusal(_("No deadline is open there."))
        for row in rows:
            row.extension += by
            row.is_reminded = False  # The new deadline has a reminder of its own.
            row.save(update_fields=["extension", "is_reminded"])
        deadlines.refresh(game, rows)
        names = ", ".join(row.tenure.name for row in rows)
        audit.record(
            "extended", game, actor=actor, reason=reason, name=names, seconds=by.total_seconds()
        )


def pause(game: Game, actor: Player, reason: str = "") -> None:
    with _as_host(game, actor) as game:
        if game.status != Game.Status.PLAYING:
            raise Refusal(_("Only a running game can be paused."))
        game.set_status(Game.Status.PAUSED)
        deadlines.stop_clocks(game, Pause.Cause.PAUSED)
        outbox.withdraw(topics.Resumed(), game)
        audit.record("paused", game, actor=actor, reason=reason)


def resume(game: Game, actor: Player, reason: str = "") -> None:
    with locked(game.pk) as game:
        if game.status != Game.Status.PAUSED:
            raise Refusal(_("The game is not paused."))
        if not permissions.may_resume(actor, game, timezone.now()):
            raise Refusal(_("Only the host can resume the game in the first three days."))
        game.set_status(Game.Status.PLAYING)
        deadlines.start_clocks(game, Pause.Cause.PAUSED)
        outbox.withdraw(topics.Paused(), game)
        outbox.withdraw(topics.StillPaused(), game)
        audit.record("resumed", game, actor=actor, reason=reason)
        outbox.ask_again(game.decisions.all())
        decisions.foresee_again(game)
        presence.sleep_if_deserted(game, tenures_of(game))
        nudge(Job.SWEEP)


def remind_of_pauses() -> None:
    """A periodic job of the sweep, so that a paused game is not simply forgotten."""
    now = timezone.now()
    pauses = Pause.objects.filter(
        cause=Pause.Cause.PAUSED,
        ends_at=None,
        starts_at__lte=now - PAUSE_REMINDERS[0],
        game__status=Game.Status.PAUSED,
        game__set_aside_at=None,
    )
    for game_id, since in pauses.values_list("game", "starts_at"):
        due = max(since + span for span in PAUSE_REMINDERS if since + span <= now)
        told = AuditEntry.objects.filter(game=game_id, kind="still-paused", at__gte=due)
        if not told.exists():
            with faults.contained(game_id), locked(game_id) as game:
                if game.status == Game.Status.PAUSED and not told.exists():
                    audit.record("still-paused", game)


def replace_absent(game: Game, actor: Player, seat: int, reason: str = "") -> None:
    """A bot takes, for good, the seat of someone who has missed twice."""
    with _as_host(game, actor) as game:
        tenure = game.tenures.current().filter(seat__number=seat, is_bot=False).first()
        if not (tenure and presence.can_be_replaced(tenure)):
            raise Refusal(_("Only someone who has missed two decisions in a row can be replaced."))
        successor = seats.hand_over(game, tenure)
        record_replacement(game, actor, tenure, successor, reason)
        seats.ask_the_club(game, tenure, successor)


def record_replacement(game: Game, actor: Player, old: Tenure, new: Tenure, reason: str) -> None:
    audit.record(
        "replaced",
        game,
        actor=actor,
        target=old.player,
        about=old,
        reason=reason,
        name=old.name,
        successor=new.name,
        to_a_person=not new.is_bot,
    )
