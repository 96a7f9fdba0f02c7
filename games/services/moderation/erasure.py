"""Deleting an account. Its games go on, and keep its moves under no name."""

import re
from collections.abc import Iterable

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from games.common.text import fill
from games.models import AuditEntry, Game, Member, Notebook, Player, Tenure
from games.services.clubs import roster
from games.services.locks import locked
from games.services.moderation import people, reports
from games.services.seating import seats

_NAMES_IN_ENTRIES = ("name", "by", "successor")


@transaction.atomic
def erase(player: Player) -> None:
    reports.keep_evidence(player)
    for row in player.memberships.exclude(status__in=(Member.Status.LEFT, Member.Status.REMOVED)):
        roster.leave(row.club, player)
    people.leave_lobbies(player)
    for tenure in player.tenures.select_related("seat").order_by("game"):
        with locked(tenure.game_id) as game:
            if game.is_live and not tenure.ended_at:
                seats.leave(tenure)
            _forget(game, tenure)
    _forget_unseated(player)
    player.delete()


def _rename(audit_entries: Iterable[AuditEntry], old: str, new: str) -> None:
    name = re.compile(rf"(?:^|(?<=, )){re.escape(old)}(?=, |$)")  # Alone, or in a list.
    for entry in audit_entries:
        if named := [key for key in _NAMES_IN_ENTRIES if name.search(entry.data.get(key, ""))]:
            entry.data |= {key: name.sub(new, entry.data[key]) for key in named}
            entry.save(update_fields=["data"])


def _forget_unseated(player: Player) -> None:
    """Their name in what was done in lobbies, and in what they did from outside a game."""
    for place in player.invitations.select_related("game__host"):
        game, audit_entries = place.game, place.game.audit_entries.all()
        with translation.override(game.host.language if game.host else "en"):
            nameless = _("Former player")
        _rename(
            audit_entries.filter(at__lte=game.started_at) if game.started_at else audit_entries,
            place.name,
            nameless,
        )
    for entry in player.audit_entries.filter(data__as_moderator=True):
        entry.data["by"] = ""
        entry.save(update_fields=["data"])


def _forget(game: Game, tenure: Tenure) -> None:
    with translation.override(game.host.language if game.host else "en"):
        nameless = fill(_("Former player {seat}"), seat=tenure.number)
    for change in game.audit_entries.filter(kind="renamed", actor=tenure.player_id):
        _rename(game.audit_entries.filter(pk__lte=change.pk), change.data["name"], nameless)
    _rename(game.audit_entries.all(), tenure.name, nameless)
    for rows in (tenure.messages, tenure.tokens, tenure.order_reports, tenure.orders):
        rows.all().delete()
    Notebook.objects.filter(tenure=tenure).delete()
    Tenure.objects.filter(pk=tenure.pk).update(name=nameless)
