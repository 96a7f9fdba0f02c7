"""The record of everything that is done to a game apart from moves."""

from games.models import Act, Game, Player


def record(
    kind: str,
    game: Game | None = None,
    *,
    actor: Player | None = None,
    target: Player | None = None,
    reason: str = "",
    **data: object,
) -> Act:
    return Act.objects.create(
        kind=kind,
        game=game,
        version=game.version if game else 0,
        actor=actor,
        target=target,
        reason=reason,
        data=data,
    )
