"""Deleting an account. Its games go on, and keep its moves under no name."""

import re
from collections.abc import Iterable

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from games.common.text import fill
from games.models import Act, Game, Notebook, Player, Tenure
from games.services.locks import locked
from games.services.moderation import people, reports
from games.services.seating import seats

_NAMES_IN_ACTS = ("name", "by", "successor")


@transaction.atomic
def erase(player: Player) -> None:
    reports.keep_evidence(player)
    people.leave_lobbies(player)
    for tenure in player.tenures.select_related("seat").order_by("game"):
        with locked(tenure.game_id) as game:
            if game.is_live and not tenure.ended_at:
                seats.leave(tenure)
            _forget(game, tenure)
    _forget_unseated(player)
    player.delete()


def _rename(acts: Iterable[Act], old: str, new: str) -> None:
    name = re.compile(rf"(?:^|(?<=, )){re.escape(old)}(?=, |$)")  # Alone, or in a list.
    for act in acts:
        if named := [key for key in _NAMES_IN_ACTS if name.search(act.data.get(key, ""))]:
            act.data |= {key: name.sub(new, act.data[key]) for key in named}
            act.save(update_fields=["data"])


def _forget_unseated(player: Player) -> None:
    """Their name in what was done in lobbies, and in what they did from outside a game."""
    for place in player.invitations.select_related("game__host"):
        game, acts = place.game, place.game.acts.all()
        with translation.override(game.host.language if game.host else "en"):
            nameless = _("Former player")
        _rename(
            acts.filter(at__lte=game.started_at) if game.started_at else acts, place.name, nameless
        )
    for act in player.acts.filter(data__as_moderator=True):
        act.data["by"] = ""
        act.save(update_fields=["data"])


def _forget(game: Game, tenure: Tenure) -> None:
    with translation.override(game.host.language if game.host else "en"):
        nameless = fill(_("Former player {seat}"), seat=tenure.number)
    _rename(game.acts.all(), tenure.name, nameless)
    for rows in (tenure.messages, tenure.tokens, tenure.order_reports, tenure.orders):
        rows.all().delete()
    Notebook.objects.filter(tenure=tenure).delete()
    Tenure.objects.filter(pk=tenure.pk).update(name=nameless)
