"""Deleting an account. Its games go on, and keep its moves under no name."""

import re

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from games.common.text import fill
from games.models import Game, Notebook, Player, Tenure
from games.services.locks import locked
from games.services.moderation import people
from games.services.seating import seats

_NAMES_IN_ACTS = ("name", "by", "successor")


@transaction.atomic
def erase(player: Player) -> None:
    people.leave_lobbies(player)
    for tenure in player.tenures.select_related("seat").order_by("game"):
        with locked(tenure.game_id) as game:
            if game.is_live and not tenure.ended_at:
                seats.leave(tenure)
            _forget(game, tenure)
    player.delete()


def _forget(game: Game, tenure: Tenure) -> None:
    with translation.override(game.host.language if game.host else "en"):
        nameless = fill(_("Former player {seat}"), seat=tenure.number)
    name = re.compile(rf"(?:^|(?<=, )){re.escape(tenure.name)}(?=, |$)")  # Alone, or in a list.
    for act in game.acts.all():
        if named := [key for key in _NAMES_IN_ACTS if name.search(act.data.get(key, ""))]:
            act.data |= {key: name.sub(nameless, act.data[key]) for key in named}
            act.save(update_fields=["data"])
    for rows in (tenure.messages, tenure.tokens, tenure.order_reports, tenure.orders):
        rows.all().delete()
    Notebook.objects.filter(tenure=tenure).delete()
    Tenure.objects.filter(pk=tenure.pk).update(name=nameless)
