"""The refusals that many services share. No page, route or command repeats them."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from games.common.errors import Forbidden, NotOpen, Refusal
from games.models import Game, Player, Tenure
from games.selectors import permissions


def holder(game: Game, tenure: Tenure, current: Iterable[Tenure] | None = None) -> Tenure:
    """The tenure as it is now, if it has not ended. `current` saves reading them again."""
    seats = game.tenures.current().filter(pk=tenure.pk) if current is None else current
    for each in seats:
        if each.pk == tenure.pk:
            return each
    raise NotOpen(_("This seat is no longer yours."))


def gathering(game: Game) -> None:
    if game.started_at:
        raise Refusal(_("This game has already started."))
    if game.status != Game.Status.LOBBY:
        raise Refusal(_("This game was called off."))


def live(game: Game) -> None:
    if not game.is_live:
        raise Refusal(_("The game is over."))


def host(game: Game, actor: Player, *, or_moderator: bool = False) -> None:
    if not (permissions.may_steer if or_moderator else permissions.is_host)(actor, game):
        raise Forbidden(_("Only the host can do that."))


def may_host(player: Player | None) -> None:
    if not permissions.may_host(player):
        raise Refusal(_("This site is private. Ask its owner to let you host and invite."))


def changes_something(does: bool) -> None:
    if not does:
        raise Refusal(_("That is so already, so nothing was done."))
