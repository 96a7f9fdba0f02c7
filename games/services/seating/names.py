"""A player's name, which each lobby and table has its own copy of."""

from games.models import Game, Player
from games.services import audit
from games.services.accounts import preferences
from games.services.locks import locked
from games.services.seating.starting import distinct_name


def rename(player: Player, name: str) -> None:
    """Games that are over keep the old one. A table reads of it, so nobody passes for another."""
    if name == player.name:
        return
    preferences.change(player, name=name)
    player.invitations.filter(game__status=Game.Status.LOBBY).update(name=name)
    for row in player.memberships.all():
        taken = row.club.members.exclude(pk=row.pk).values_list("name", flat=True)
        player.memberships.filter(pk=row.pk).update(name=distinct_name(name, taken))
    for tenure in player.tenures.current().filter(game__status__in=Game.LIVE):
        with locked(tenure.game_id) as game:
            others = game.tenures.exclude(pk=tenure.pk).values_list("name", flat=True)
            if (new := distinct_name(name, others)) != tenure.name:
                audit.record("renamed", game, actor=player, name=tenure.name, successor=new)
                game.tenures.filter(pk=tenure.pk).update(name=new)
