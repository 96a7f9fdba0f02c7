"""The record of everything that is done to a game apart from moves. To record it is to tell it."""

from games.models import AuditEntry, Game, Player, Tenure
from games.notices import audit, group_chat
from games.notices.topics import Notice, To
from games.services import outbox


def record(
    kind: str,
    game: Game | None = None,
    *,
    actor: Player | None = None,
    target: Player | None = None,
    about: Tenure | Player | None = None,
    reason: str = "",
    **data: object,
) -> AuditEntry:
    """`about` is whom it concerns, to be told. Unlike the target, it is not stored."""
    if kind not in audit.TOLD:
        raise LookupError(f"Say in notices/audit.py who is told of {kind!r}.")
    if game and actor:  # The name that the table knows them by, even after they have gone.
        seats = game.tenures.filter(player__in=actor.accounts())
        seat = seats.filter(player=actor).last() or seats.last()
        data = {"by": seat.name if seat else actor.name, "as_moderator": not seat} | data
    if game and kind in group_chat.AUDIT_KINDS:
        outbox.tell_group(game)
    entry = AuditEntry.objects.create(
        kind=kind,
        game=game,
        version=game.version if game else 0,
        actor=actor,
        target=target,
        reason=reason,
        data=data,
    )
    if not isinstance(telling := audit.TOLD[kind], audit.Nobody):
        unreached = {
            each for notice in telling(entry) for each in _tell(notice, entry, about or target)
        }
        if unreached:
            entry.data["unreached"] = len(unreached)
            entry.save(update_fields=["data"])
    return entry


def _tell(notice: Notice, entry: AuditEntry, whom: Tenure | Player | None) -> list[Player]:
    """Returns those who should hear of it, but get no mail."""
    game, seat = entry.game, None
    if isinstance(whom, Tenure):
        game = game or whom.game
        if notice.rule.to is To.OTHER_SEATS:
            seat = game.tenures.current().get(seat=whom.seat_id)
        else:  # Someone who has lost the seat gets a mail without its secrets.
            seat = game.tenures.current().filter(pk=whom.pk).first()
        whom = whom.player
    if notice.rule.to is To.NAMED and not whom:
        return []
    readers = outbox.tell(notice, game, seat=seat, player=whom)
    if notice.even_if_stopped:
        return []
    return [each for each in readers if not (each.takes_mail or each.banned_at)]


def unreached_since(entry: int, actor: Player) -> int:
    """How many people get no mail about what `actor` has done since that entry."""
    later = actor.audit_entries.filter(pk__gt=entry).values_list("data", flat=True)
    return max((data.get("unreached", 0) for data in later), default=0)
