"""The record of everything that is done to a game apart from moves."""

from games.models import Act, Game, Player
from games.notices import group_post
from games.services import outbox


def record(
    kind: str,
    game: Game | None = None,
    *,
    actor: Player | None = None,
    target: Player | None = None,
    reason: str = "",
    **data: object,
) -> Act:
    if game and actor:  # The name that the table knows them by, even after they have gone.
        seat = game.tenures.filter(player=actor).last()
        data = {"by": seat.name if seat else actor.name, "as_moderator": not seat} | data
    if game and kind in group_post.ACTS:
        outbox.tell_group(game)
    return Act.objects.create(
        kind=kind,
        game=game,
        version=game.version if game else 0,
        actor=actor,
        target=target,
        reason=reason,
        data=data,
    )
